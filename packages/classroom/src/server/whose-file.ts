import { GROUPS, type Group } from "@class2048/rules";

const COMMENTS = /\/\*[\s\S]*?(\*\/|$)|\/\/.*/g;

/** The groups whose functions a file exports. It is only read, since it may not even compile. */
export function whoseFile(text: string): Group[] {
  const code = text.replace(COMMENTS, "");
  const declared = code.matchAll(
    /\bexport\s+(?:default\s+)?(?:async\s+)?(?:function|const|let|var)\s+(\w+)/g,
  );
  const listed = [...code.matchAll(/\bexport\s*\{([^{}]*)\}/g)].flatMap(([, names]) => names.split(","));
  const names = [
    ...[...declared].map(([, name]) => name),
    ...listed.map((name) => name.trim().split(/\s+/).at(-1)),
  ];
  return GROUPS.filter((group) => group.tasks.some(({ name }) => names.includes(name)));
}
