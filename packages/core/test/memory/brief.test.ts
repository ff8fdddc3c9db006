import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readBriefings } from "@pcse/hooks/internal";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { withMarkedBlock } from "../../../hooks/src/marked-block.ts";
import { measuredRates } from "../../src/measure/measured-rates.ts";
import { RULE, session } from "./history.ts";
import { itemAbout, ME, opened, scanned } from "./support.ts";

async function withAcceptedRule() {
  const folder = join(scratchFolder(), "shop");
  mkdirSync(join(folder, ".git"), { recursive: true });
  mkdirSync(join(folder, "src"));
  const pcse = await scanned([1, 2].map((day) => session(day, ["Fix the cart", RULE], { cwd: folder })));
  await pcse.decide(ME, { action: "accept", id: (await itemAbout(pcse, "quillfeather")).id.slice(0, 4) });
  const says = async (project?: string) => (await pcse.brief(ME, { project })).text.includes("quillfeather");
  return { pcse, folder, says };
}

it("gives a project's rule only there, by its name or any of its folders", async () => {
  const { folder, says } = await withAcceptedRule();
  expect([await says("shop"), await says("SHOP"), await says(join(folder, "src"))]).toEqual([
    true,
    true,
    true,
  ]);
  expect([await says("blog"), await says()]).toEqual([false, false]);
});

it("leaves out what the project's instructions say, but not what its own block in them says", async () => {
  const { pcse, folder, says } = await withAcceptedRule();
  writeFileSync(
    join(folder, "AGENTS.md"),
    withMarkedBlock("# Shop\n", (await pcse.brief(ME, { project: "shop" })).text),
  );
  expect(await says("shop")).toBe(true);
  writeFileSync(join(folder, "CLAUDE.md"), Buffer.from(`\uFEFF# Shop\r\n\r\n- ${RULE}\r\n`, "utf16le"));
  expect([await says("shop"), await says(join(folder, "src"))]).toEqual([false, false]);

  await pcse.scan(ME, [scratchFolder()]);
  expect(readBriefings(pcse.home)?.briefings.filter(({ project }) => project)).toEqual([
    { project: "shop", text: expect.stringContaining("quillfeather") },
    { project: "shop", tool: "claude-code", text: "" },
  ]);
});

it("neither reads this machine's files nor prepares briefings for another user", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "CLAUDE.md"), RULE);
  const pcse = await opened();
  await pcse.decide("ann", { action: "add", text: RULE });
  expect((await pcse.brief("ann", { project: folder })).text).toContain("quillfeather");
  expect(readBriefings(pcse.home)).toBeUndefined();
});

it("asks which project is meant where a short name fits several", async () => {
  const pcse = await scanned(
    ["a.org/me/shop", "b.org/me/shop"].map((project, day) => session(day + 1, ["Hi"], { project })),
  );
  await expect(pcse.brief(ME, { project: "shop" })).rejects.toThrow(/a\.org\/me\/shop, b\.org\/me\/shop/);
});

it("turns a rate into a line only with enough sessions behind it", async () => {
  const failing = (count: number) =>
    Array.from({ length: count }, (_, day) =>
      session(day + 1, ["Fix the cart", "It still fails with the same error"]),
    );
  const [few, many] = [await scanned(failing(5)), await scanned(failing(25))];
  expect(measuredRates(await many.records(ME))).toContainEqual(
    expect.objectContaining({ kind: "friction_failure", rate: 0.5, sessions: 25 }),
  );
  const taken = async (pcse: typeof few) =>
    (await pcse.brief(ME)).lines
      .filter((line) => line.taken)
      .map(({ text }) => text)
      .join();
  expect(await taken(few)).not.toContain("does not work");
  expect(await taken(many)).toContain("does not work");
});
