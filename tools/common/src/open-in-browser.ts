import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer.exe", darwin: "open" };

/** If this fails, the file's path is in the terminal. */
export function openInBrowser(path: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [path], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
