import { GROUPS_AND_LAB, type Group, targetOf } from "@class2048/rules";
import { exportedNames } from "@class2048/sandbox/core";

function namesOf(group: Group): string[] {
  return group.tasks.map((task) => targetOf(task).owner?.name ?? task.name);
}

function groupsWithAnyOf(names: string[]): Group[] {
  // A name in the wrong letter case still says whose file it is, and the grader then points it out.
  const found = new Set(names.map((name) => name.toLowerCase()));
  return GROUPS_AND_LAB.filter((group) => namesOf(group).some((name) => found.has(name.toLowerCase())));
}

function namesAfter(keywords: RegExp, source: string): string[] {
  return [...source.matchAll(keywords)].map((match) => match[1]);
}

/**
 * The groups whose functions a file exports. The file is never run. One with a syntax error or a
 * forgotten `export` is known by what it declares, so that its author gets the grader's message.
 */
export async function recognise(source: string): Promise<Group[]> {
  const clues = [
    exportedNames(source) ?? namesAfter(/^[ \t]*(?:export +\w+ +|(?:module\.)?exports\.)([\w$]+)/gm, source),
    namesAfter(/^[ \t]*(?:export +)?(?:default +)?(?:function|class|const|let|var) +([\w$]+)/gm, source),
  ];
  return clues.map(groupsWithAnyOf).find((groups) => groups.length > 0) ?? [];
}
