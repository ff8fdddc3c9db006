import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Exchange, Session } from "@pcse/types";

export const SHARED = join(import.meta.dirname, "../../../shared");

/** What real people typed, each with its reply: the corpus, and then the other people. No typed turn comes twice. */
export function realExchanges(): Exchange[] {
  const exchanges = ["corpus/sessions", "people/sessions"]
    .flatMap((folder) =>
      readdirSync(join(SHARED, folder))
        .sort()
        .map((name) => join(SHARED, folder, name)),
    )
    .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
    .flatMap((line) => (JSON.parse(line) as Session).exchanges)
    .filter(({ user, via }) => user !== "" && via !== "machine");
  return [...new Map(exchanges.map((exchange) => [exchange.user, exchange])).values()];
}

/** The items in order, over and over. */
export function* endless<Item>(items: readonly Item[]): Generator<Item, never> {
  for (;;) yield* items;
}
