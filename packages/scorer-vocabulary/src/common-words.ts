// What has the look of a term and belongs to nobody.

const POINTING = `it this that these those which what there here they them he she i we you one all each both and but so
  such something anything everything 这 那 它 这个 那个 这些 那些 这样 那样 它们 这里 你的 我的 这句话 这句`;

const EMPHASIS = `a an the no not yes ok okay do don dont does did is are was be to of in on or if as at by for with from
  only never always must should can cannot will very really any every none new old now next then first last before
  after stop wait please why how when where who same more less just also still use add fix run read test tests done
  true false null note todo fixme error warn warning info debug pass fail failed high medium low get post put patch
  delete select head main master plan file files code name type status
  full clean create exists active idle your`;

const ACRONYMS = `ai api ascii asap aws btw cd ci cli cors cpu crud css csv db dns dom e2e eof faq fyi gb gif gpt gpu gui
  html http https id ide imo io ip jpg js json jsonl jsx jwt kb lgtm llm lol mb mcp md mit ml mvp npm orm os pdf php
  png pr qa ram readme repl rest sdk seo sha sql ssh ssl svg tcp tdd tldr tls toml ts tsx tty tui ui uk uri url us usa
  utc utf uuid ux vm vs wip wtf xml yaml am pm tv app diy omg ttl otp pii loc hr`;

const PRODUCTS = `github gitlab javascript typescript youtube linkedin iphone ipad powershell wordpress devops`;

const COMPOUNDS = `built-in case-insensitive case-sensitive command-line copy-paste cross-platform double-check e-mail
  end-to-end follow-up front-end back-end hard-coded high-level in-depth in-memory in-place long-running long-term
  low-level non-empty one-off one-time open-source read-only real-time self-contained short-term step-by-step
  third-party top-level trade-off up-to-date user-facing user-friendly well-known pre-existing`;

const COMMON = new Set([POINTING, EMPHASIS, ACRONYMS, PRODUCTS, COMPOUNDS].join(" ").split(/\s+/));
const PRONOUN_INSIDE = /\b(?:it|this|that|which|you|we|they)\b/;
/** "P1", "V2", "H3": a label in a list. */
const NUMBERED = /^[a-z]\d+$/;

export function isCommon(term: string): boolean {
  const key = term.toLowerCase();
  if (COMMON.has(key) || (key.endsWith("s") && COMMON.has(key.slice(0, -1)))) return true;
  return key.length < 2 || NUMBERED.test(key) || PRONOUN_INSIDE.test(key) || key.startsWith("re-");
}
