export { workbenchPage } from "./build/workbench-page.ts";
