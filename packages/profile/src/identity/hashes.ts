import { hash } from "node:crypto";

const ID_LENGTH = 8;

/** 64 bits of SHA-256: what is stored in place of a text that must be found again, but not kept. */
export const digest = (text: string): string => hash("sha256", text).slice(0, 16);

/** An item is named after one of its wordings, so an old id finds the item that now holds that wording. */
export const idOf = (wording: string): string => wording.slice(0, ID_LENGTH);

/** A preference is known by its code, however it was worded. */
export const codeWording = (code: string): string => digest(`code ${code}`);
