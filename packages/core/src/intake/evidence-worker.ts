import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { evidenceIn } from "./templates.ts";

const port = parentPort as MessagePort;

// Evidence goes back in the order that its sessions came. A failure ends the thread.
async function serve(): Promise<void> {
  for await (const [session] of on(port, "message")) port.postMessage(await evidenceIn(session, workerData));
}

void serve();
