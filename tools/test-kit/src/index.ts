export { writeFiles } from "@class2048/common";
export * from "./run.ts";
export * from "./workspaces.ts";
