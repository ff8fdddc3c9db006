import { expect, it } from "vitest";
import { historyFolder, RULE, session } from "./history.ts";
import { everything, itemAbout, ME, opened, scanned } from "./support.ts";

const at = (day: number, project: string, cwd = `/srv/${project}`, said = "Fix the totals") =>
  session(day, [said], { project, cwd });
const THREE = [at(1, "shop-old", undefined, RULE), at(2, "example.com/acme/shop"), at(3, "blog")];
const sizes = async (pcse) =>
  Object.fromEntries((await pcse.projects(ME)).map(({ name, sessions }) => [name, sessions]));
const accept = async (pcse) =>
  pcse.decide(ME, { action: "accept", id: (await itemAbout(pcse, "quillfeather")).id });

it("merges sessions and rules, also those that come later, and undoes it exactly", async () => {
  const pcse = await scanned(THREE);
  await accept(pcse);
  await pcse.decide(ME, { action: "add", text: "Price in marzipan", project: "shop-old" });
  const before = await everything(pcse);

  expect(await pcse.mergeProjects(ME, { names: ["shop-old"], into: "shop" })).toMatchObject({
    name: "example.com/acme/shop",
    sessions: 2,
    rules: 2,
    merged: ["shop-old"],
  });
  for (const project of ["shop", "shop-old", "/srv/shop-old"])
    expect((await pcse.brief(ME, { project })).text).toMatch(/quillfeather/);
  expect((await pcse.brief(ME, { project: "blog" })).text).not.toMatch(/quillfeather|marzipan/);

  expect(await pcse.undoMerge(ME)).toEqual({ names: ["shop-old"], into: "example.com/acme/shop" });
  expect(await everything(pcse)).toEqual(before);

  await pcse.mergeProjects(ME, { names: ["shop-old", "shop"], into: "store" });
  await pcse.scan(ME, [historyFolder([at(4, "shop-old")])]);
  expect(await sizes(pcse)).toEqual({ store: 3, blog: 1 });
});

it("follows a chain of merges, undoes one by name, and carries them in an export", async () => {
  const pcse = await scanned(THREE);
  await pcse.mergeProjects(ME, { names: ["shop-old"], into: "shop" });
  await pcse.mergeProjects(ME, { names: ["shop"], into: "blog" });
  const elsewhere = await opened();
  await elsewhere.importState(ME, await everything(pcse));
  expect(await sizes(elsewhere)).toEqual({ blog: 3 });
  await elsewhere.undoMerge(ME, "shop-old");
  expect(await sizes(elsewhere)).toEqual({ blog: 2, "shop-old": 1 });
});

it("gives a rule that was accepted during a merge back to the project that said it", async () => {
  const pcse = await scanned(THREE);
  await pcse.mergeProjects(ME, { names: ["shop-old"], into: "blog" });
  expect(await accept(pcse)).toMatchObject({ project: "blog" });
  await pcse.undoMerge(ME);
  expect(await itemAbout(pcse, "quillfeather")).toMatchObject({ status: "active", project: "shop-old" });
});

it("can take back an acceptance from before a merge", async () => {
  const pcse = await scanned(THREE);
  const { id } = await accept(pcse);
  await pcse.mergeProjects(ME, { names: ["shop-old"], into: "blog" });
  await pcse.undo(ME, id);
  expect(await itemAbout(pcse, "quillfeather")).toMatchObject({ status: "proposed" });
});

it("refuses an unknown name, a merge of nothing, and an undo of nothing", async () => {
  const pcse = await scanned(THREE);
  await expect(pcse.mergeProjects(ME, { names: ["blog", "shpo"], into: "shop" })).rejects.toThrow(/"shpo"/);
  await expect(pcse.mergeProjects(ME, { names: ["blog"], into: "blog" })).rejects.toThrow(/nothing to merge/);
  await expect(pcse.undoMerge(ME)).rejects.toMatchObject({ code: "not_found" });
  expect(Object.keys(await sizes(pcse))).toHaveLength(3);
});

const gone = at(1, "shop", "/Users/nobody/.some-tool/worktrees/shop/a", RULE);

it("joins deleted worktrees to the one remote of their name", async () => {
  const pcse = await scanned([gone]);
  await accept(pcse);
  await pcse.scan(ME, [historyFolder([at(2, "example.com/acme/shop")])]);
  expect(await pcse.projects(ME)).toMatchObject([{ name: "example.com/acme/shop", sessions: 2, rules: 1 }]);
});

it.each([
  ["a folder of that name stands on its own", at(3, "shop")],
  ["two remotes end in it", at(3, "example.com/other/shop")],
])("does not join them where %s", async (_, third) => {
  const pcse = await scanned([gone, at(2, "example.com/acme/shop"), third]);
  expect(await sizes(pcse)).toMatchObject({ "example.com/acme/shop": 1 });
});
