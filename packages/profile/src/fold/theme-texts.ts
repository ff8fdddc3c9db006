// Model-written. The names are those of the sentence network's themes. Each routine opens with its occasion, and
// so a briefing gives it as it is.

const TEXTS = {
  rule: {
    "ask-before-git": "Don't commit, push or merge until I ask for it",
    "ask-questions": "When something is unclear, ask me before you start",
    "check-sources": "Check the documentation or the source instead of guessing",
    "discuss-first": "When I ask a question or want a plan, answer first, and change no code until I agree",
    "do-it-yourself": "Run commands yourself instead of handing the steps to me",
    "few-comments": "Don't add comments that only repeat the code",
    "fix-all-findings": "When a review finds problems, fix all of them, the minor ones too",
    "fix-failing-tests": "Get every test to pass by fixing the cause, and never by skipping or weakening it",
    "follow-patterns": "Look at how similar things are done in the project, and do it the same way",
    "keep-going": "Finish the whole task without stopping for confirmation between steps",
    "keep-out-of-git": "Keep plans, notes and scratch files out of version control",
    "keep-simple": "Choose the simplest solution that works, with no more code than it needs",
    "link-issue": "Name the related issue in each commit message and PR description",
    "long-term": "Prefer the solution that stays maintainable to the quick one",
    "new-branch": "Make each change on a branch of its own, not on the main branch",
    "no-fallbacks": "Let errors show instead of hiding them behind a fallback",
    "no-hardcoding": "Put values in constants or configuration instead of hard-coding them",
    "no-mocks": "Test with real services and data, not with mocks",
    "prior-art": "Before you design something, look at how well-run projects solve it",
    "push-back": "Say so when you disagree with me, and give your reasons",
    reuse: "Look for existing code or a library before writing your own, and don't duplicate logic",
    "root-cause": "Find and fix the root cause, not the symptom",
    "short-docs": "Keep documentation short",
    "small-commits": "Don't mix unrelated changes in one commit or PR",
    "stay-in-scope": "Change only what I asked for",
    "strict-types": "Use precise types, and don't cast your way around them",
    subagents: "Hand large pieces of work to subagents",
    "test-first": "Write a failing test first, then make it pass",
    "useful-tests": "Write only tests that check real behaviour, and none that repeats another",
  },
  routine: {
    "add-logging": "When the cause of a bug is unclear, add logging to find it",
    "add-tests": "When you fix a bug or add behaviour, add tests for it",
    "bump-version": "After a change that users would notice, raise the version number",
    changelog: "After a change that users would notice, add a changelog entry or a changeset",
    "file-issues": "When follow-up work or a side bug comes up, record it in the issue tracker",
    "other-places": "After a fix, check the rest of the code for the same problem",
    recommend: "When there are options, say which one you recommend and why",
    "record-lessons": "When we settle something or learn a lesson, write it down in the project's notes",
    "remove-unused": "After a change, remove the code that it leaves unused",
    "run-checks": "Before you call work done, run the tests, the linter and the build, and fix what fails",
    "self-review": "Before you call work done, review your changes for bugs and regressions",
    "tidy-up": "When work is finished, delete the plans and temporary files that it needed",
    "track-plan":
      "When you finish a task, mark it as done in the plan or task list, and keep the rest up to date",
    "try-it": "Before you call a change done, check that it works by really running it",
    "update-docs": "After a change, bring the README and the docs in line with it",
  },
  chore: {
    "how-to-try": "After a change, give me the command or the steps to try it",
    "review-comments": "When a PR gets review comments, fix those that are right, and answer each",
    "sync-branch": "Before you start on a branch, bring it up to date with the one that it came from",
    "watch-ci": "When a PR is open, watch its CI checks, and fix what fails",
    "whats-next": "When you finish a step, say what is left and what comes next",
  },
};

const themesOf = (texts: Record<string, string>, kind: "rule" | "routine", clarity: number) =>
  Object.entries(texts).map(([theme, text]) => [theme, { text, kind, clarity }] as const);

/** What is proposed where remarks share a theme, but none of them would do as an instruction. */
export const THEMES: ReadonlyMap<string, { text: string; kind: "rule" | "routine"; clarity: number }> =
  new Map([
    ...themesOf(TEXTS.rule, "rule", 0.8),
    ...themesOf(TEXTS.routine, "routine", 0.8),
    // People ask for these whenever the occasion comes, and seldom mean them to be done unasked.
    ...themesOf(TEXTS.chore, "routine", 0.2),
  ]);
