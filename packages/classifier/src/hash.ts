// FNV-1a and a murmur-style mix, cut to 30 bits so that every key is a small integer to the engine.
export const HASH_START = 0x811c9dc5 | 0;

export const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

export const hashEnd = (hash: number): number => (hash ^ (hash >>> 15)) & 0x3fffffff;

export function hashText(text: string): number {
  let hash = HASH_START;
  for (let index = 0; index < text.length; index++) hash = hashStep(hash, text.charCodeAt(index));
  return hashEnd(hash);
}

/** The key of an ordered pair of keys. */
export function pair(first: number, second: number): number {
  return hashEnd(Math.imul(Math.imul(first, 0x9e3779b1) ^ second ^ (first >>> 13), 0x85ebca6b));
}
