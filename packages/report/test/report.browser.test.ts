import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { renderReport } from "../src/index.ts";
import { contentsOf, MARKUP } from "./contents.ts";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

let browser: Browser;
let report: string;

beforeAll(async () => {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error("These tests need chromium on the PATH.");
  browser = await chromium.launch({ executablePath, args: [...OFFLINE, "--disable-gpu", "--no-first-run"] });
  report = renderReport(await contentsOf(40));
});

afterAll(() => browser?.close());

async function open(options: BrowserContextOptions = {}, markup = report) {
  const file = join(scratchFolder(), "report.html");
  writeFileSync(file, markup);
  const url = pathToFileURL(file).href;
  const page = await browser.newPage(options);
  const complaints: string[] = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  await page.goto(url);
  return { page, complaints };
}

const styleOf = (page: Page, selector: string, property: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

/** WCAG 2's contrast ratio of two `rgb(…)` colours. */
function contrast(...colours: [string, string]) {
  const [a = 0, b = 0] = colours.map((colour) => {
    const [red = 0, green = 0, blue = 0] = (colour.match(/\d+/g) ?? []).map(
      (part) => ((+part / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a, b) / Math.min(a, b);
}

test("loads with no console message and no request, and markup stays text", async () => {
  const { page, complaints } = await open();
  expect(await page.locator("#overhead svg[role=img]").count()).toBe(4);
  for (const selector of [
    "#episodes q",
    "#repeated h3",
    "#repeated q",
    "#briefing li",
    ".terms li",
    "#impact tbody th",
  ]) {
    expect(await page.locator(selector).first().textContent()).toContain(MARKUP);
  }
  expect(await page.locator("#groups tbody th").first().textContent()).toContain("<b>long");
  expect(await page.locator("script, img").count()).toBe(0);
  expect(complaints).toEqual([]);
});

test("its policy would stop a script that got in", async () => {
  const { page, complaints } = await open(
    {},
    report.replace("<main>", "<script>document.title='ran'</script><main>"),
  );
  expect(await page.title()).toBe("PCSE report");
  expect(complaints.join()).toContain("Content Security Policy");
});

test.each(["light", "dark"] as const)("is legible in %s", async (colorScheme) => {
  const { page } = await open({ colorScheme });
  const card = await styleOf(page, ".card", "background-color");
  expect(contrast(card, "rgb(0, 0, 0)") > 10).toBe(colorScheme === "light");
  const tones = ["friction", "clarification", "recovery", "vocabulary"].map((name) => `.tone-${name} strong`);
  for (const selector of ["h3", ".note", ".axis", ...tones]) {
    expect(contrast(await styleOf(page, selector, "color"), card), selector).toBeGreaterThan(4.5);
  }
});

test("fits a small phone, with everything unfolded", async () => {
  const { page } = await open({ viewport: { width: 320, height: 600 } });
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the keyboard reaches a section, and the figures behind its chart", async () => {
  const { page } = await open();
  for (const key of ["Tab", "Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  expect(await styleOf(page, ":focus", "outline-style")).toBe("solid");
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator("#cold-start table").first().isVisible()).toBe(true);
});

test("prints dark on white, with its quotes and without its navigation", async () => {
  const { page } = await open({ colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  expect(await styleOf(page, "body", "background-color")).toBe("rgb(255, 255, 255)");
  expect(await page.locator("nav").isVisible()).toBe(false);
  expect(
    await page
      .locator(".quotes li")
      .first()
      .evaluate((line) => line.checkVisibility()),
  ).toBe(true);
});

test("stays small with 5,000 sessions", async () => {
  const large = renderReport(await contentsOf(5000));
  const { page, complaints } = await open({}, large);
  expect(await page.locator(".facts").textContent()).toContain("5,000 sessions");
  expect(large.length).toBeLessThan(250_000);
  expect(complaints).toEqual([]);
});
