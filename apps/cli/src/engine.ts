import { setFlagsFromString } from "node:v8";

/** V8 complains on stderr of a flag that it does not know, so a later Node is left as it is. */
const NEWEST_NODE_TRIED = 24;

/** A changed flag voids the cached code of Node's own modules, which a short run would feel. */
const LEAST_BYTES = 32 * 2 ** 20;

const FLAGS = [
  // Text comes in more kinds of string than the four for which V8 compiles a loop over characters well.
  "--max-valid-polymorphic-map-count=10",
  // A run of seconds does not repay the compiling of deeply inlined code.
  "--max-inlined-bytecode-size-cumulative=200",
  // Records stay to the end, and V8 would let garbage grow to several times their size.
  "--heap-growing-percent=40",
];

let isTuned = false;

/** Suits V8 to reading this many bytes of history. No result depends on it. */
export function tuneEngineFor(bytes: number): void {
  if (isTuned || bytes < LEAST_BYTES) return;
  isTuned = true;
  if (Number.parseInt(process.versions.node, 10) <= NEWEST_NODE_TRIED) setFlagsFromString(FLAGS.join(" "));
}
