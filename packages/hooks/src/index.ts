export { type PreparedBriefing, type PreparedBriefings, readBriefings, writeBriefings } from "./briefings.ts";
export { pcseHome } from "./home.ts";
export { withMarkedBlock } from "./marked-block.ts";
export { inspectTool, type ToolStatus } from "./settings/inspect.ts";
export { planInstall, planUninstall, type SettingsChange } from "./settings/install.ts";
export { openTextFile, type TextFile } from "./settings/text-file.ts";
export { TOOLS, type Tool } from "./tool.ts";
