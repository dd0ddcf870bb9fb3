// Notes and boards are the team's. A hand-in brings one member's copy of them, which may be blank or old.
import { NOTES_FILE, OWN_BOARDS_FILE, type Work, writtenNotes } from "@class2048/grader";
import { readFixtures, withNewCases } from "@class2048/grader/core";
import { groupFiles } from "@class2048/handout";
import type { Merge } from "@class2048/rules";
import type { Draft, TeamDraft } from "./drafts.ts";
import type { TeamTask } from "./teams.ts";

const MOST_EARLIER = 20;
const MOST_BROUGHT = 8;

export type NotesAndBoards = Pick<Work, "notes" | "boards">;

export function notesAndBoardsIn({ files }: Draft): NotesAndBoards {
  return { notes: files[NOTES_FILE]?.text ?? undefined, boards: files[OWN_BOARDS_FILE]?.text ?? undefined };
}

/** Only what the students have written in. */
export function written(
  group: TeamTask,
  { notes, boards }: NotesAndBoards,
  merge: Merge | undefined,
): NotesAndBoards {
  const isOwn = (text: string): boolean => {
    const { cases, problems } = readFixtures(text, merge);
    const starter = groupFiles(group, merge)[`packages/${group.package}/${OWN_BOARDS_FILE}`];
    return cases.length + problems.length > 0 && text.trim() !== String(starter).trim();
  };
  return {
    notes: writtenNotes(notes) ? notes : undefined,
    boards: boards && isOwn(boards) ? boards : undefined,
  };
}

/** The team's notes, and after them the lines that only the other copy has, and no `old` one had. */
function withNewLines(notes: string, other: string, old: string[]): string {
  const linesOf = (text: string): string[] =>
    writtenNotes(text)
      .split("\n")
      .map((line) => line.trimEnd());
  const [have, offered, known] = [linesOf(notes), linesOf(other), old.flatMap(linesOf)];
  const added = offered.filter((line) => line !== "" && !have.includes(line) && !known.includes(line));
  if (added.length === 0) return notes;
  return have.every((line) => line === "" || offered.includes(line))
    ? other
    : `${notes.trimEnd()}\n\n${added.join("\n")}\n`;
}

/** `sender` tells a member's own newer copy from a teammate's. Whatever is replaced or left out is kept. */
export function takeIn({ draft, write, change }: TeamDraft, sent: NotesAndBoards, sender: string): void {
  for (const [path, text] of Object.entries({ [NOTES_FILE]: sent.notes, [OWN_BOARDS_FILE]: sent.boards })) {
    const present = draft.files[path];
    const brought = draft.brought ?? [];
    const teammates = present?.author === sender ? undefined : present?.text;
    // What a hand-in has brought before, and the team has since changed, must not come back.
    const old = brought.flatMap((each) => (each.path === path ? each.text : []));
    if (text === undefined || text === present?.text || (teammates && old.includes(text))) continue;
    const join = path === NOTES_FILE ? withNewLines : withNewCases;
    const next = teammates ? (join(teammates, text, old) ?? teammates) : text;
    const replaced = [present?.text, text].flatMap((each) =>
      each && each !== next ? { path, text: each, at: Date.now() } : [],
    );
    change({
      earlier: [...replaced, ...draft.earlier].slice(0, MOST_EARLIER),
      brought: [{ path, text }, ...brought].slice(0, MOST_BROUGHT),
    });
    // A joined file is no one member's, so neither may replace it.
    write(path, next, next === text ? sender : "several");
  }
}
