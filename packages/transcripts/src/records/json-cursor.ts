import { hold, type Scanner } from "./scanner.ts";
import {
  afterBlanks,
  BACKSLASH,
  CLOSE_LIST,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
} from "./syntax.ts";

/** Text as JSON writes it when it needs no escape. */
export const literal = (text: string): Buffer => Buffer.from(JSON.stringify(text));

/** The start of such a text. */
export const opening = (text: string): Buffer => literal(text).subarray(0, -1);

/**
 * Walks JSON bytes without building values or checking the ones that it passes over. It always moves
 * forward, so it ends on any input.
 */
export class JsonCursor {
  readonly #bytes: Buffer;
  readonly #scanner: Scanner;
  readonly #end: number;
  #index = 0;
  #key = 0;
  #keyLength = 0;

  /** It is good until the next cursor is made, or the next record parsed. */
  constructor(source: Buffer, start: number, end: number) {
    const { bytes, scanner } = hold(source, start, end);
    this.#bytes = bytes;
    this.#scanner = scanner;
    this.#end = end - start;
  }

  enterObject(): boolean {
    return this.#take(OPEN_OBJECT);
  }

  enterList(): boolean {
    return this.#take(OPEN_LIST);
  }

  endsLikeObject(): boolean {
    return this.#bytes[this.#end - 1] === CLOSE_OBJECT;
  }

  leaveObject(): boolean {
    return this.#take(CLOSE_OBJECT);
  }

  leaveList(): boolean {
    return this.#take(CLOSE_LIST);
  }

  /** Moves to the value of the object's next member, if it has one. */
  nextMember(): boolean {
    this.#take(COMMA);
    if (!this.atString()) return false;
    this.#key = this.#index;
    this.#index = this.#scanner.afterString(this.#index, this.#end);
    this.#keyLength = this.#index - this.#key;
    return this.#take(COLON);
  }

  /** Moves into the list's next element, if that is an object. */
  nextObject(): boolean {
    this.#take(COMMA);
    return this.enterObject();
  }

  atString(): boolean {
    return this.#index < this.#end && this.#bytes[this.#index] === QUOTE;
  }

  keyIs(text: Buffer): boolean {
    return this.#keyLength === text.length && this.#matched(text, this.#key) === text.length;
  }

  valueIs(text: Buffer): boolean {
    return this.#matched(text, this.#index) === text.length;
  }

  /** Whether the value surely does not begin so. An escape might stand for anything. */
  valueIsNot(text: Buffer): boolean {
    const length = this.#matched(text, this.#index);
    return length < text.length && this.#bytes[this.#index + length] !== BACKSLASH;
  }

  skipValue(): void {
    this.#index = this.#scanner.afterValue(this.#index, this.#end);
  }

  #take(byte: number): boolean {
    if (this.#index >= this.#end || this.#bytes[this.#index] !== byte) {
      this.#index = afterBlanks(this.#bytes, this.#index, this.#end);
      if (this.#index >= this.#end || this.#bytes[this.#index] !== byte) return false;
    }
    this.#index = afterBlanks(this.#bytes, this.#index + 1, this.#end);
    return true;
  }

  #matched(text: Buffer, start: number): number {
    let length = 0;
    while (length < text.length && this.#bytes[start + length] === text[length]) length++;
    return length;
  }
}
