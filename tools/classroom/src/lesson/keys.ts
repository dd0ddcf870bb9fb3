import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { type LessonConfig, lessonFoldersIn } from "./lesson-folder.ts";
import { loadStored, saveStored } from "./stored.ts";
import { assignTeams, type TeamTask } from "./teams.ts";

/** No 0, 1, I, L or O, which are misread on paper. */
const LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

export interface Keys {
  /** The instructor's. */
  secret: string;
  /** By a TeamTask's slot. */
  codes: Record<string, string>;
}

function prefixOf(slot: string): string {
  return `${slot.split(".")[0]}-`;
}

export function randomCode(): string {
  const block = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return `${block()}-${block()}`;
}

function makeCode(slot: string): string {
  return prefixOf(slot) + randomCode();
}

const CODES = {
  codes: v.pipe(
    v.record(v.string(), v.string()),
    v.check((codes) => Object.entries(codes).every(([slot, code]) => code.startsWith(prefixOf(slot)))),
  ),
};
const KEYS = { secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)), ...CODES };

type Folders = Pick<LessonConfig, "dataFolder" | "folder">;

/** The secret, and the newest codes. */
function keysFile(dataFolder: string): string {
  return join(dataFolder, "keys.json");
}

/** A lesson has one once another has been given new codes. */
function codesFile(lessonFolder: string): string {
  return join(lessonFolder, "codes.json");
}

function ownCodes(lessonFolder: string): Pick<Keys, "codes"> | undefined {
  return loadStored(codesFile(lessonFolder), CODES);
}

function saveCodes({ dataFolder, folder }: Folders, keys: Keys): void {
  if (existsSync(codesFile(folder))) saveStored(codesFile(folder), { codes: keys.codes });
  else saveStored(keysFile(dataFolder), keys);
}

/** A group that has no code yet gets one. Saved codes never change here, since their slips may be printed. */
export function loadKeys(folders: Folders, teamTasks: TeamTask[] = assignTeams()): Keys {
  const path = keysFile(folders.dataFolder);
  if (!existsSync(path)) saveStored(path, { secret: randomBytes(32).toString("hex"), codes: {} });
  const keys = { ...loadStored<Keys>(path, KEYS), ...ownCodes(folders.folder) } as Keys;
  const missing = teamTasks.filter(({ slot }) => !keys.codes[slot]);
  for (const { slot } of missing) keys.codes[slot] = makeCode(slot);
  if (missing.length > 0) saveCodes(folders, keys);
  return keys;
}

export function replaceCode(folders: Folders, keys: Keys, slot: string): void {
  const codes = { ...keys.codes, [slot]: makeCode(slot) };
  saveCodes(folders, { ...keys, codes });
  keys.codes = codes;
}

/** The next lesson gets new codes. Every lesson that is there now keeps those on its slips. */
export function retireCodes(dataFolder: string): void {
  const keys = loadStored<Keys>(keysFile(dataFolder), KEYS);
  if (!keys) return;
  for (const path of lessonFoldersIn(dataFolder).map(codesFile))
    if (!existsSync(path)) saveStored(path, { codes: keys.codes });
  saveStored(keysFile(dataFolder), { ...keys, codes: {} });
}

export function passOnCodes(fromLesson: string, toLesson: string): void {
  const own = ownCodes(fromLesson);
  if (own) saveStored(codesFile(toLesson), own);
}

/** Only this server can make it, and the secret cannot be worked out from it. */
export function sign({ secret }: Keys, text: string): string {
  return createHmac("sha256", secret).update(text).digest("base64url");
}

/** Takes the same time however much of a guess is right. */
export function matches(guess: unknown, right: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return typeof guess === "string" && timingSafeEqual(digest(guess), digest(right));
}
