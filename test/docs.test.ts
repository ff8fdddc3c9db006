// Runs the documentation's examples against the built packages.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { repoPath, scratchCli } from "./support/cli.ts";

const packages = readdirSync(repoPath("packages"));
const markdownIn = (folder: string) =>
  readdirSync(repoPath(folder)).flatMap((file) => (file.endsWith(".md") ? [join(folder, file)] : []));
const pages = [
  ".",
  "docs",
  "docs/guide",
  "docs/reference",
  "docs/internals",
  "apps/cli",
  ...packages.map((name) => `packages/${name}`),
].flatMap(markdownIn);

/** A scratch project with every package installed, and the fixtures at hand. */
function scratchProject() {
  const cli = scratchCli();
  const link = (target: string, path: string) =>
    symlinkSync(repoPath(target), join(cli.home, path), "junction");
  mkdirSync(join(cli.home, "node_modules/@pcse"), { recursive: true });
  for (const name of packages) link(`packages/${name}`, `node_modules/@pcse/${name}`);
  link("fixtures", "fixtures");
  link("examples", "examples");
  return cli;
}

test.each(packages)("%s has a README", (name) => {
  expect(pages).toContain(join("packages", name, "README.md"));
});

describe.each(pages)("%s", (page) => {
  const text = readFileSync(repoPath(page), "utf8");
  const matches = (pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match.slice(1));

  test("its links lead somewhere", () => {
    const links = matches(/\]\((?!https?:|#)([^)#]+)/g).flat();
    expect(links.filter((link) => !existsSync(repoPath(join(dirname(page), link))))).toEqual([]);
  });

  // A `js` block is run, and a `text` block right after it is what it prints.
  test.each(matches(/^```js\n((?:(?!```).*\n)*)```\n(?:\n?```text\n((?:(?!```).*\n)*)```)?/gm))(
    "program %#",
    (program, output) => {
      const { home, env } = scratchProject();
      writeFileSync(join(home, "example.mjs"), program);
      const result = spawnSync(process.execPath, ["example.mjs"], { cwd: home, env, encoding: "utf8" });
      expect(result).toMatchObject({ status: 0, ...(output !== undefined && { stdout: output }) });
    },
  );

  // In a `console run` block, each line shown must be a line that its command printed. "…" stands for lines left out.
  test.each(matches(/^```console run\n((?:(?!```).*\n)*)```/gm))("terminal session %#", (session) => {
    const { pcse } = scratchProject();
    for (const step of session.split(/^\$ pcse ?/m).slice(1)) {
      const [command, ...shown] = step.trimEnd().split("\n");
      const { status, stdout, stderr } = pcse(
        (command.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', "")),
      );
      expect(status, stderr).toBe(0);
      const printed = (stderr + stdout).split("\n");
      expect(
        shown.filter((line) => line.trim() !== "…" && !printed.includes(line)),
        stdout,
      ).toEqual([]);
    }
  });

  // A block that names a file holds that file.
  test.each(matches(/^```\w+ file=(\S+)\n((?:(?!```).*\n)*)```/gm))("listing of %s", (file, listing) => {
    expect(listing).toBe(readFileSync(repoPath(file), "utf8"));
  });
});
