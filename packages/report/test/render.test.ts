import { defaultConfig } from "@pcse/profile";
import { expect, test } from "vitest";
import { day, interval, span } from "../src/format.ts";
import { html } from "../src/html.ts";
import { renderReport } from "../src/index.ts";
import { contentsOf, OWN_WORD } from "./contents.ts";

const sectionsOf = (page: string) => [...page.matchAll(/<section id="([\w-]+)"/g)].map(([, id]) => id);

test("has every section, and the same bytes each time", async () => {
  const contents = await contentsOf(24);
  const page = renderReport(contents);
  expect(sectionsOf(page).join(" ")).toBe(
    "style repeated overhead cold-start groups episodes briefing impact fingerprint next",
  );
  // Each run of four sessions has 0 + 1 + 2 + 3 corrections in 14 exchanges.
  expect(page).toContain("43% of your messages");
  expect(page).toMatch(/<h1>You <em>/);
  expect(page).toContain("36 of 84");
  expect(page).toContain("<h3>3 rounds</h3>");
  expect(page).toContain(contents.findings.friction?.hash);
  expect(renderReport(contents)).toBe(page);
});

test("its periods hold each exchange once, in even shares", async () => {
  const { findings } = await contentsOf(150);
  const totals = findings.friction?.timeline.map(({ rate }) => rate.total) ?? [];
  expect(totals.reduce((sum, total) => sum + total)).toBe(findings.friction?.rate.total);
  expect(Math.max(...totals) - Math.min(...totals)).toBeLessThan(10);
});

test("without quotes it keeps the counts and the catalogue's words, and none of the person's", async () => {
  const contents = await contentsOf(24);
  const page = renderReport(contents, { quotes: false });
  expect(page).not.toContain(OWN_WORD);
  expect(page).not.toContain("<q");
  expect(page).toContain(defaultConfig.profile_codes.codes["STYLE.CONCISE.HIGH"]?.description);
  expect(page).toContain("36 of 84");
  expect(renderReport(contents)).toContain(OWN_WORD);
});

test.each([1, 2, 9])("a history of %i sessions has no hole in it", async (count) => {
  expect(renderReport(await contentsOf(count))).not.toMatch(/NaN|undefined|Infinity|\[object/);
});

test("text is escaped once, and loses its control characters", () => {
  const inner = html`<i>${"<&>\u202e\u001b[31m"}</i>`;
  expect(html`<p title="${`"'`}">${[inner, 0, false, undefined]}</p>`.markup).toBe(
    '<p title="&quot;&#39;"><i>&lt;&amp;&gt;</i>0</p>',
  );
});

test("a small bound does not pass for none, and dates are in UTC", () => {
  expect(interval({ flagged: 2, total: 80, rate: 0.025, low: 0.004, high: 0.126 })).toBe("0.4–13%");
  expect(span("2030-03-01T23:30:00-02:00", "2030-04-05")).toBe("2 Mar – 5 Apr 2030");
  expect(day("soon")).toBeUndefined();
});

test("the cold start of friction leaves out the first message, which has nothing to correct", async () => {
  const { findings, cold_start } = await contentsOf(24);
  // Twelve sessions are long enough, and their second and third messages are all corrections.
  expect(findings.friction?.cold_start.b).toMatchObject({ flagged: 24, total: 24 });
  expect([cold_start.friction?.[0]?.from, cold_start.clarification?.[0]?.from]).toEqual([2, 1]);
});
