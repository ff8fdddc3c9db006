import { ownWords } from "./own-words.ts";
import { proseOf } from "./prose.ts";
import { type Sentence, sentences } from "./sentences.ts";
import { stem } from "./stem.ts";
import { words } from "./words.ts";

/** What a person typed in one turn. Each part is worked out when it is first asked for, and only once. */
export class Turn {
  readonly text: string;
  #own: string | undefined;
  #prose: string | undefined;
  #sentences: readonly Sentence[] | undefined;
  #words: readonly string[] | undefined;
  #stems: readonly string[] | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** The text, with spaces in place of code, logs, quotations and all else that the person did not write. */
  get own(): string {
    this.#own ??= ownWords(this.text);
    return this.#own;
  }

  /** `own`, less any pasted plan or agent's prompt, and with wrapped lines joined. Offsets are those of `text`. */
  get prose(): string {
    this.#prose ??= proseOf(this.own);
    return this.#prose;
  }

  /** The sentences of `prose`. */
  get sentences(): readonly Sentence[] {
    this.#sentences ??= sentences(this.prose);
    return this.#sentences;
  }

  /** The words of `prose`, in lower case. */
  get words(): readonly string[] {
    this.#words ??= words(this.prose);
    return this.#words;
  }

  /** The stem of each of `words`. */
  get stems(): readonly string[] {
    this.#stems ??= this.words.map(stem);
    return this.#stems;
  }

  /** The first characters alone, for a caller that must not pay for a long paste. A short turn is its own head. */
  head(characters: number): Turn {
    return this.text.length <= characters ? this : new Turn(this.text.slice(0, characters));
  }
}

const turns = new WeakMap<object, Turn>();

/** The person's turn in an exchange. Every caller that passes the same exchange shares one reading. */
export function readTurn(exchange: { readonly user: string }): Turn {
  const known = turns.get(exchange);
  if (known?.text === exchange.user) return known;
  const turn = new Turn(exchange.user);
  turns.set(exchange, turn);
  return turn;
}
