export { type PreparedBriefing, type PreparedBriefings, writeBriefings } from "./briefings.ts";
export { pcseHome } from "./home.ts";
export { withMarkedBlock } from "./marked-block.ts";
export { TOOLS, type Tool } from "./tool.ts";
