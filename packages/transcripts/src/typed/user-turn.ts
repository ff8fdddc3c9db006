import { withoutBanners } from "./banners.ts";
import { isContext, isNotice } from "./notices.ts";
import { withoutPreamble } from "./preamble.ts";
import { withoutOuterRules } from "./rule-lines.ts";
import { isHarnessElement, namesNotice } from "./tags.ts";
import { withoutWrappers } from "./wrappers.ts";

/** What a message in the user's role comes to. */
export type UserTurn =
  | { kind: "typed"; text: string }
  /** A `notice` sets the model to work with nobody asking. `context` only informs another turn. */
  | { kind: "notice" | "context" };

/** What the person typed in a message, whichever tool recorded it and whichever app or plug-in wrapped it. */
export function readUserTurn(message: string): UserTurn {
  const whole = message.trim();
  if (isContext(whole)) return { kind: "context" };
  // A banner may open as a notice does, and yet have a request below it.
  const unbannered = withoutBanners(whole);
  if (isNotice(unbannered)) return { kind: "notice" };
  const { text: unwrapped, wrappers } = withoutWrappers(whole);
  const bare = withoutBanners(unwrapped);
  const text = withoutPreamble(wrappers.length > 0 ? withoutOuterRules(bare) : bare);
  if (text === "") {
    const isHarness = wrappers.every((wrapper) => isHarnessElement(wrapper) && !namesNotice(wrapper.name));
    return { kind: isHarness && unwrapped === "" ? "context" : "notice" };
  }
  if (text === whole) return { kind: "typed", text };
  if (isContext(text)) return { kind: "context" };
  return isNotice(text) ? { kind: "notice" } : { kind: "typed", text };
}
