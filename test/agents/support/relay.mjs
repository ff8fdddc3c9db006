// Runs inside the sandbox, whose network ends at loopback, and passes the agents' connections to the mock's socket file.
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const [port, socketFile] = process.argv.slice(2);
createServer((agent) => pipeline(agent, connect(socketFile), agent, () => {})).listen(port, "127.0.0.1", () =>
  console.log("ready"),
);
// The sandbox ends with this process, so nothing in it outlives a test runner that was killed.
process.stdin.resume().on("end", () => process.exit());
