import { readFileSync } from "node:fs";

/** The development examples of one language: each message with the codes that it should teach. */
export function readExamples(language: "english" | "chinese") {
  let expected: string[] = [];
  return readFileSync(new URL(`${language}.txt`, import.meta.url), "utf8")
    .split("\n")
    .flatMap((line) => {
      if (line.startsWith("= ")) expected = line === "= -" ? [] : line.slice(2).split(" ").sort();
      return /^(?:= |#|$)/.test(line) ? [] : [{ message: line, expected }];
    });
}
