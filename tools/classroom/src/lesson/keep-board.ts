import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { IS_INSTALLED, isFolder, isInsideFolder, ROOT, writeAtomically } from "@class2048/common";
import { FIXTURES_FOLDER, fixtureFiles, loadFixtures, withoutBoards } from "@class2048/grader";
import { type Settings, withCaseAdded } from "@class2048/grader/core";
import { taskWithId } from "@class2048/rules";
import type { CaughtCall } from "../view.ts";

const KEPT_NAME = "caught in class";

/** A lesson without --lan, or on a sample class, is a rehearsal. Its boards stay in the lesson's own folder. */
export function usualKeepFolder(
  lessonFolder: string,
  lan: boolean | undefined,
  from: string | undefined,
): string {
  const isSample = from !== undefined && isInsideFolder(from, join(ROOT, "fixtures"));
  if (!lan || isSample) return join(lessonFolder, "caught");
  return join(IS_INSTALLED ? dirname(lessonFolder) : FIXTURES_FOLDER, "caught");
}

/** Writes the board as a fixture, and returns the file's name. The same board always gets the same file. */
export function keepBoard(folder: string, caught: CaughtCall): string {
  const given = { task: taskWithId(caught.function), grid: caught.given, args: caught.args };
  const text = withCaseAdded("", KEPT_NAME, given);
  const name = `${caught.function}-${createHash("sha256").update(text).digest("hex").slice(0, 8)}.yaml`;
  writeAtomically(join(folder, name), text);
  return name;
}

export function keptFiles(folder: string): string[] {
  return isFolder(folder) ? fixtureFiles(folder) : [];
}

/** Only a board that the room saw is shown. Any other in the folder may be secret, so it is graded as hidden. */
export function withKeptBoards(settings: Settings, folder: string): Settings {
  const kept = keptFiles(folder).length > 0 ? loadFixtures(folder, settings.merge) : [];
  const added = withoutBoards(kept, [...settings.fixtures, ...settings.hiddenFixtures]);
  return {
    ...settings,
    fixtures: [...settings.fixtures, ...added.filter(({ name }) => name === KEPT_NAME)],
    hiddenFixtures: [...settings.hiddenFixtures, ...added.filter(({ name }) => name !== KEPT_NAME)],
  };
}
