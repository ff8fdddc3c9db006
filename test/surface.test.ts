// All that a release promises to keep. A change may add lines to test/surface/, and never remove one.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPcse } from "../packages/core/src/index.ts";
import { openApiDocument } from "../packages/server/src/http/openapi.ts";
import { ROUTES } from "../packages/server/src/http/routes.ts";
import { addTools } from "../packages/server/src/mcp/tools.ts";
import { repoPath, scratchCli } from "./support/cli.ts";

const read = (path: string) => readFileSync(repoPath(path), "utf8");
const listing = (lines: string[]) => `${lines.toSorted().join("\n")}\n`;

function exportsOf(code: string): string[] {
  const listed = [...code.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, names]) =>
    names.split(","),
  );
  const declared = [...code.matchAll(/^export (?:(default)|(?:async )?\w+ (\w+))/gm)].map(
    ([, a, b]) => a ?? b,
  );
  return [...listed.flatMap((name) => name.match(/\w+(?=\s*$)/) ?? []), ...declared];
}

test("the exports", async () => {
  const lines = readdirSync(repoPath("packages")).flatMap((folder) => {
    const { name, exports } = JSON.parse(read(`packages/${folder}/package.json`));
    return Object.entries(exports).flatMap(([entry, target]) => {
      if (entry === "./internal" || name === "@pcse/util") return [];
      const source = target["pcse-source"];
      const names = source ? exportsOf(read(`packages/${folder}/${source}`)) : ["(file)"];
      return names.map((exported) => `${name}${entry.slice(1)} ${exported}`);
    });
  });
  const pcse = await openPcse({ databaseUrl: "sqlite:///:memory:" });
  await pcse.close();
  const methods = Object.keys(pcse).map((method) => `@pcse/core Pcse.${method}`);
  await expect(listing([...lines, ...methods])).toMatchFileSnapshot("surface/exports.txt");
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
  await expect(listing(visit([]))).toMatchFileSnapshot("surface/commands.txt");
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
  await expect(listing(lines)).toMatchFileSnapshot("surface/routes.txt");
});

test("the MCP tools", async () => {
  const names: string[] = [];
  addTools({ registerTool: (name) => names.push(name) }, undefined, "shop");
  await expect(listing(names)).toMatchFileSnapshot("surface/mcp.txt");
});
