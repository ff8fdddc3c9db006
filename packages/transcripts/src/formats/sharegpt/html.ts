/** The browser extension saved replies as the page showed them. */
const RENDERED = /^\s*<(div class="[^"<>]*markdown|p>)/;

const CODE_BLOCK_EDGE = /<\/?pre\b[^<>]*>/g;
const INLINE_CODE_EDGE = /<\/?code>/g;
const LINE_END = /<br ?\/?>|<\/(li|tr)>/g;
const PARAGRAPH_END = /<\/(p|h[1-6]|ol|ul|table|blockquote)>/g;
const TAG = /<\/?[a-z][^<>]*>/g;
const ENTITY = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w{2,4}));/gi;
const NAMED = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));

function decode(entity: string, decimal?: string, hex?: string, name?: string): string {
  if (name) return NAMED.get(name) ?? entity;
  return String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16));
}

const prose = (html: string): string =>
  html.replace(INLINE_CODE_EDGE, "`").replace(LINE_END, "\n").replace(PARAGRAPH_END, "\n\n").replace(TAG, "");

/** A code block's toolbar comes before its code. */
const code = (html: string): string =>
  `\`\`\`\n${html
    .slice(Math.max(0, html.indexOf("<code")))
    .replace(TAG, "")
    .trimEnd()}\n\`\`\`\n\n`;

/** Rendered HTML as text, with its code fenced. Anything else is left as it is. */
export function fromHtml(value: string): string {
  if (!RENDERED.test(value) || !value.trimEnd().endsWith(">")) return value;
  const pieces = value.split(CODE_BLOCK_EDGE).map((piece, index) => (index % 2 ? code(piece) : prose(piece)));
  return pieces.join("").replace(ENTITY, decode);
}
