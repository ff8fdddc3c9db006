// The guard on the releases' surface must pass what is compatible, and fail what is not.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratchCli } from "./support/cli.ts";
import { listingBreaks, signatureBreaks } from "./support/compatibility.ts";
import { readSignatures } from "./support/signatures.ts";

const RELEASE = `
export interface Options { budget?: number; tool: "codex" | "cursor"; onText?: (text: string) => void }
export interface Result { text: string; parts: Result[] }
export declare function brief(user: string, options?: Options): Promise<Result>;
export declare class Live { constructor(id: string); add(text: string): number }
`;

const CHANGES: [from: string, to: string, fault?: string][] = [
  ["budget?: number;", "budget?: number; task?: string;"],
  ["text: string; parts", "text: string; tokens: number; parts"],
  ['"cursor"', '"cursor" | "gemini"'],
  ["user: string", "user: string | number"],
  ["options?: Options", "options?: Options, signal?: string"],
  ["(text: string) => void", "(text: string, index: number) => void"],
  ["export declare class", "export const added = 1; export declare class"],
  ["function brief", "function briefing", "brief was removed"],
  ["budget?: number;", "", "brief(argument 2).budget was removed"],
  ["budget?:", "budget:", "brief(argument 2).budget is now required"],
  ["budget?: number;", "budget?: number; task: string;", "brief(argument 2).task is now required"],
  [' | "cursor"', "", 'brief(argument 2).tool can no longer be "cursor"'],
  ["options?:", "options:", "brief(argument 2) is now required"],
  [", options?: Options", "", "brief(argument 2) was removed"],
  ["user: string", "user: number", "brief(argument 1) can no longer be string"],
  ["text: string; parts", "text?: string; parts", "brief(result)[].text may now be undefined"],
  ["Promise<Result>", "Result", "brief(result) is no longer a Promise"],
  [
    "(text: string) => void",
    "(text: number) => void",
    "brief(argument 2).onText(argument 1) may now be number",
  ],
  ["id: string", "id: string, at: string", "Live(argument 2) is now required"],
  ["add(text: string)", "add(text: string, at: string)", "Live(result).add(argument 2) is now required"],
];

let versions: ReturnType<typeof readSignatures>;
beforeAll(() => {
  const { home } = scratchCli();
  writeFileSync(join(home, "tsconfig.json"), '{"compilerOptions":{"strict":true}}');
  const sources = [RELEASE, ...CHANGES.map(([from, to]) => RELEASE.replace(from, to))];
  const files = sources.map((source, index) => {
    writeFileSync(join(home, `${index}.ts`), source);
    return [index, join(home, `${index}.ts`)];
  });
  versions = readSignatures(home, Object.fromEntries(files));
});

function version(index: number) {
  const own = Object.entries(versions.exports).filter(([name]) => name.startsWith(`${index} `));
  return { ...versions, exports: Object.fromEntries(own.map(([name, refs]) => [name.split(" ")[1], refs])) };
}

test.each(CHANGES.map(([from, to, fault], index) => ({ from, to, fault, index })))(
  "$from becomes $to",
  ({ from, fault, index }) => {
    expect(RELEASE).toContain(from);
    const breaks = signatureBreaks(version(0), version(index + 1));
    if (fault) expect(breaks).toContain(fault);
    else expect(breaks).toEqual([]);
  },
);

test("a command may take more, and never less", () => {
  const release = ["pcse accept <id>", "pcse diff <a> [b]", "pcse run --out <file>", "pcse run --json"];
  const today = ["pcse accept <ids...>", "pcse diff <a> <b>", "pcse run --out <path>", "pcse style"];
  expect(listingBreaks(release, today)).toEqual(["pcse diff <a> [b]", "pcse run --json"]);
});
