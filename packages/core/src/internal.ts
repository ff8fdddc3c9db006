// Shared by PCSE's own packages. Not public: it may change in any release.
export { catchUp } from "./agents/catch-up.ts";
export { describeImpact } from "./agents/describe-impact.ts";
export { type Diagnosis, diagnose } from "./agents/diagnose.ts";
export { draftBriefing } from "./agents/draft-briefing.ts";
export { type Conversation, startConversation, type Turn } from "./apps/conversation.ts";
export { holdsCases, readCases } from "./learning/case-file.ts";
export { corpusBaseline, fitHistoryBaseline, readBaseline } from "./measure/baselines.ts";
export { toScores } from "./measure/dimension.ts";
export { nameOf } from "./measure/intake.ts";
export { readJsonFile } from "./measure/json-file.ts";
export { type LayerInput, type LayerInputs, readScores, readVectors } from "./measure/layers.ts";
export { listSessions } from "./measure/list-sessions.ts";
export { repeatedItems } from "./measure/repeated.ts";
export { loadScorer } from "./measure/scorers.ts";
export { verifyFile } from "./measure/verify-file.ts";
export { readConfig } from "./memory/config.ts";
export { storedDecisions } from "./memory/location.ts";
export { type Accuracy, type Evaluation, evaluate, train } from "./models/index.ts";
