import { lintSource } from "@secretlint/core";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Span } from "./span.ts";

// Only the scanners: the preset's one filter lets a `secretlint-disable` in the text switch them off.
const config = {
  rules: rules.filter((rule) => rule.meta.type === "scanner").map((rule) => ({ id: rule.meta.id, rule })),
};

/** The vendors' key formats that secretlint knows. */
export async function findBySecretlint(content: string): Promise<Span[]> {
  const { messages } = await lintSource({
    source: { content, filePath: "message.txt", ext: ".txt", contentType: "text" },
    options: { config, noPhysicFilePath: true },
  });
  return messages.map(({ range: [start, end] }) => ({ start, end }));
}
