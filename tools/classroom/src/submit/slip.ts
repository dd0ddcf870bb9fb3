import { join } from "node:path";
import {
  commandLine,
  DATA_FOLDER,
  oneLine,
  parseJson,
  readTextFile,
  UserError,
  unlessThrown,
  writeAtomically,
} from "@class2048/common";
import type { Workspace } from "@class2048/grader";
import type { Group } from "@class2048/rules";
import * as v from "valibot";
import { DEFAULT_PORT, groupIdOf, readCode } from "./protocol.ts";

/** What is printed on a group's slip, and the ticket from its last receipt. */
export type Slip = v.InferOutput<typeof SLIP> & { ticket?: string };

function example(): string {
  return `Copy the line on your slip. It looks like: ${commandLine(["submit", "192.168.1.20:2048", "4-KXQ7-M2PD"])}`;
}

function readAddress(typed: string): string | undefined {
  const text = typed.includes("://") ? typed : `http://${typed}`;
  const looksLikeOne = /[.:]|^localhost$/i.test(typed);
  if (!looksLikeOne || !URL.canParse(text) || !/^https?:/i.test(text)) return undefined;
  const url = new URL(text);
  if (url.protocol === "http:" && !/:\d+(\/|$)/.test(typed)) url.port = String(DEFAULT_PORT);
  return url.origin;
}

/** The address and the code may come in either order, and either may be left out. */
function readTyped(words: string[]): Partial<Slip> {
  const address = words.map(readAddress).find(Boolean);
  const rest = words.filter((word) => address === undefined || readAddress(word) !== address).join(" ");
  const code = readCode(rest);
  if (rest && !code) throw new UserError(`"${oneLine(rest)}" is not an address or a code. ${example()}`);
  return { address, code };
}

/** Fills in what was not typed from the remembered slips, newest first. `here` is the group whose folder we are in. */
export function chooseSlip(words: string[], remembered: Slip[], here: Group | undefined): Slip {
  const typed = readTyped(words);
  const isOurs = (code: string): boolean => !here || groupIdOf(code) === here.id;
  const code = typed.code ?? remembered.find((slip) => isOurs(slip.code))?.code;
  const address = typed.address ?? remembered[0]?.address;
  if (!address || !code) {
    const missing = address
      ? "your team's code"
      : `the classroom's address${code ? "" : " and your team's code"}`;
    throw new UserError(`The first hand-in needs ${missing}. ${example()}`);
  }
  if (!isOurs(code)) {
    throw new UserError(
      `That code is for task ${groupIdOf(code)}, but you are in ${here?.package}. Check the slip, or go to that task's folder.`,
    );
  }
  return { address, code, ticket: remembered.find((slip) => slip.code === code)?.ticket };
}

const SLIPS = v.object({ version: v.literal(1), slips: v.array(v.unknown()) });
const SLIP = v.object({
  address: v.pipe(v.string(), v.url()),
  code: v.pipe(
    v.string(),
    v.check((code) => readCode(code) === code),
  ),
});

function slipsFile({ path, isCopy }: Workspace): string {
  return join(isCopy ? join(path, ".class2048") : DATA_FOLDER, "slips.json");
}

/** Newest first. A file that cannot be used only means typing the slip again. */
export function loadSlips(workspace: Workspace): Slip[] {
  const text = unlessThrown(() => readTextFile(slipsFile(workspace))) ?? "";
  return parseJson(SLIPS, text)?.slips.filter((slip) => v.is(SLIP, slip)) ?? [];
}

export function saveSlip(workspace: Workspace, slip: Slip): void {
  const others = loadSlips(workspace).filter(({ code }) => groupIdOf(code) !== groupIdOf(slip.code));
  writeAtomically(slipsFile(workspace), JSON.stringify({ version: 1, slips: [slip, ...others] }), 0o600);
}
