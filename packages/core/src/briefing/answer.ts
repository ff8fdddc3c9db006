import { createModel, type Message, type Model, type ModelRequest, readModelSettings } from "@pcse/llm";
import type { CompiledPrompt, PromptOptions } from "./compile.ts";

export interface AnswerOptions extends PromptOptions, Pick<ModelRequest, "onText" | "signal"> {
  /** By default, the one that the `OPENAI_` variables name. */
  model?: Model | undefined;
  /** The conversation so far, oldest first. */
  history?: readonly Message[] | undefined;
}

export interface Answer extends CompiledPrompt {
  /** The model's reply. */
  text: string;
}

export function createAnswerer(
  compilePrompt: (userId: string, query: string, options: PromptOptions) => Promise<CompiledPrompt>,
): (userId: string, query: string, options?: AnswerOptions) => Promise<Answer> {
  // One model serves every call, so that it finds out only once which API its server has.
  let defaultModel: Model | undefined;
  const fallback = (): Model => {
    if (!defaultModel) {
      defaultModel = createModel(readModelSettings());
      // The caller did not choose the server, and may not know what the environment names.
      console.warn(
        `pcse sends messages and their briefing to ${defaultModel.server} (model ${defaultModel.name}).`,
      );
    }
    return defaultModel;
  };
  return async (userId, query, { project, budget, history = [], model, onText, signal } = {}) => {
    const compiled = await compilePrompt(userId, query, { project, budget });
    const messages = [...history, { role: "user" as const, content: query }];
    const request = { instructions: compiled.briefing, messages, onText, signal };
    return { ...compiled, text: await (model ?? fallback()).reply(request) };
  };
}
