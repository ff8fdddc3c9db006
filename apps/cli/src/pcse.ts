#!/usr/bin/env node
import { isHookCall, runHook } from "./hook/run.ts";

const args = process.argv.slice(2);
if (isHookCall(args)) runHook(args.slice(1));
else import("./main.ts").then(({ main }) => main(args));
