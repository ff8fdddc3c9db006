import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@pcse/store";
import type { Session } from "@pcse/types";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { summarize } from "../../src/index.ts";
import { analyzeRecords } from "../../src/stored-history.ts";
import { historyFolder, RULE, session, writeSession } from "./history.ts";
import { everything, itemAbout, ME, opened, scanned } from "./support.ts";

const WRAPPER = "<app_notes>\nAlways name the branch after a city.\n</app_notes>\n";
const NOTICE = "<build-event>No, that's wrong. It still fails.</build-event>";
const workspace = (city: string, repository = "shop") =>
  `/Users/nobody/conductor/workspaces/${repository}/${city}`;

/** What release 0.1.0 made of a transcript: every user record was typed, and the folder's name was the project's. */
const asFirstRead = (day: number, said: string[], cwd: string) =>
  session(day, said, { cwd, project: cwd.split("/").at(-1) });

const transcriptOf = ({ session_id, cwd, exchanges }: Session) =>
  exchanges
    .flatMap(({ id, at, user, assistant }) => [
      { type: "user", uuid: id, timestamp: at, message: { content: user } },
      { type: "assistant", uuid: `${id}r`, message: { content: assistant } },
    ])
    .map((record) => JSON.stringify({ ...record, sessionId: session_id, cwd }))
    .join("\n");

/** A store as release 0.1.0 left it, with the transcripts that it was read from. */
async function oldStore(sessions: Session[]) {
  const folder = historyFolder(sessions);
  const pcse = await opened();
  await pcse.scan(ME, [folder]);
  const store = await openStore(`sqlite:///${join(pcse.home, "pcse.db")}`);
  const stamps = await store.files(ME);
  await store.write(ME, async (transaction) => {
    const stored = await transaction.sessions();
    await transaction.putSessions(
      stored.map(({ record: { reader: _, ...record } }) => ({ record, version: "old" })),
    );
    await transaction.putFiles(stamps.map(({ path, stamp }) => ({ path, stamp, version: "old" })));
  });
  await store.close();
  const pathOf = ({ session_id }: Session) => join(folder, `${session_id}.json`);
  for (const each of sessions) writeFileSync(pathOf(each), transcriptOf(each));
  return { pcse, folder, pathOf };
}

it("makes an old store equal to a fresh one in one scan, though the new readings are shorter", async () => {
  const { pcse, folder } = await oldStore([
    asFirstRead(1, [`${WRAPPER}Add a coupon field`, RULE, NOTICE], workspace("oslo")),
    asFirstRead(2, [`${WRAPPER}Fix the totals`, "Tool loaded."], workspace("lima")),
    asFirstRead(3, [NOTICE], workspace("lima")),
  ]);
  expect(await itemAbout(pcse, "quillfeather")).toMatchObject({ project: "oslo" });
  expect(await pcse.scan(ME, [scratchFolder()])).toMatchObject({ sessions_updated: 2, sessions_removed: 1 });
  const fresh = await opened();
  await fresh.scan(ME, [folder]);
  expect(await everything(pcse)).toEqual(await everything(fresh));
  expect(await pcse.scan(ME, [folder])).toMatchObject({ files_read: 0 });
});

it("takes accepted and added rules to their project's new name, also where the transcript is gone", async () => {
  const sessions = [
    asFirstRead(1, [RULE], workspace("oslo")),
    asFirstRead(2, ["Always sign the zephyrine tarballs."], workspace("oslo", "blog")),
    asFirstRead(3, ["Fix the totals"], workspace("lima")),
  ];
  const { pcse, folder, pathOf } = await oldStore(sessions);
  for (const word of ["quillfeather", "zephyrine"])
    await pcse.decide(ME, { action: "accept", id: (await itemAbout(pcse, word)).id });
  await pcse.decide(ME, { action: "add", text: "Price in marzipan", project: "lima" });
  rmSync(pathOf(sessions[2]));

  await pcse.scan(ME, [folder]);
  for (const [word, project] of Object.entries({ quillfeather: "shop", zephyrine: "blog", marzipan: "shop" }))
    expect(await itemAbout(pcse, word)).toMatchObject({ status: "active", project });
  expect((await pcse.projects(ME)).map(({ name }) => name)).toEqual(["shop", "blog"]);
});

it("claims no trend from sessions that only an earlier reader has read", async () => {
  const polluted = Array.from({ length: 24 }, (_, day) =>
    asFirstRead(
      day + 1,
      ["Go", ...Array(8).fill(day < 12 ? "No, that's wrong. It still fails." : "Thanks")],
      "/srv/shop",
    ),
  );
  const { pcse, folder, pathOf } = await oldStore(polluted);
  const trend = async () =>
    summarize((await analyzeRecords(await pcse.records(ME), {})).dimensions).friction?.trend;
  expect(await trend()).toMatchObject({ verdict: "improving" });
  for (const each of polluted.slice(0, 12)) rmSync(pathOf(each));
  await pcse.scan(ME, [folder]);
  expect(await trend()).not.toMatchObject({ verdict: "improving" });
});

it.each([
  ["a later turn", (said: string) => session(1, ["Go", said])],
  ["the opening of a session with no ids", (user: string) => ({ exchanges: [{ user, assistant: "Done." }] })],
])("replaces the record of a file in which %s was cleaned", async (_, sessionSaying) => {
  const [pcse, folder] = [await opened(), scratchFolder()];
  for (const said of [RULE, "Never."])
    await pcse.scan(ME, [writeSession(folder, sessionSaying(said), "a.json")]);
  expect(await pcse.records(ME)).toHaveLength(1);
  expect(JSON.stringify(await everything(pcse))).not.toContain("quillfeather");
});

it("keeps a session that has vanished from its file", async () => {
  const [pcse, folder] = [await opened(), scratchFolder()];
  for (const day of [1, 2]) await pcse.scan(ME, [writeSession(folder, session(day, ["Go"]), "latest.json")]);
  expect(await pcse.records(ME)).toHaveLength(2);
});

const TEMPLATE = `You review changes to the shop. ${RULE} From now on, keep your answers short.`;

it("learns nothing from a template, but does from the words beside it", async () => {
  const own = "Always sign the zephyrine tarballs.";
  const pcse = await scanned(
    ["cart", "totals"].map((part, day) => session(day + 1, [`${TEMPLATE}\n\nLook at the ${part}. ${own}`])),
  );
  expect((await pcse.rules(ME)).map(({ text }) => text)).toEqual([expect.stringContaining("zephyrine")]);
});

it("takes a message that is sent again at once for no template", async () => {
  const first = session(1, [`${TEMPLATE}\n\nLook at the cart.`]);
  const again = {
    ...first,
    session_id: "again",
    exchanges: first.exchanges.map((each) => ({ ...each, id: "again" })),
  };
  expect(await itemAbout(await scanned([first, again]), "quillfeather")).toMatchObject({ sessions: 2 });
});

it("only proposes a preference that none but headless runs have stated", async () => {
  const said = ["From now on, keep your answers short."];
  const runs = [1, 2, 3].map((day) => session(day, said, { maybe_headless: true }));
  expect(await (await scanned(runs)).rules(ME)).toMatchObject([{ kind: "preference", status: "proposed" }]);
  expect(await (await scanned([...runs, session(4, said)])).rules(ME)).toMatchObject([{ status: "active" }]);
});
