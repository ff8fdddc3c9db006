import { expect, test } from "vitest";
import { openPcse } from "../../src/index.ts";

const inMemory = () => openPcse({ databaseUrl: "sqlite:///:memory:" });

test("an ingested session's clarification score has the original's field", async () => {
  const pcse = await inMemory();
  const { scores } = await pcse.ingestSession("ann", {
    exchanges: [{ user: "Go", assistant: "Where?", clarification: true }],
  });
  await pcse.close();
  expect(scores.clarification).toMatchObject({ total_flagged: 1, total_clarifications: 1 });
});

test("use after close says so", async () => {
  const pcse = await inMemory();
  await pcse.close();
  await expect(pcse.rules("ann")).rejects.toMatchObject({ code: "unavailable" });
});
