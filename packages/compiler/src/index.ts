export type { Briefing, BriefingLine, CompileOptions, Finding } from "./briefing.ts";
export { type Compiler, createCompiler } from "./compiler.ts";
