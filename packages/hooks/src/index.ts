export { pcseHome } from "./home.ts";
export { inspectTool, type ToolStatus } from "./settings/inspect.ts";
export { planInstall, planUninstall, type SettingsChange } from "./settings/install.ts";
export { TOOLS, type Tool } from "./tool.ts";
