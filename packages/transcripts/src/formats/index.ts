import type { Format } from "../format.ts";
import { aider } from "./aider/index.ts";
import { api } from "./api/index.ts";
import { chatgpt } from "./chatgpt/index.ts";
import { claudeAi } from "./claude-ai/index.ts";
import { claudeCode } from "./claude-code/index.ts";
import { cline } from "./cline/index.ts";
import { codex } from "./codex/index.ts";
import { copilotCli } from "./copilot-cli/index.ts";
import { cursor } from "./cursor/index.ts";
import { geminiCli } from "./gemini-cli/index.ts";
import { goose } from "./goose/index.ts";
import { openWebui } from "./open-webui/index.ts";
import { opencode } from "./opencode/index.ts";
import { otel } from "./otel/index.ts";
import { pcse } from "./pcse/index.ts";
import { pi } from "./pi/index.ts";
import { qwenCode } from "./qwen-code/index.ts";
import { sharegpt } from "./sharegpt/index.ts";
import { specstory } from "./specstory/index.ts";
import { vscodeCopilotChat } from "./vscode-copilot-chat/index.ts";

/** Every format. Of two that recognise as many of a file's records, the earlier reads it. */
export const FORMATS: readonly Format[] = [
  pcse,
  qwenCode,
  cline,
  claudeCode,
  geminiCli,
  opencode,
  cursor,
  copilotCli,
  vscodeCopilotChat,
  pi,
  goose,
  aider,
  specstory,
  openWebui,
  chatgpt,
  claudeAi,
  sharegpt,
  otel,
  api,
  codex,
];
