export { preparedBriefing } from "./briefings.ts";
export { pcseHome } from "./home.ts";
export { type MarkedFile, openMarkedFile } from "./marked-file.ts";
export { writeWithholding } from "./session/withholding.ts";
export { inspectTool, type ToolStatus } from "./settings/inspect.ts";
export { planInstall, planUninstall, type SettingsChange } from "./settings/install.ts";
export { TOOLS, type Tool } from "./tool.ts";
