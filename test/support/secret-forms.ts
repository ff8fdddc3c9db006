// Fills the forms of fixtures/secret-forms.txt with made-up secrets, the same on every run.
import { createHash } from "node:crypto";

const DIGITS = "0123456789";
const LOWER = `abcdefghijklmnopqrstuvwxyz${DIGITS}`;
const MIXED = `ABCDEFGHIJKLMNOPQRSTUVWXYZ${LOWER}`;
const ALPHABETS: Record<string, string> = {
  a: MIXED,
  b: `${MIXED}+/`,
  d: DIGITS,
  h: `${DIGITS}abcdef`,
  l: LOWER,
  s: `${MIXED}!#$%&*+-_^`,
};
const WORDS = ["swordfish", "marmalade", "dragonfly", "butterscotch", "pumpkin", "lighthouse", "walrus"];
const PASSWORDS = [
  "hunter22",
  "Summer2024!",
  "Tr0ub4dor&3",
  "letmein123",
  "P@ssw0rd",
  "Fluffy_1987",
  "qwerty99",
];
/** A secret has leaked when this many of its characters are left in a row. */
const TELLING = 6;

export const formsIn = (file: string): string[] =>
  file.split("\n").filter((line) => line !== "" && !line.startsWith("# "));

export function fill(form: string, seed: number): { text: string; secrets: string[] } {
  const secrets: string[] = [];
  const text = form
    .replaceAll("\\n", "\n")
    .replace(/\{([a-z])(\d*)\}/g, (_, kind: string, length: string) => {
      const bytes = createHash("shake256", { outputLength: 128 })
        .update(`${seed} ${secrets.length} ${form}`)
        .digest();
      const pick = (from: string | string[], at = 0): string =>
        from[(bytes[at] as number) % from.length] as string;
      let secret = Array.from({ length: Number(length) }, (_, at) => pick(ALPHABETS[kind] ?? "", at)).join(
        "",
      );
      if (kind === "w") secret = pick(WORDS);
      if (kind === "p") secret = pick(PASSWORDS);
      if (kind === "u")
        secret = bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
      secrets.push(secret);
      return secret;
    });
  return { text, secrets };
}

export const leaks = (output: string, secrets: string[]): boolean =>
  secrets.some((secret) => {
    const length = Math.min(TELLING, secret.length);
    return [...secret.slice(length - 1)].some((_, at) => output.includes(secret.slice(at, at + length)));
  });
