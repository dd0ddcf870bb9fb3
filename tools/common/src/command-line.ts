import { InvalidArgumentError, Option } from "commander";
import { IS_INSTALLED, isOwnScript } from "./paths.ts";

const PLAIN_WORD = /^[\w./:-]+$/;

/** Whether we were started by `npm run`. */
export function isNpmScript(): boolean {
  return isOwnScript() && /\bnpm-cli\.js$/.test(process.env.npm_execpath ?? "");
}

/** A command for the user to paste, started the way that they started this one. */
export function commandLine([name, ...rest]: string[]): string {
  // npm keeps any option that does not come after "--".
  const separator = isNpmScript() && rest.length > 0 ? ["--"] : [];
  return [launcher(), name, ...separator, ...rest.map(quote)].join(" ");
}

/** A command for a students' copy, however and wherever we were started. */
export function studentsCommandLine([name, ...rest]: string[]): string {
  return ["npm run", name, "--", ...rest.map(quote)].join(" ");
}

function launcher(): string {
  const { npm_execpath = "", npm_command } = process.env;
  // PowerShell blocks npm and npx by default, but not npm.cmd and npx.cmd.
  const ending = process.platform === "win32" ? ".cmd" : "";
  if (isNpmScript()) return `npm${ending} run`;
  if (IS_INSTALLED) return npm_command === "exec" ? `npx${ending} class2048` : "class2048";
  return npm_execpath.includes("_npx") ? `npx${ending} --yes pnpm@10.34.9` : "pnpm";
}

/** Quotes a word so that the platform's shells all read it back. */
function quote(word: string): string {
  if (process.platform === "win32") return quoteForWindows(word);
  if (PLAIN_WORD.test(word)) return word;
  return /[$`"!\\]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** For cmd.exe, PowerShell and Git Bash. Single quotes are no quotes to cmd.exe. */
function quoteForWindows(typed: string): string {
  // Node takes either slash, also in \\server\share, and only this one is plain text in every shell.
  const word = typed.replaceAll("\\", "/");
  if (PLAIN_WORD.test(word)) return word;
  if (!/\$[^/ ]/.test(word)) return `"${word}"`;
  // A quote that closes after the $ keeps it from naming a variable. PowerShell joins the pieces only if
  // the first is bare.
  return word.replace(/^(?![\w./])/, "./").replace(/[^\w./:-]+/g, '"$&"');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const value = Number(text);
    if (/^\s*-?\d+\s*$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function fromOption(): Option {
  return new Option(
    "--from <path>",
    "use the code in another copy, or in one submission: a file, a folder or a zip",
  );
}

export function seedOption(): Option {
  return new Option("--seed <number>", "the same seed gives the same random numbers").argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );
}

export function sizeOption(): Option {
  return new Option("--size <number>", "the board's width, 2 to 8").argParser(wholeNumber(2, 8)).default(4);
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
