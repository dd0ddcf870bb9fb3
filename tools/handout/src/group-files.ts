import { NOTES_FILE } from "@class2048/grader";
import { type Group, LAB, type Merge } from "@class2048/rules";
import { forAnyMerge } from "./any-merge.ts";
import { copyOf, type Files, readOwn, template, toJson } from "./files.ts";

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
