// All that a release promises to keep. Each release's own record is in fixtures/releases/, where no test writes.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPcse } from "../packages/core/src/index.ts";
import { openApiDocument } from "../packages/server/src/http/openapi.ts";
import { ROUTES } from "../packages/server/src/http/routes.ts";
import { addTools } from "../packages/server/src/mcp/tools.ts";
import { repoPath, scratchCli } from "./support/cli.ts";
import { listingBreaks, signatureBreaks } from "./support/compatibility.ts";
import { readSignatures } from "./support/signatures.ts";

const releases = readdirSync(repoPath("fixtures/releases"));
const released = (release: string, file: string) =>
  readFileSync(repoPath(`fixtures/releases/${release}/surface/${file}`), "utf8");

/** No released line may go. The snapshot then shows a reviewer what was added, and `vitest -u` writes it again. */
async function expectKept(file: string, lines: string[]) {
  for (const release of releases)
    expect(
      listingBreaks(released(release, file).trimEnd().split("\n"), lines),
      `gone since ${release}`,
    ).toEqual([]);
  await expect(`${lines.toSorted().join("\n")}\n`).toMatchFileSnapshot(`surface/${file}`);
}

const signatures = readSignatures(repoPath("."));

test.each(releases)("the signatures of %s", (release) => {
  expect(signatureBreaks(JSON.parse(released(release, "signatures.json")), signatures)).toEqual([]);
});

test("the exports", async () => {
  const pcse = await openPcse({ databaseUrl: "sqlite:///:memory:" });
  await pcse.close();
  const methods = Object.keys(pcse).map((method) => `@pcse/core Pcse.${method}`);
  await expectKept("exports.txt", [...Object.keys(signatures.exports), ...methods]);
});

test("the commands and their flags, each with an example in its help", async () => {
  const { pcse } = scratchCli();
  const visit = (path: string[]): string[] => {
    const { stdout } = pcse([...path, "--help"]);
    const [reference, examples] = stdout.split("\nExamples:\n");
    const command = ["pcse", ...path].join(" ");
    expect(examples, command).toContain("pcse");
    const flags = [...reference.matchAll(/^ {2}((?:-\w, )?--[\w-]+(?: [<[]\S+)?)/gm)].map(([, flag]) => flag);
    const children = reference
      .split("\n\n")
      .filter((section) => /^(?!Usage|Arguments|Options).*:\n/.test(section))
      .flatMap((section) => section.match(/(?<=^ {2})[a-z]+/gm) ?? [])
      .filter((name) => name !== "help");
    return [
      reference.match(/^Usage: (.*)/)[1].replace(" [options]", ""),
      ...flags.filter((flag) => flag !== "-h, --help").map((flag) => `${command} ${flag}`),
      ...children.flatMap((child) => visit([...path, child])),
    ];
  };
  await expectKept("commands.txt", visit([]));
});

test("the HTTP routes", async () => {
  const document = openApiDocument(ROUTES, { needsToken: true });
  const lines = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody }]) => {
      const route = `${path} ${method.toUpperCase()}`;
      const queries = parameters
        .filter((parameter) => parameter.in === "query")
        .map(({ name }) => `?${name}`);
      const fields = Object.keys(requestBody?.content["application/json"].schema.properties ?? {});
      return [route, ...[...queries, ...fields].map((input) => `${route} ${input}`)];
    }),
  );
  await expectKept("routes.txt", lines);
});

test("the MCP tools", async () => {
  const names: string[] = [];
  addTools({ registerTool: (name) => names.push(name) }, undefined, "shop");
  await expectKept("mcp.txt", names);
});
