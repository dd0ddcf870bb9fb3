// Keeps the hidden boards apart from all that students are given: the handout, the pages and the reports.
import { join, relative } from "node:path";
import { followLinks, isInsideFolder, UserError } from "@class2048/common";
import type { Case } from "../core/grade/checks/check.ts";
import { readFixtures } from "../core/intake/read-fixtures.ts";
import { withCaseAdded } from "../core/intake/write-case.ts";
import { boardKey, type Settings } from "../core/settings.ts";

/** A folder with either word in its name, or a file whose name ends in one. */
const NAMED_AS_HIDDEN = /(hidden|secret)(.*[\\/]|\.ya?ml)/i;

/** Refuses a folder of hidden boards that is in, holds or links into one that students are shown. */
export function checkApart(folder: string, fileNames: string[], shown: string, advice: string): void {
  const paths = [folder, ...fileNames.map((name) => join(folder, name))];
  if (isInsideFolder(shown, folder) || paths.some((path) => isInsideFolder(path, shown))) {
    throw new UserError(
      `Everything in "${shown}" is shown to students, and it overlaps the hidden boards in "${folder}". ${advice}`,
    );
  }
}

/** With no setting that names the hidden boards, a name is all that tells them from the public ones. */
export function checkNamedAsPublic(folder: string, fileNames: string[]): void {
  const realName = (name: string): string => relative(followLinks(folder), followLinks(join(folder, name)));
  const name = fileNames.find((each) => NAMED_AS_HIDDEN.test(each) || NAMED_AS_HIDDEN.test(realName(each)));
  if (name === undefined) return;
  throw new UserError(
    `Everything in "${folder}" is shown to students, but "${name}" in it seems meant to be hidden. Move it out, or rename it if it is public.`,
  );
}

/** A board that is both public and hidden is hidden. */
export function withoutBoards(cases: Case[], leftOut: Case[]): Case[] {
  const keys = new Set(leftOut.map(boardKey));
  return cases.filter((each) => !keys.has(boardKey(each)));
}

/** A public fixture file as students may have it. It is empty if all its boards are hidden. */
export function publicText(text: string, { hiddenFixtures, merge }: Settings): string {
  const { cases } = readFixtures(text, merge);
  const shown = withoutBoards(cases, hiddenFixtures);
  if (shown.length === cases.length) return text;
  return shown.reduce((file, each) => withCaseAdded(file, JSON.stringify(each.name), each), "");
}
