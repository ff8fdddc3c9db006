// A list of typed turns on standard input becomes the passages that mining would judge in each.
import { json } from "node:stream/consumers";
import { passagesOf } from "../packages/profile/src/extract/cut.ts";
import { readTurn } from "../packages/text/src/index.ts";

const turns = (await json(process.stdin)) as string[];
console.log(JSON.stringify(turns.map((user) => passagesOf(readTurn({ user })).map(({ text }) => text))));
