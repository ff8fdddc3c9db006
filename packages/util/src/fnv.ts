// The engine has many kinds of string, and would look the method up anew for each character.
const { charCodeAt } = String.prototype;

/** FNV-1a of a text's UTF-16 code units, as a signed 32-bit integer. `before` is the hash of what comes before it. */
export function fnv1a(text: string, before = 0x811c9dc5 | 0): number {
  let hash = before;
  for (let at = 0, { length } = text; at < length; at++)
    hash = Math.imul(hash ^ charCodeAt.call(text, at), 0x01000193);
  return hash;
}
