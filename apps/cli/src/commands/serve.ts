import { openPcse } from "@pcse/core";
import { InvalidArgumentError } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags } from "../input/with-pcse.ts";
import { print } from "../terminal.ts";

interface Flags extends StoreFlags {
  port?: number;
  host?: string;
  allowHost?: string[];
}

const ENVIRONMENT = `
Environment:
  PCSE_TOKEN         the bearer token that every request under /v1 must carry
  PCSE_DATABASE_URL  sqlite:///path or postgres://… (default: DATABASE_URL, or else the store in PCSE_HOME)
  LOG_LEVEL          debug, info (the default), warn, error or silent`;

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

export default defineCommand("serve", "Serve an HTTP API that personalises prompts for each of your users", [
  "pcse serve --port 8080",
  "PCSE_TOKEN=… DATABASE_URL=postgres://… pcse serve --host 0.0.0.0 --allow-host pcse.internal",
])
  .option("--port <number>", "the port; 0 takes any free one (default: 7273)", portNumber)
  .option("--host <address>", "the address; any but loopback needs PCSE_TOKEN (default: 127.0.0.1)")
  .option(
    "--allow-host <name>",
    "a further name that clients use for this server; it may repeat",
    (name: string, names: string[] = []) => [...names, name],
  )
  .addOption(configOption())
  .addHelpText("after", ENVIRONMENT)
  .action(async ({ port, host, allowHost, config }: Flags) => {
    const { PCSE_TOKEN, PCSE_DATABASE_URL, DATABASE_URL, LOG_LEVEL } = process.env;
    const { startServer } = await import("@pcse/server/http");
    const pcse = await openPcse({ databaseUrl: PCSE_DATABASE_URL || DATABASE_URL, configDir: config });
    try {
      const options = { port, host, allowedHosts: allowHost, token: PCSE_TOKEN?.trim() || undefined };
      const server = await startServer(pcse, { ...options, logLevel: LOG_LEVEL });
      const stop = askedToStop();
      print(`Listening on ${server.url}`);
      // A log reader that has gone is no reason to stop serving.
      process.stderr.removeAllListeners("error").on("error", () => undefined);
      await stop;
      await server.close();
    } finally {
      await pcse.close();
    }
  });

/** A second Ctrl-C ends the process at once. A second SIGTERM does not, since wrappers such as npm repeat it. */
const askedToStop = (): Promise<unknown> =>
  new Promise((resolve) => process.on("SIGTERM", resolve).once("SIGINT", resolve));
