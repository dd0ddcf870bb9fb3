import type { Files } from "@class2048/common";
import { forMerge, MERGE_COMMENTS, NOTES_FILE } from "@class2048/grader/core";
import { type Direction, type Group, isSideways, LAB, type Merge, RULES } from "@class2048/rules";
import { copyOf, readOwn, template, toJson } from "./files.ts";

interface TaskTexts {
  readme: string;
  starter: string;
}

/** A combine's texts for `merge: any`. An instructor may have reworded them, so this relies on none of their words. */
function forAnyMerge({ readme, starter }: TaskTexts, toward: Direction): TaskTexts {
  const line = isSideways(toward) ? "a row" : "a column, top first";
  const rule = `${MERGE_COMMENTS.any} in ${line}: \`2 2 2\` may become \`. 2 4\` or \`2 . 4\`, but not \`4 . 2\`.`;
  const hasOwnPassage = forMerge(readme, "any") !== readme;
  return {
    readme: hasOwnPassage ? readme : readme.replace(/^(# .*\n+)?/, `$1**In this class:** ${rule}\n\n`),
    starter: `// ${rule}\n${starter.replaceAll(MERGE_COMMENTS["three-cases"], "One right answer leaves each run in place")}`,
  };
}

/** A package as students are given it, by path from the top of their copy. */
export function groupFiles(group: Group, merge: Merge | undefined): Files {
  const folder = `packages/${group.package}`;
  const { family, toward } = RULES[group.tasks[0].id];
  const own = { readme: readOwn(`${folder}/README.md`), starter: readOwn(`${folder}/starter/index.ts`) };
  const { readme, starter } =
    merge === "any" && family === "combine" && toward ? forAnyMerge(own, toward) : own;
  return {
    ...copyOf(["boards.yaml", "test/index.test.ts"].map((name) => `${folder}/${name}`)),
    [`${folder}/README.md`]: forMerge(readme, merge),
    [`${folder}/src/index.ts`]: starter,
    [`${folder}/tsconfig.json`]: toJson({ extends: "../../tsconfig.json", include: ["src", "test"] }),
    ...(group !== LAB && { [`${folder}/${NOTES_FILE}`]: template(NOTES_FILE) }),
  };
}
