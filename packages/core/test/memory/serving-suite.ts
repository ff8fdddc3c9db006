import * as fc from "fast-check";
import { expect, it } from "vitest";
import { RULE, session } from "./history.ts";
import { everything, itemAbout, opened } from "./support.ts";

const CONCISE = "STYLE.CONCISE.HIGH";

const MESSAGES = [
  "我喜欢简短结论。",
  RULE,
  "What is a monad?",
  "From now on, always give me long, detailed answers.",
  "Always sign the zephyrine tarballs.",
  RULE,
].map((content, index) => ({
  message_id: `m${index}`,
  content,
  created_at: `2026-03-30T09:0${index}:00Z`,
  session_id: `chat${index >> 1}`,
}));

/** What servers that share one store must do. `freshUrl` names an empty database. */
export function servingSuite(freshUrl: () => Promise<string>) {
  const twoServers = async () => {
    const databaseUrl = await freshUrl();
    return [await opened({ databaseUrl }), await opened({ databaseUrl })] as const;
  };

  it("learns from a message once, with the gate's reasons", async () => {
    const [one, two] = await twoServers();
    const message = { user_id: "ann", message_id: "m1", content: "我喜欢简短结论。" };
    expect(await one.ingestMessage(message)).toMatchObject({
      duplicate: false,
      candidates: [{ code: CONCISE, outcome: "long_term", reason: expect.any(String) }],
    });
    const before = await everything(one, "ann");
    expect(await two.ingestMessage({ ...message, content: RULE })).toEqual({
      duplicate: true,
      candidates: [],
    });
    expect(await everything(one, "ann")).toEqual(before);
  });

  it("compiles from the latest state, whichever server wrote it, and for that user only", async () => {
    const [one, two] = await twoServers();
    const query = "解释 attention。";
    const codes = async (user: string) => (await one.compilePrompt(user, query)).active_profile_codes;
    expect(await one.compilePrompt("ann", query)).toMatchObject({ prompt: query, briefing: "", lines: [] });
    await two.ingestMessage({ user_id: "ann", message_id: "m1", content: "我喜欢简短结论。" });
    expect([await codes("ann"), await codes("bo")]).toEqual([[CONCISE], []]);
    expect((await one.compileActiveProfilePacket("ann", query)).coordinates).toMatchObject([
      { code: CONCISE },
    ]);
    await two.decide("ann", { action: "reject", id: CONCISE });
    expect(await codes("ann")).toEqual([]);
    await two.decide("ann", { action: "accept", id: CONCISE });
    expect(await codes("ann")).toEqual([CONCISE]);
    await two.eraseUser("ann");
    expect(await codes("ann")).toEqual([]);
  });

  it("lets a cached preference lapse with time alone", async () => {
    let year = 2026;
    const pcse = await opened({ databaseUrl: await freshUrl(), now: () => new Date(Date.UTC(year, 2)) });
    await pcse.ingestMessage({ user_id: "ann", message_id: "m1", content: "我喜欢简短结论。" });
    const codes = async () => (await pcse.compilePrompt("ann", "解释 attention。")).active_profile_codes;
    expect(await codes()).toEqual([CONCISE]);
    year = 2030;
    expect(await codes()).toEqual([]);
  });

  it("ends in the state of a serial run, in any order and with every message sent twice at once", async () => {
    const servers = await twoServers();
    for (const message of MESSAGES) await servers[0].ingestMessage({ ...message, user_id: "serial" });
    const serial = await everything(servers[0], "serial");
    let run = 0;
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(MESSAGES, { minLength: MESSAGES.length }), async (messages) => {
        const user_id = `user${run++}`;
        const results = await Promise.all(
          messages.flatMap((message) =>
            servers.map((server) => server.ingestMessage({ ...message, user_id })),
          ),
        );
        expect(results.filter(({ duplicate }) => !duplicate)).toHaveLength(MESSAGES.length);
        expect(await everything(servers[1], user_id)).toEqual(serial);
      }),
      { numRuns: 8 },
    );
  });

  it("keeps only the latest of the messages that teach nothing, whatever their order, and knows every id", async () => {
    const [pcse] = await twoServers();
    const chatter = Array.from({ length: 60 }, (_, minute) => ({
      message_id: `m${minute}`,
      content: "What is a monad?",
      created_at: new Date(Date.UTC(2026, 2, 30, 9, minute)).toISOString(),
    }));
    for (const [user_id, messages] of Object.entries({ ann: chatter, bo: chatter.toReversed() })) {
      for (const message of messages) await pcse.ingestMessage({ ...message, user_id });
    }
    const state = await everything(pcse, "ann");
    expect(state.records).toHaveLength(50);
    expect(await everything(pcse, "bo")).toEqual(state);
    expect(await pcse.ingestMessage({ user_id: "ann", message_id: "m0", content: RULE })).toMatchObject({
      duplicate: true,
    });
  });

  it("counts a message once when its whole session follows", async () => {
    const [pcse] = await twoServers();
    const whole = session(30, ["Fix the cart", RULE]);
    for (const { id = "", user, at } of whole.exchanges) {
      await pcse.ingestMessage({
        user_id: "ann",
        message_id: id,
        content: user,
        created_at: at,
        session_id: "s30",
      });
    }
    expect(await pcse.ingestSession("ann", whole)).toMatchObject({
      outcome: "added",
      scores: { friction: { total_exchanges: 2 } },
    });
    expect(await pcse.ingestSession("ann", whole)).toMatchObject({ outcome: "unchanged" });
    expect(await itemAbout(pcse, "quillfeather", "ann")).toMatchObject({ times: 1, sessions: 1 });
  });

  it("moves a strength by feedback, once for each feedback id, and learns from a comment", async () => {
    const [one, two] = await twoServers();
    const { id, strength } = await one.decide("ann", { action: "add", text: RULE });
    const feedback = {
      feedback_id: "f1",
      rating: "unhelpful",
      ids: [id, "finding:none"],
      comment: "我喜欢简短结论。",
    } as const;
    expect(await one.feedback("ann", feedback)).toMatchObject({
      rated: [id],
      candidates: [{ code: CONCISE }],
    });
    const lowered = (await one.rule("ann", id)).strength;
    expect(lowered).toBeLessThan(strength);
    expect(await two.feedback("ann", feedback)).toMatchObject({ duplicate: true });
    expect(await one.rule("ann", id)).toMatchObject({ strength: lowered, status: "active" });
  });

  it("does not lower the preference that an unhelpful answer is faulted for ignoring", async () => {
    const [pcse] = await twoServers();
    await pcse.ingestMessage({ user_id: "ann", message_id: "m1", content: "Always keep it short." });
    const unhelpful = { rating: "unhelpful", ids: [CONCISE] } as const;
    expect((await pcse.feedback("ann", { ...unhelpful, comment: "too long" })).rated).toEqual([]);
    expect((await pcse.feedback("ann", { ...unhelpful, comment: "too terse" })).rated).toHaveLength(1);
  });

  it("refuses a session from the future, which would outrank all that is said until then", async () => {
    const [pcse] = await twoServers();
    const later = { started_at: "2999-01-01T00:00:00Z", exchanges: [{ user: RULE, assistant: "Noted." }] };
    await expect(pcse.ingestSession("ann", later)).rejects.toMatchObject({ field: "started_at" });
  });

  it("keeps a proposal out of every briefing until the person accepts it", async () => {
    const [pcse] = await twoServers();
    const { id, status } = await pcse.propose("ann", RULE);
    expect([status, (await pcse.brief("ann")).text]).toEqual(["proposed", ""]);
    await pcse.decide("ann", { action: "reject", id });
    expect(await pcse.propose("ann", RULE)).toMatchObject({ id, status: "rejected" });
    await pcse.decide("ann", { action: "accept", id });
    expect((await pcse.brief("ann")).text).toContain("quillfeather");
  });

  it.each([
    [{ user_id: "" }, "user_id"],
    [{ message_id: undefined }, "message_id"],
    [{ message_id: "m".repeat(300) }, "message_id"],
    [{ content: 7 }, "content"],
    [{ created_at: "March 3" }, "created_at"],
    [{ created_at: "2999-01-01" }, "created_at"],
  ])("names the field at fault in %j", async (fault, field) => {
    const [pcse] = await twoServers();
    const message = { user_id: "ann", message_id: "m1", content: "Hi", ...fault };
    await expect(pcse.ingestMessage(message as never)).rejects.toMatchObject({ field });
  });
}
