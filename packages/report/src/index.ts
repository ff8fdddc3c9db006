export { type ReportOptions, renderReport } from "./render.ts";
