// A list of texts on standard input becomes a list of their tokens, so that Python needs no tokeniser of its own.
import { json } from "node:stream/consumers";
import { tokenize } from "@pcse/encoder";

const texts = (await json(process.stdin)) as string[];
console.log(JSON.stringify(texts.map((text) => tokenize(text).ids)));
