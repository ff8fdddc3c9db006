import { join } from "node:path";
import { replaceFile } from "@pcse/util/replace-file";
import { type Agent, complaintOf, eventsIn, fieldsOf, jsonFields, type Question } from "./agent.ts";

const FEATURES =
  "hooks shell_tool multi_agent goals view_image apps plugins sleep_tool code_mode_host memories";

/** Unlike `--disable`, a setting is no error in a version that lacks the feature. */
const SETTINGS = [
  'web_search="disabled"',
  "agents.enabled=false",
  "notify=[]",
  ...FEATURES.split(" ").map((feature) => `features.${feature}=false`),
];

const flagsOf = (settings: string[]): string[] => settings.flatMap((setting) => ["-c", setting]);

export const codex: Agent = {
  title: "Codex",
  program: "codex",
  source: "codex",
  keyVariables: ["CODEX_API_KEY"],
  login: 'Run "codex login"',
  async ask({ packet, folder, run }) {
    const servers = await mcpServers(run);
    if (!Array.isArray(servers)) return servers;
    const schema = join(folder, "schema.json");
    replaceFile(schema, JSON.stringify(packet.schema));
    const output = await run(
      [
        ...[
          "exec",
          "--ephemeral",
          "--skip-git-repo-check",
          "-s",
          "read-only",
          "--json",
          "--output-schema",
          schema,
        ],
        ...flagsOf([...SETTINGS, ...servers.map((name) => `mcp_servers.${name}.enabled=false`)]),
        "-",
      ],
      { input: packet.prompt },
    );
    const events = eventsIn(output.stdout);
    const answer = events
      .map(({ item }) => fieldsOf(item))
      .findLast(({ type }) => type === "agent_message")?.text;
    const failure = fieldsOf(events.findLast(({ type }) => type === "turn.failed")?.error);
    return answer && output.status === 0 ? { answer } : complaintOf(failure.message, output);
  },
};

/** Lists the MCP servers, to turn off each. Codex's one switch for all also drops the person's model provider. */
async function mcpServers(run: Question["run"]): Promise<string[] | { complaint: string }> {
  const output = await run(["mcp", "list", "--json", ...flagsOf(SETTINGS)]);
  const listed = jsonFields(output.stdout);
  if (Array.isArray(listed)) return listed.map((server) => String(fieldsOf(server).name));
  return { complaint: `Its MCP servers could not be listed, to turn them off. ${output.stderr}` };
}
