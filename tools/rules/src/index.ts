export * from "./cells.ts";
export * from "./groups.ts";
export * from "./lab-rules.ts";
export * from "./lines.ts";
export * from "./moves.ts";
export * from "./rubrics.ts";
export * from "./rules.ts";
export * from "./target-of.ts";
