import { type Agent, complaintOf, eventsIn, fieldsOf, SYSTEM_PROMPT } from "./agent.ts";

const CONFIG = {
  share: "disabled",
  agent: { "pcse-reflect": { prompt: SYSTEM_PROMPT, permission: { "*": "deny" } } },
};

export const opencode: Agent = {
  title: "opencode",
  program: "opencode",
  source: "opencode",
  keyVariables: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"],
  login: 'Run "opencode auth login"',
  async ask({ packet, run }) {
    const output = await run(
      ["run", "--pure", "--agent", "pcse-reflect", "--title", "pcse", "--format", "json"],
      {
        input: packet.prompt,
        env: { OPENCODE_DB: ":memory:", OPENCODE_CONFIG_CONTENT: JSON.stringify(CONFIG) },
      },
    );
    const events = eventsIn(output.stdout);
    const answer = fieldsOf(events.findLast(({ type }) => type === "text")?.part).text;
    const failure = events.findLast(({ type }) => type === "error");
    const { statusCode = "", message = "" } = fieldsOf(fieldsOf(failure?.error).data);
    return answer && !failure ? { answer } : complaintOf(`${statusCode} ${message}`, output);
  },
};
