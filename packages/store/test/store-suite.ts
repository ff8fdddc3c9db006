import type { Decision } from "@pcse/types";
import { expect, it, onTestFinished } from "vitest";
import { openStore, type StoredSession } from "../src/index.ts";
import { readDecisions } from "../src/internal.ts";

export const session = (key: string, quote?: string, size = 1): StoredSession => ({
  version: "1",
  record: {
    key,
    session_id: key,
    size,
    exchanges: [{}],
    observations: {},
    evidence: quote ? [{ kind: "rule", exchange: 0, quote, wording: "w", confidence: 1 }] : [],
  },
});

const decision: Decision = {
  action: "reject",
  at: "2026-03-01T09:00:00.000Z",
  item_id: "a1",
  kind: "rule",
  wordings: ["w"],
  exchanges: [],
};

export async function opened(url: string) {
  const store = await openStore(url);
  onTestFinished(() => store.close());
  return store;
}

/** What every backend must do. `freshUrl` names an empty database. */
export function storeSuite(freshUrl: () => Promise<string>) {
  const fresh = async () => opened(await freshUrl());

  it("keeps each user's rows apart, across opens", async () => {
    const url = await freshUrl();
    const file = { path: "/a.jsonl", stamp: "1", version: "1" };
    await (await opened(url)).write("ann", async (transaction) => {
      await transaction.putSessions([session("s1", "Use tabs")]);
      await transaction.putDecisions([decision]);
      await transaction.putFiles([{ ...file, stamp: "0" }, file]);
    });
    const store = await opened(url);
    expect(await store.snapshot("ann")).toEqual({
      revision: await store.revision("ann"),
      sessions: [session("s1", "Use tabs")],
      decisions: [decision],
    });
    expect(await store.files("ann")).toEqual([file]);
    expect(await readDecisions(url, "ann")).toEqual([decision]);
    expect(await store.snapshot("Ann")).toEqual({ revision: "", sessions: [], decisions: [] });
    expect(await store.files("Ann")).toEqual([]);
  });

  it("finds no decisions where there is no store", async () => {
    expect(await readDecisions(await freshUrl(), "ann")).toEqual([]);
  });

  it("knows a decision by its content", async () => {
    const store = await fresh();
    const reordered = Object.fromEntries(Object.entries(decision).reverse()) as unknown as Decision;
    await store.write("ann", (transaction) => transaction.putDecisions([decision, reordered]));
    expect((await store.snapshot("ann")).decisions).toEqual([decision]);
    await store.write("ann", (transaction) => transaction.deleteDecisions([reordered]));
    expect((await store.snapshot("ann")).decisions).toEqual([]);
  });

  it("keeps NUL, lone surrogates and long keys, in ids and in text", async () => {
    const store = await fresh();
    const long = Array.from({ length: 5000 }, (_, index) => String.fromCharCode(0x4e00 + index)).join("");
    const odd = ["a\0b", "a\0c", "\ud800", "\ud801", "\ufffd", "\\ud800", "'; --", long, `${long}!`];
    for (const text of odd)
      await store.write(text, (transaction) => transaction.putSessions([session(text, text)]));
    for (const text of odd) {
      expect((await store.snapshot(text)).sessions).toEqual([session(text, text)]);
      expect(await store.write(text, (transaction) => transaction.sessions(odd))).toHaveLength(1);
    }
  });

  it("writes more rows than one statement holds", async () => {
    const store = await fresh();
    const keys = Array.from({ length: 450 }, (_, index) => `s${index}`);
    await store.write("ann", (transaction) => transaction.putSessions(keys.map((key) => session(key))));
    expect(await store.write("ann", (transaction) => transaction.sessions(keys))).toHaveLength(450);
    const all = await store.write("ann", (transaction) => transaction.sessions());
    expect(all.map(({ record }) => record.key).sort()).toEqual(keys.toSorted());
  });

  it("gives each of many callers at once their own user's rows", async () => {
    const store = await fresh();
    const users = Array.from({ length: 70 }, (_, index) => `{"user", \\${index}}`);
    for (const user of users)
      await store.write(user, (transaction) => transaction.putSessions([session(user)]));
    const snapshots = await Promise.all([...users, "nobody"].map((user) => store.snapshot(user)));
    expect(snapshots.map(({ sessions }) => sessions)).toEqual([...users.map((user) => [session(user)]), []]);
  });

  it("tells which sessions changed since a revision, unless another process wrote or text was erased", async () => {
    const url = await freshUrl();
    const [store, other] = [await opened(url), await opened(url)];
    const changedSince = (revision: string) =>
      store.write("ann", async (transaction) => transaction.changedSince?.(revision)?.sort());
    await store.write("ann", (transaction) => transaction.putSessions([session("a"), session("b")]));
    const first = await store.revision("ann");
    expect(await changedSince(first)).toEqual([]);
    await store.write("ann", (transaction) => transaction.putSessions([session("c")]));
    await store.write("ann", (transaction) => transaction.putDecisions([decision]));
    await store.write("ann", (transaction) => transaction.deleteSessions(["a"]));
    expect(await changedSince(first)).toEqual(["a", "c"]);

    await other.write("ann", (transaction) => transaction.putSessions([session("d")]));
    expect(await changedSince(first)).toBeUndefined();
    const second = await store.revision("ann");
    await store.write("ann", async (transaction) => {
      await transaction.putSessions([session("b", "Use tabs")]);
      await transaction.noteErasure();
    });
    expect(await changedSince(second)).toBeUndefined();
  });

  it("trims the sessions with a prefix, and no others", async () => {
    const store = await fresh();
    const left = await store.write("ann", async (transaction) => {
      await transaction.putSessions(["q3", "q1", "a1", "q2"].map((key) => session(key)));
      await transaction.trimSessions("q", 2);
      return transaction.sessions();
    });
    expect(left.map(({ record }) => record.key).sort()).toEqual(["a1", "q2", "q3"]);
  });

  it("stores nothing of a write that fails", async () => {
    const store = await fresh();
    const write = store.write("ann", async (transaction) => {
      await transaction.putSessions([session("s1")]);
      await transaction.claim("m1");
      throw new Error("halfway");
    });
    await expect(write).rejects.toThrow(/^halfway$/);
    expect(await store.snapshot("ann")).toEqual({ revision: "", sessions: [], decisions: [] });
    expect(await store.write("ann", (transaction) => transaction.claim("m1"))).toBe(true);
  });

  it("changes the revision only with the sessions and decisions, and never repeats one", async () => {
    const store = await fresh();
    const put = () => store.write("ann", (transaction) => transaction.putSessions([session("s1")]));
    await put();
    const first = await store.revision("ann");
    await store.write("ann", (transaction) => transaction.claim("m1"));
    expect(await store.revision("ann")).toBe(first);
    await store.erase("ann");
    await put();
    expect(await store.revision("ann")).not.toBe(first);
  });

  it("survives many first opens at once, and loses none of their updates", async () => {
    const url = await freshUrl();
    const stores = await Promise.all(Array.from({ length: 6 }, () => opened(url)));
    const claims = await Promise.all(
      [...stores, ...stores, ...stores].map((store) =>
        store.write("ann", async (transaction) => {
          const [before] = await transaction.sessions(["count"]);
          await transaction.putSessions([session("count", undefined, (before?.record.size ?? 0) + 1)]);
          return transaction.claim("once");
        }),
      ),
    );
    expect(claims.filter(Boolean)).toHaveLength(1);
    expect((await stores[0]?.snapshot("ann"))?.sessions[0]?.record.size).toBe(18);
  });

  it("erases one user and no other", async () => {
    const store = await fresh();
    for (const user of ["ann", "bo"]) {
      await store.write(user, async (transaction) => {
        await transaction.putSessions([session("s1")]);
        await transaction.putDecisions([decision]);
        await transaction.claim("m1");
      });
    }
    expect([await store.erase("ann"), await store.erase("ann")]).toEqual([true, false]);
    await store.scrub();
    expect(await store.snapshot("ann")).toEqual({ revision: "", sessions: [], decisions: [] });
    expect(await store.write("ann", (transaction) => transaction.claim("m1"))).toBe(true);
    expect((await store.snapshot("bo")).sessions).toHaveLength(1);
  });

  it("deletes sessions, and owes a scrub from the commit of an erasure until one has run", async () => {
    const url = await freshUrl();
    const [store, other] = [await opened(url), await opened(url)];
    await store.write("ann", (transaction) => transaction.putSessions([session("s1"), session("s2")]));
    const erase = async (transaction) => {
      await transaction.deleteSessions([session("s1").record.key]);
      await transaction.noteErasure();
    };
    await expect(
      store.write("ann", (transaction) => erase(transaction).then(() => Promise.reject(new Error("undone")))),
    ).rejects.toThrow("undone");
    expect(await other.isScrubDue()).toBe(false);
    await store.write("ann", erase);
    expect([(await other.snapshot("ann")).sessions, await other.isScrubDue()]).toEqual([
      [session("s2")],
      true,
    ]);
    await other.scrub();
    expect(await store.isScrubDue()).toBe(false);
    await store.erase("ann");
    expect(await other.isScrubDue()).toBe(true);
  });
}
