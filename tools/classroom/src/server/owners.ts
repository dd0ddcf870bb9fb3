// Whose functions a file has. Parsing has a thread, since a rush of hand-ins would hold up the votes.
import { list } from "@class2048/common";
import { GROUPS, type Group } from "@class2048/rules";
import { ENTRY, type Sources } from "@class2048/sandbox";
import { refusal } from "../errors.ts";
import { lessonThread } from "../lesson/threads.ts";

const thread = lessonThread();

/** For each file, the groups whose functions it has. */
export async function ownersOf(texts: string[]): Promise<Group[][]> {
  return (await thread.ask("recognise", texts)).map((ids) => GROUPS.filter(({ id }) => ids.includes(id)));
}

/** The entry may only pass on what another file exports, so any file will do. */
export async function checkHasFunctions(group: Group, { files }: Sources): Promise<void> {
  if ((await ownersOf(Object.values(files))).flat().some(({ id }) => id === group.id)) return;
  const names = list(group.tasks.map(({ name }) => name));
  throw refusal(
    400,
    `${ENTRY} has none of group ${group.id}'s functions: ${names}. Check that it is the right file, and that the names are the starter's.`,
  );
}
