import { stripControls } from "@pcse/text";

/** Markup that is safe as it is. Everything else that goes into a page is escaped. */
export interface Html {
  readonly markup: string;
}

type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

export const trusted = (markup: string): Html => ({ markup });

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return trusted(parts.map((part, index) => part + render(contents[index])).join(""));
}

/** Our own sentence, in which backticks mark a command. */
export const withCommands = (sentence: string): Html =>
  html`${sentence.split("`").map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;

function render(content: Content): string {
  if (content === undefined || content === false) return "";
  if (typeof content === "object") return "markup" in content ? content.markup : content.map(render).join("");
  return stripControls(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? "");
}
