import { UserError } from "@class2048/common";
import { MERGE_COMMENTS, NOTES_FILE } from "@class2048/grader/core";
import { type Direction, type Group, isSideways, LAB, type Merge, RULES } from "@class2048/rules";
import { copyOf, type Files, readOwn, template, toJson } from "./files.ts";

type Edit = [file: string, from: RegExp, to: string];

function editsFor(toward: Direction): Edit[] {
  const [line, edge, reading] = isSideways(toward)
    ? ["row", "right", ""]
    : ["column", "bottom", ", top first"];
  return [
    ["README.md", /Slide nothing:/, "You need not slide:"],
    [
      "README.md",
      /^Each run of equal tiles is rewritten .*$/m,
      `Equal tiles merge in pairs, starting from the ${edge}. Leave the tiles in any cells of their ${line}, as long as their
order is right: the next slide closes the gaps. So \`2 2 2\` may become \`. 2 4\` or \`2 . 4\`, but not \`4 . 2\`.

Here is one right answer for each run${reading}:`,
    ],
    [
      "src/index.ts",
      new RegExp(`${MERGE_COMMENTS["three-cases"]}.*\\n.*`),
      `They merge in pairs, starting from the ${edge}.
 * ${MERGE_COMMENTS.any}${reading}: \`2 2 2\` may become \`. 2 4\` or \`2 . 4\`, but not \`4 . 2\`.`,
    ],
  ];
}

/** A combine group's task text and starter, reworded for `merge: any`. */
function forAnyMerge(group: Group, files: Files): Files {
  const { family, toward } = RULES[group.tasks[0].id];
  if (family !== "combine" || !toward) return files;
  const reworded = { ...files };
  for (const [file, from, to] of editsFor(toward)) {
    const path = `packages/${group.package}/${file}`;
    const text = String(reworded[path]);
    if (text.search(from) === -1) {
      throw new UserError(
        `Cannot reword ${path} for "merge: any": it has no text like ${from}. Put that text back.`,
      );
    }
    reworded[path] = text.replace(from, to);
  }
  return reworded;
}

/** A package as students are given it, by path from the top of their copy. */
export function groupFiles(group: Group, merge: Merge | undefined): Files {
  const folder = `packages/${group.package}`;
  const files = {
    ...copyOf(["README.md", "boards.yaml", "test/index.test.ts"].map((name) => `${folder}/${name}`)),
    [`${folder}/src/index.ts`]: readOwn(`${folder}/starter/index.ts`),
    [`${folder}/tsconfig.json`]: toJson({ extends: "../../tsconfig.json", include: ["src", "test"] }),
    ...(group !== LAB && { [`${folder}/${NOTES_FILE}`]: template(NOTES_FILE) }),
  };
  return merge === "any" ? forAnyMerge(group, files) : files;
}
