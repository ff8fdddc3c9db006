/** The words of a list that is written with white space between them. */
export const wordList = (text: string): string[] => text.trim().split(/\s+/);

/** A group that matches any of the phrases. Each is a pattern; the list is written with ", " between them. */
export const anyOf = (phrases: string): string => `(?:${phrases.trim().split(/,\s+/).join("|")})`;

/** Matches one of the English phrases, as whole words, or one of the Chinese ones. */
export function containing(english: string, chinese?: string): RegExp {
  return new RegExp(`\\b${anyOf(english)}\\b${chinese ? `|${anyOf(chinese)}` : ""}`, "i");
}

/** As `containing`, but only at the start. */
export function opening(english: string, chinese?: string): RegExp {
  return new RegExp(`^(?:${anyOf(english)}\\b${chinese ? `|${anyOf(chinese)}` : ""})`, "i");
}
