import { type Agent, complaintOf, eventsIn, type Fields, fieldsOf, SYSTEM_PROMPT } from "./agent.ts";

export const claudeCode: Agent = {
  title: "Claude Code",
  program: "claude",
  source: "claude-code",
  keyVariables: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  login: 'Start "claude" and type /login',
  async ask({ packet, run }) {
    const output = await run(
      [
        ...["-p", "--safe-mode", "--tools", "", "--strict-mcp-config", "--no-session-persistence"],
        ...["--system-prompt", SYSTEM_PROMPT, "--output-format", "json"],
        ...["--json-schema", JSON.stringify(packet.schema)],
      ],
      // By default it retries for minutes, in silence.
      { input: packet.prompt, env: { CLAUDE_CODE_MAX_RETRIES: "2" } },
    );
    // With its `verbose` setting on, it prints a list of all the events in place of the last.
    const events = eventsIn(output.stdout).flatMap<Fields>((line) =>
      Array.isArray(line) ? line.map(fieldsOf) : line,
    );
    const result = events.findLast(({ type }) => type === "result");
    const answer = result?.structured_output ?? result?.result;
    return answer && !result?.is_error ? { answer } : complaintOf(result?.result ?? result?.subtype, output);
  },
};
