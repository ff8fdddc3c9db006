import { type Agent, complaintOf, eventsIn, fieldsOf, SYSTEM_PROMPT } from "./agent.ts";

const CONFIG = {
  share: "disabled",
  agent: { "pcse-reflect": { prompt: SYSTEM_PROMPT, permission: { "*": "deny" } } },
};

const STREAM_ERROR = /message="stream error"/;

export const opencode: Agent = {
  title: "opencode",
  program: "opencode",
  source: "opencode",
  keyVariables: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"],
  login: 'Run "opencode auth login"',
  async ask({ packet, run }) {
    const output = await run(
      [
        ...["run", "--pure", "--agent", "pcse-reflect", "--title", "pcse", "--format", "json"],
        ...["--print-logs", "--log-level", "ERROR"],
      ],
      {
        input: packet.prompt,
        env: { OPENCODE_DB: ":memory:", OPENCODE_CONFIG_CONTENT: JSON.stringify(CONFIG) },
        retryNotice: STREAM_ERROR,
      },
    );
    const events = eventsIn(output.stdout);
    const answer = fieldsOf(events.findLast(({ type }) => type === "text")?.part).text;
    const failure = events.findLast(({ type }) => type === "error");
    if (answer && !failure) return { answer };
    const { statusCode = "", message = "" } = fieldsOf(fieldsOf(failure?.error).data);
    // While it retries, only its log tells what the server said.
    const logged = output.stderr.match(/(?<=error\.error=").*(?=")/g)?.at(-1);
    return complaintOf(failure ? `${statusCode} ${message}` : logged, output);
  },
};
