import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { join } from "node:path";
import * as v from "valibot";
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

const KEYS = {
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  codes: v.pipe(
    v.record(v.string(), v.string()),
    v.check((codes) => Object.entries(codes).every(([slot, code]) => code.startsWith(prefixOf(slot)))),
  ),
};

/** A group that has no code yet gets one. Saved codes never change here, since their slips may be printed. */
export function loadKeys(dataFolder: string, teamTasks: TeamTask[] = assignTeams()): Keys {
  const path = join(dataFolder, "keys.json");
  const keys = loadStored<Keys>(path, KEYS) ?? { secret: randomBytes(32).toString("hex"), codes: {} };
  const missing = teamTasks.filter(({ slot }) => !keys.codes[slot]);
  for (const { slot } of missing) keys.codes[slot] = makeCode(slot);
  if (missing.length > 0) saveStored(path, keys);
  return keys;
}

export function replaceCode(dataFolder: string, keys: Keys, slot: string): void {
  const codes = { ...keys.codes, [slot]: makeCode(slot) };
  saveStored(join(dataFolder, "keys.json"), { ...keys, codes });
  keys.codes = codes;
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
