import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { repoPath } from "./support/cli.ts";
import { cyclesAmong } from "./support/cycles.ts";

const ROWS = [
  ["types"],
  ["util", "sqlite"],
  ["vector", "embedding", "hash", "text", "encoder", "stats", "transcripts", "hooks", "llm"],
  ["classifier", "state", "reflect"],
  ["scorer", "scorer-friction", "scorer-vocabulary", "style"],
  ["scorer-recovery", "profile"],
  ["compiler", "store"],
  ["core"],
  ["report", "server"],
];
const PURE = /^(types|util|vector|embedding|hash|text|encoder|stats|style|reflect|classifier|scorer.*)$/;
/** An entry of its own, which no pure package imports. */
const NODE_ONLY = "replace-file";
const IMPURE =
  /from "node:|import\("node:|\bprocess\.|\bBuffer\b|Date\.now|new Date\(\)|Math\.random|\bIntl\.|\.(toLocale\w+|localeCompare)\(/;

const packages = readdirSync(repoPath("packages"));
const rowOf = (name: string) => ROWS.findIndex((row) => row.includes(name));
const read = (path: string) => readFileSync(repoPath(path), "utf8");
const manifest = (folder: string) => JSON.parse(read(`${folder}/package.json`));
const sourcesOf = (folder: string) =>
  readdirSync(repoPath(`${folder}/src`), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".generated.ts"))
    .map((file) => ({
      file,
      code: read(`${folder}/src/${file}`).replace(/^\s*(\/\/|\/?\*).*$/gm, ""),
    }));

test.each(packages)("%s imports only from rows above its own", (name) => {
  expect(rowOf(name)).not.toBe(-1);
  const code = [
    read(`packages/${name}/package.json`).replace(/"name":.*/, ""),
    ...sourcesOf(`packages/${name}`).map(({ code }) => code),
  ].join("\n");
  const used = [...code.matchAll(/"@pcse\/([\w-]+)/g)].map(([, other]) => other);
  expect(used.filter((other) => rowOf(other) >= rowOf(name))).toEqual([]);
});

test.each(packages.filter((name) => PURE.test(name)))(
  "%s uses no Node built-in, clock, randomness or locale",
  (name) => {
    expect(
      sourcesOf(`packages/${name}`)
        .filter(({ file }) => `${name}/${file}` !== `util/${NODE_ONLY}.ts`)
        .filter(({ code }) => IMPURE.test(code) || code.includes(NODE_ONLY))
        .map(({ file }) => file),
    ).toEqual([]);
  },
);

test.each([...packages.map((name) => `packages/${name}`), "apps/cli"])(
  "%s has no cycle between its files or its folders, even of types",
  (folder) => {
    const imports = sourcesOf(folder).flatMap(({ file, code }) => {
      const from = file.replaceAll("\\", "/");
      const targets = [...code.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)];
      return targets.map(([, target]): [string, string] => [from, posix.join(from, "..", target)]);
    });
    expect(cyclesAmong(imports)).toEqual([]);
  },
);

test("a cycle is found between files, and between folders whose files have none", () => {
  const imports = ["a/1.ts b/1.ts", "b/2.ts a/2.ts", "c/1.ts c/2.ts", "c/2.ts c/1.ts", "c/1.ts a/1.ts"];
  expect(cyclesAmong(imports.map((pair) => pair.split(" ")))).toEqual([
    "a → b → a",
    "c/1.ts → c/2.ts → c/1.ts",
  ]);
});

test("the root, which a git install uses, has the CLI's runtime dependencies", () => {
  expect(manifest(".").dependencies).toEqual(manifest("apps/cli").dependencies);
});
