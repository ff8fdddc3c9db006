import { setTimeout as sleep } from "node:timers/promises";
import type { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const POLL_MS = 10;
const GRACE_MS = 10_000;

/** Follows a connected transport's requests. The result waits until each has its answer, or for ten seconds. */
export function watchRequests(transport: StdioServerTransport): () => Promise<void> {
  const open = new Set<unknown>();
  const { onmessage } = transport;
  const send = transport.send.bind(transport);
  transport.onmessage = (message) => {
    if ("method" in message) {
      if (message.method === "notifications/cancelled") open.delete(message.params?.requestId);
      // A subscription is a request that stays open by design.
      else if ("id" in message && !message.method.startsWith("subscriptions/")) open.add(message.id);
    }
    onmessage?.(message);
  };
  transport.send = async (message) => {
    await send(message);
    if (!("method" in message)) open.delete(message.id);
  };
  return async () => {
    const deadline = performance.now() + GRACE_MS;
    do await sleep(POLL_MS);
    while (open.size > 0 && performance.now() < deadline);
  };
}
