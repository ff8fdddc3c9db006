// biome-ignore-all lint/suspicious/noExplicitAny: tests look into request bodies freely
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { DIALECTS, type Dialect, type OfferedTool, type Reply } from "./dialects.ts";

export interface ModelRequest {
  api: Dialect["api"];
  body: any;
  /** Every string in the request, one a line: all that the model would read. */
  text: string;
  /** The same, for what has come since the model last spoke: a prompt and its context, or a tool's result. */
  latest: string;
  /** The names of the tools on offer. */
  tools: string[];
}

export type Answer =
  | string
  /** A call of `StructuredOutput` where that is on offer, as in Claude Code, and otherwise the JSON as text. */
  | { json: unknown }
  /** A call of the tool whose name ends so. */
  | { tool: string; args: object }
  | { status: number; message: string };

/** Undefined gives the plain reply. */
export type Script = (request: ModelRequest) => Answer | undefined | Promise<Answer | undefined>;

const PLAIN_REPLY = "The change is made.";

/** A stand-in for the model of every agent, on a socket file. */
export async function startMockModel(socketFile: string) {
  const requests: ModelRequest[] = [];
  let script: Script = () => undefined;

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    const path = incoming.url ?? "";
    const bytes = await buffer(incoming);
    if (/count_?tokens/i.test(path)) return send(response, { input_tokens: 10, totalTokens: 10 });
    const dialect = DIALECTS.find((candidate) => candidate.path.test(path));
    if (!dialect || bytes.length === 0) return send(response, {}, 404);

    const body = JSON.parse(
      String(incoming.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes),
    );
    const offered = dialect.tools(body);
    const request = {
      api: dialect.api,
      body,
      text: stringsIn(body).join("\n"),
      latest: stringsIn(dialect.latest(body)).join("\n"),
      tools: offered.map(({ name }) => name),
    };
    requests.push(request);
    const answer = (await script(request)) ?? PLAIN_REPLY;
    if (typeof answer === "object" && "status" in answer) {
      return send(
        response,
        { error: { type: "error", code: answer.status, message: answer.message } },
        answer.status,
      );
    }
    send(response, dialect.write(replyOf(answer, offered), body, path));
  }

  // An agent that quits may leave a request half sent. Any other error is the script's, and fails the run.
  const server = createServer((incoming, response) =>
    serve(incoming, response).catch((error) => {
      response.destroy();
      if (error.code !== "ECONNRESET") throw error;
    }),
  );
  // An agent would otherwise race the closing of an idle connection.
  server.keepAliveTimeout = 0;
  await once(server.listen(socketFile), "listening");
  return {
    requests,
    answerWith(next: Script) {
      script = next;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

function replyOf(answer: Exclude<Answer, { status: number }>, offered: OfferedTool[]): Reply {
  if (typeof answer === "string") return { text: answer };
  const wanted = "json" in answer ? "StructuredOutput" : answer.tool;
  const tool = offered.find(({ name }) => name?.endsWith(wanted));
  if ("json" in answer) return tool ? { tool, args: answer.json } : { text: JSON.stringify(answer.json) };
  if (!tool) throw new Error(`${wanted} is not among the tools on offer: ${offered.map(({ name }) => name)}`);
  return { tool, args: answer.args };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function send(response: ServerResponse, content: object | any[], status = 200) {
  if (!Array.isArray(content)) {
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(content));
    return;
  }
  const events = content.map((event) => {
    const name = event.type ? `event: ${event.type}\n` : "";
    return `${name}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;
  });
  response.writeHead(status, { "content-type": "text/event-stream" }).end(events.join(""));
}
