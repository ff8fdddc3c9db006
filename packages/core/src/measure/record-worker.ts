import { workerData } from "node:worker_threads";
import type { Session } from "@pcse/types";
import { recordSession } from "./record.ts";
import type { RecordAssignment } from "./record-thread.ts";
import { loadScorers } from "./scorers.ts";

const { port, scorerNames, config } = workerData as RecordAssignment;
const scorers = await loadScorers(scorerNames);

// Records go back in the order that their sessions came. A failure ends the thread.
let previous = Promise.resolve();
port.on("message", (session: Session) => {
  previous = previous.then(async () => port.postMessage(await recordSession(session, { scorers, config })));
});
