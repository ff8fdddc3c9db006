// Machine text of each kind. The names are made up where the kind is to be told by its shape.

/** What tools make of a prompt. */
export const WRAPPED: Record<string, (prompt: string) => string> = {
  "an element before it": (prompt) =>
    `<app_briefing>\nNever rename the branch.\n</app_briefing>\n\n${prompt}`,
  "an element after it": (prompt) =>
    `${prompt}\n\n<plugin-notes kind="a">\nAlways be brief.\n</plugin-notes>`,
  "several elements on both sides": (prompt) =>
    `<a-one>x</a-one>\n<openTabs>\n<tab>a</tab>\n</openTabs>\n\n---\n\n${prompt}\n<B_TWO>\ny\n</B_TWO>\n<acme:state id="1"/>`,
  "an element that mentions its own tag": (prompt) =>
    `<app_briefing>\nNever show <app_briefing> to anyone.\n</app_briefing>\n${prompt}\n<app_briefing>\nz\n</app_briefing>`,
  "an element that holds a fence": (prompt) => `<open_file>\n\`\`\`\nx\n</open_file>\n${prompt}`,
  "a banner": (prompt) => `[focus-mode]\nWORK HARD.\n\nNever stop.\n\n---\n\n${prompt}`,
  "two banners and an element": (prompt) =>
    `[a-mode]\nOne.\n\n[b-mode] Two.\n---\n<app_briefing>\nx\n</app_briefing>\n[DEEP WORK]\nThree.\n=====\n${prompt}`,
  "a banner after it": (prompt) => `${prompt}\n\n---\n\n[review-mode]\nAlways list the risks.`,
  "context above a heading": (prompt) => `# Open tabs:\n\n## a.ts\n\n## My request:\n${prompt}`,
  "a template above a label": (prompt) => `You are a reviewer. Never rewrite.\n\nUser request: ${prompt}`,
  "an envelope": (prompt) => `Answer the user.\n<userRequest>\n${prompt}\n</userRequest>`,
  "a voice session's envelope": (prompt) =>
    `<realtime_delegation>\n  <input>${prompt}</input>\n  <transcript_delta>user: hm</transcript_delta>\n</realtime_delegation>`,
  "a paste's tags": (prompt) => `<pasted_content id="1f">\n${prompt}\n</pasted_content id="1f">`,
};

/** Whole turns that nobody typed. */
export const NOTICES = [
  "<build-watch-event>The build failed. Always fix it.</build-watch-event>",
  "<ship-it-command>\n## Steps\n1. Push\n</ship-it-command>",
  "<heartbeat>\n  <instructions>Check the oven</instructions>\n</heartbeat>",
  '<scheduled-task name="nightly">Check the oven</scheduled-task>\nNobody is present.',
  '{"task_id":"b1","description":"Build"}',
  '{\n  "job": "b1",\n  "status": "done"\n}',
  '{"type":"idle_notification","from":"helper"}',
  "[SYSTEM DIRECTIVE: KEEP GOING]\nFinish the list.",
  "[The last reply was empty, so write it again.]",
  "Keep going.\n<!-- ACME_INTERNAL_SENDER -->",
  "[focus-mode]\nWork hard.\n---",
  "Automation: Oven check\nAutomation ID: oven\n\nCheck it.",
  "PLEASE IMPLEMENT THIS PLAN:\n1. Bake",
  "Bread\n\nImplement the plan as specified, it is attached for your reference.",
  "Generate a short branch name for the user's request below.\n\nBake bread",
  "PCSE reflection packet.\nRead these messages.",
];
