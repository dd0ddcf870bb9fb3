import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { commandLine, guardStandardOutput, isUserError, printable, ROOT } from "@class2048/common";
import { importTypeScript } from "@class2048/loader";
import { Command, CommanderError } from "commander";
import { COMMANDS } from "./command-table.ts";
import { optionsKeptByNpm } from "./npm-options.ts";

const WRONG_CALL = 2;

/** Only the command that was asked for is loaded. */
async function makeProgram(asked: string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const program = new Command("class2048").version(version).exitOverride();
  for (const { name, summary, file, isHidden } of COMMANDS) {
    const command = program.command(name, { hidden: isHidden }).description(summary);
    if (name !== asked[asked[0] === "help" ? 1 : 0]) continue;
    command.showHelpAfterError(`Run "${commandLine([name, "--help"])}" to see how it is used.`);
    const { define } = await importTypeScript<{ define: (command: Command) => void }>(
      pathToFileURL(join(ROOT, file)),
    );
    define(command);
  }
  return program;
}

guardStandardOutput();

async function run(): Promise<void> {
  // People who know npm write `pnpm grade -- --verbose`, and pnpm passes the dashes on.
  const typed = process.argv.slice(2).filter((word) => word !== "--");
  // A leading space keeps a board such as "- 2 / 2 -" from being read as an option.
  const words = typed.map((word) => word.replace(/^-[\s,]/, " $&"));
  const program = await makeProgram(words);
  const kept = program.commands.flatMap((command) => optionsKeptByNpm(command, words));
  await program.parseAsync([...words, ...kept], { from: "user" });
}

run().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else if (isUserError(error)) {
    console.error(printable(error.message));
    process.exitCode = WRONG_CALL;
  } else throw error;
});
