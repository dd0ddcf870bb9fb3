import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readTextFile, UserError } from "@class2048/common";

const LIBRARY_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function licenceOf(folder: string): string {
  const { name, version } = JSON.parse(readTextFile(join(folder, "package.json")));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new UserError(`"${folder}" has no licence file, so it cannot be handed out.`);
  const texts = files.sort().map((file) => readTextFile(join(folder, file)).trim());
  return [`==== ${name} ${version} ====`, ...texts].join("\n\n");
}

/** The licence of each library that one of these files belongs to. */
export function licencesOf(libraryFiles: string[]): string {
  const folders = new Set(libraryFiles.map((path) => path.match(LIBRARY_FOLDER)?.[0] ?? path));
  const licences = [...new Set([...folders].map(licenceOf))].sort();
  return `${["class2048 includes these libraries.", ...licences].join("\n\n")}\n`;
}
