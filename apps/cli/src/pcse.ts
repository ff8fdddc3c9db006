#!/usr/bin/env node
import { isHookCall, runHook } from "./hook/run.ts";

const args = process.argv.slice(2);
if (isHookCall(args)) await runHook(args.slice(1));
else await (await import("./main.ts")).main(args);
