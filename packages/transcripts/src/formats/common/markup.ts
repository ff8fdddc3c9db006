// Searches with indexOf, since a lazy regex is quadratic on text with many openings and no end.

/** Removes each span from `open` to the next `close`. An opening that is never closed stays. */
export function withoutSpans(text: string, open: string, close: string): string {
  let kept = "";
  let from = 0;
  for (;;) {
    const start = text.indexOf(open, from);
    const end = start === -1 ? -1 : text.indexOf(close, start + open.length);
    if (end === -1) return kept + text.slice(from);
    kept += text.slice(from, start);
    from = end + close.length;
  }
}

export function withoutElements(text: string, names: readonly string[]): string {
  return names.reduce((rest, name) => withoutSpans(rest, `<${name}>`, `</${name}>`), text);
}

/** What lies between an element's first opening tag and its last closing tag. */
export function insideElement(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = text.lastIndexOf(`</${name}>`);
  return start === -1 || end < start ? undefined : text.slice(start + name.length + 2, end);
}

/** The name of the tag with which a text starts. */
export const leadingTag = (text: string): string | undefined => /^\s*<([\w-]+)[\s>]/.exec(text)?.[1];
