// The bin folder of the students' copy and of the autograder.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "@class2048/common";
import { importTypeScript } from "@class2048/loader";
import { prebuild } from "@class2048/loader/prebuild";
import { copyOf, type Files } from "./files.ts";
import { licencesOf } from "./licences.ts";

const MAIN = "tools/cli/src/main.ts";
const COMMAND_TABLE = "tools/cli/src/command-table.ts";
const ENGINE_FILES = "tools/sandbox/src/node/engine-files.ts";
const TOOL = "class2048.min.js";
const WASM = "bin/quickjs.wasm";

interface EngineFiles {
  wasm: Uint8Array;
  guestCode: string;
}

function importOwn<Exports>(path: string): Promise<Exports> {
  return importTypeScript(pathToFileURL(join(ROOT, path)));
}

/** A tool that has only the commands named, and runs on Node alone. */
export async function prebuiltTool(commandNames: string[]): Promise<Files> {
  const { COMMANDS } = await importOwn<{ COMMANDS: { name: string; file: string }[] }>(COMMAND_TABLE);
  const commands = COMMANDS.filter(({ name }) => commandNames.includes(name));
  const { readEngineFiles } = await importOwn<{ readEngineFiles: () => Promise<EngineFiles> }>(ENGINE_FILES);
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
