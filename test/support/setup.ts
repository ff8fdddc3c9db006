import { rmSync } from "node:fs";
import * as fc from "fast-check";
import { afterAll } from "vitest";
import { homeVariables, scratchFolder } from "./scratch.ts";

// No test may reach the developer's own histories, store, database or model account.
const root = scratchFolder();
Object.assign(process.env, homeVariables(root), { TMPDIR: root, TEMP: root });
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI_|OPENCODE_|PCSE_(?!HOME$|TEST_)|DATABASE_URL$|FORCE_COLOR$)/.test(name))
    delete process.env[name];
}

fc.configureGlobal({ seed: 20260301 });

afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
