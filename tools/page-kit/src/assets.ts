// For Node, which puts a page together.
import { readdirSync, readFileSync } from "node:fs";

function sheetsIn(folder: URL): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".css"))
    .sort()
    .map((name) => readFileSync(new URL(name, folder), "utf8"));
}

/** The shared style sheets, and then those in a page's own folder, whose URL ends in a slash. */
export function readStyles(own: URL): string {
  return [new URL("./styles/", import.meta.url), own].flatMap(sheetsIn).join("\n");
}

export function readIcon(): string {
  return readFileSync(new URL("./icon.svg", import.meta.url), "utf8");
}
