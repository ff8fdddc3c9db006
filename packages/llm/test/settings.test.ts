import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { readModelSettings } from "../src/index.ts";

function folderWith(dotEnv: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), dotEnv);
  return folder;
}

const file =
  '\uFEFFOPENAI_API_KEY="from-file"\r\n# mine\r\nexport OPENAI_MODEL=small\r\nOPENAI_BASE_URL=\r\n';

it.each(["utf8", "utf16le"] as const)("reads .env in %s, under the environment", (encoding) => {
  const env = { OPENAI_MODEL: "large", OPENAI_API_MODE: "Chat_Completions" };
  expect(readModelSettings(env, folderWith(Buffer.from(file, encoding)))).toEqual({
    apiKey: "from-file",
    model: "large",
    mode: "chat_completions",
  });
});

it.each([
  [{}, "Set OPENAI_API_KEY"],
  [{ OPENAI_API_KEY: "k" }, "Set OPENAI_MODEL"],
  [{ OPENAI_API_KEY: "k", OPENAI_MODEL: "m", OPENAI_API_MODE: "chat" }, "OPENAI_API_MODE must be"],
  [{ OPENAI_BASE_URL: "localhost:8080" }, "OPENAI_BASE_URL must be"],
])("names what is wrong with %j", (env, message) => {
  expect(() => readModelSettings(env, scratchFolder())).toThrow(message);
});

it("does not pair the shell's key with a remote server that only .env names", () => {
  const env = { OPENAI_API_KEY: "from-shell", OPENAI_MODEL: "m" };
  const remote = "OPENAI_BASE_URL=https://models.invalid/v1\n";
  expect(() => readModelSettings(env, folderWith(remote))).toThrow("Set both there");
  expect(readModelSettings(env, folderWith(`${remote}OPENAI_API_KEY=theirs`)).apiKey).toBe("theirs");
  expect(readModelSettings(env, folderWith("OPENAI_BASE_URL=http://127.0.0.1:1/v1")).apiKey).toBe(
    "from-shell",
  );
});

const LOCAL = "http://localhost:11434/v1";
const withKey = (rest: string) => folderWith(`OPENAI_API_KEY=abc\nOPENAI_MODEL=m\n${rest}\n`);

it.each(["  ", "\t", "  # indented", "word", "export", "=", "A='open", "# it's", "A=1 # b=2", "\r"])(
  "reads the address after the line %j",
  (line) => expect(readModelSettings({}, withKey(`${line}\nOPENAI_BASE_URL=${LOCAL}`)).baseUrl).toBe(LOCAL),
);

it.each([
  `OPENAI_BASE_URL ${LOCAL}`,
  `set OPENAI_BASE_URL=${LOCAL}`,
  `$env:OPENAI_BASE_URL = "${LOCAL}"`,
  `openai_base_url=${LOCAL}`,
  `A="open\nOPENAI_BASE_URL=${LOCAL}\nB=closed"`,
  `OPENAI_BASE_URL=${LOCAL}\nOPENAI_BASE_URL=`,
])("does not fall to OpenAI where the address in %j is not set", (lines) => {
  expect(() => readModelSettings({}, withKey(lines))).toThrow(/\.env, line [34], names a server/);
});

it.each([`# OPENAI_BASE_URL=${LOCAL}`, 'OPENAI_BASE_URL="" # none', `AZURE_OPENAI_BASE_URL=${LOCAL}`])(
  "takes %j for no address",
  (line) => expect(readModelSettings({}, withKey(line)).baseUrl).toBeUndefined(),
);
