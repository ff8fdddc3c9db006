import { setFlagsFromString } from "node:v8";

/** V8 complains on stderr of a flag that it does not know, so a later Node is left as it is. */
const NEWEST_NODE_TRIED = 24;

const FLAGS = [
  // Otherwise a regular expression is compiled twice, first to bytecode and then to machine code.
  "--no-regexp-tier-up",
  // Text comes in more kinds of string than the four for which V8 compiles a loop over characters well.
  "--max-valid-polymorphic-map-count=10",
  // A run of seconds does not repay the compiling of deeply inlined code.
  "--max-inlined-bytecode-size-cumulative=200",
  // Records stay to the end, and V8 would let garbage grow to several times their size.
  "--heap-growing-percent=40",
];

const FLAGS_OF_NODE_20 = [
  // Its only optimising compiler is a slow one, so it is kept for the hottest code.
  "--interrupt-budget=250000",
  // What is made first is mostly kept, and small collections would copy it again and again.
  "--semi-space-growth-factor=16",
];

/** A changed flag voids the cached code of Node's own modules, so those that most commands use are loaded first. */
const USUAL_MODULES = [
  "child_process",
  "crypto",
  "events",
  "fs/promises",
  "net",
  "os",
  "timers/promises",
  "tty",
  "util",
];

/** Suits V8 to a program that runs for seconds. No result depends on it. */
export function tuneEngine(): void {
  const major = Number.parseInt(process.versions.node, 10);
  if (major > NEWEST_NODE_TRIED) return;
  for (const name of USUAL_MODULES) process.getBuiltinModule(name);
  setFlagsFromString([...FLAGS, ...(major === 20 ? FLAGS_OF_NODE_20 : [])].join(" "));
}
