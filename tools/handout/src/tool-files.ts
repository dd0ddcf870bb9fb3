// What the students' copy and the autograder have in common.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Files, ROOT, readTextFile } from "@class2048/common";
import {
  CONFIG_FILE,
  FIXTURES_FOLDER,
  findConfig,
  fixtureFiles,
  loadSettings,
  publicText,
  type SettingsOptions,
} from "@class2048/grader";
import { type Settings, writeConfig } from "@class2048/grader/core";
import { importTypeScript } from "@class2048/loader";
import { prebuild } from "@class2048/loader/prebuild";
import { readEngineFiles } from "@class2048/sandbox";
import { copyOf } from "./files.ts";
import { licencesOf } from "./licences.ts";

const MAIN = "tools/cli/src/main.ts";
const COMMAND_TABLE = "tools/cli/src/command-table.ts";
const ENGINE_FILES = "tools/sandbox/src/node/engine-files.ts";
const TOOL = "class2048.min.js";
const WASM = "bin/quickjs.wasm";

/** The bin folder: a tool that has only the commands named, and runs on Node alone. */
async function prebuiltTool(commandNames: string[]): Promise<Files> {
  const { COMMANDS } = await importTypeScript<{ COMMANDS: { name: string; file: string }[] }>(
    pathToFileURL(join(ROOT, COMMAND_TABLE)),
  );
  const commands = COMMANDS.filter(({ name }) => commandNames.includes(name));
  const { wasm, guestCode } = await readEngineFiles();

  const { code, libraryFiles } = await prebuild([MAIN, ...commands.map(({ file }) => file)], {
    [COMMAND_TABLE]: `export const COMMANDS = ${JSON.stringify(commands)};`,
    [ENGINE_FILES]: `
      import { readFileSync } from "node:fs";
      import { ROOT } from "@class2048/common";
      export async function readEngineFiles() {
        return { wasm: readFileSync(ROOT + "/${WASM}"), guestCode: ${JSON.stringify(guestCode)} };
      }`,
  });
  return {
    ...copyOf(["bin/check-node.js"]),
    "bin/class2048.js": `#!/usr/bin/env node\nimport "./check-node.js";\n\nimport("./${TOOL}");\n`,
    [`bin/${TOOL}`]: code,
    [WASM]: wasm,
    "bin/LICENSES.txt": licencesOf(libraryFiles),
  };
}

/** Copies the fixture files of one folder to another. */
export function fixturesIn(folder: string, target: string, edit: (text: string) => string = String): Files {
  return Object.fromEntries(
    fixtureFiles(folder)
      .map((name) => [`${target}/${name.replaceAll("\\", "/")}`, edit(readTextFile(join(folder, name)))])
      .filter(([, text]) => text !== ""),
  );
}

/** A file that speaks of the hidden boards is written anew, so that no line or comment about them is left. */
function publicConfig(path: string, settings: Settings): string {
  const text = readTextFile(path);
  return /hidden/i.test(text) ? writeConfig(settings) : text;
}

/** The tool with some of its commands, the public boards and the instructor's config file. */
export async function toolFiles(commandNames: string[], options: SettingsOptions): Promise<Files> {
  const config = findConfig(options.config);
  const settings = loadSettings(options);
  return {
    ...copyOf(["LICENSE"]),
    ...(await prebuiltTool(commandNames)),
    ...fixturesIn(FIXTURES_FOLDER, "fixtures/boards", (text) => publicText(text, settings)),
    ...(config && { [CONFIG_FILE]: publicConfig(config, settings) }),
  };
}
