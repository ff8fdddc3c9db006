// A light HTTP/1.1 client: node:http's own would take as much of the machine as the server does.
import { connect } from "node:net";

const CONNECTIONS = 16;

export interface Load {
  perSecond: number;
  /** Milliseconds, in rising order. */
  times: number[];
}

export function httpRequest(path: string, body?: object): string {
  if (!body) return `GET ${path} HTTP/1.1\r\nhost: localhost\r\n\r\n`;
  const json = JSON.stringify(body);
  const headers = `host: localhost\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`;
  return `POST ${path} HTTP/1.1\r\n${headers}\r\n\r\n${json}`;
}

/** Each connection sends its next request when the last is answered, until `next` has no more. Any error ends it. */
export async function load(
  port: number,
  next: (index: number) => string | undefined,
  onReply: (reply: string) => void = () => undefined,
): Promise<Load> {
  const times: number[] = [];
  let sent = 0;
  const converse = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
      let reply = "";
      let sentAt = 0;
      const send = (): void => {
        const request = next(sent++);
        if (request === undefined) {
          socket.end();
          resolve();
          return;
        }
        reply = "";
        sentAt = performance.now();
        socket.write(request);
      };
      socket.on("connect", send).on("error", reject);
      socket.on("close", () => reject(new Error("The server closed a connection")));
      socket.on("data", (chunk) => {
        reply += chunk;
        if (!isWhole(reply)) return;
        times.push(performance.now() - sentAt);
        if (!reply.startsWith("HTTP/1.1 200")) return reject(new Error(reply));
        onReply(reply);
        send();
      });
    });
  const start = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, converse));
  return {
    perSecond: (times.length * 1000) / (performance.now() - start),
    times: times.sort((a, b) => a - b),
  };
}

function isWhole(reply: string): boolean {
  const headEnd = reply.indexOf("\r\n\r\n");
  return headEnd !== -1 && reply.length >= headEnd + 4 + Number(/content-length: (\d+)/i.exec(reply)?.[1]);
}
