// Errors whose line shows their cause.
import { nearestName } from "@class2048/common/words";
import { assignedName, lineOf, type Place, placeOfNode } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, type Stage, stage, withFacts } from "../diagnosis.ts";
import { FOREIGN_METHODS, SIZED_ARRAY } from "./foreign-names.ts";
import { codeLines, fromPatterns, placeAt, type SourceLine } from "./patterns.ts";
import { declarationsIn, findNodes, membersIn } from "./tree-search.ts";

const BUILT_IN_METHODS = [Array.prototype, Math, Array, Object, Number, JSON]
  .flatMap((each) => Object.getOwnPropertyNames(each))
  .concat("log");

type Known = Evidence & SourceLine;

function lineThatThrew({ crash, code }: Evidence): SourceLine | undefined {
  if (crash?.kind !== "throw" || !crash.location || !crash.error || crash.error === "undefined name")
    return undefined;
  return { ...crash.location, lines: codeLines(code.program.sources.files[crash.location.file] ?? "") };
}

const DECLARATIONS: Diagnosis<Known>[] = [
  withFacts({
    mistake: "used before its let",
    holds: ({ crash, lines, line }: Known) =>
      crash?.error === "not initialised" &&
      [...(lines[line - 1] ?? "").matchAll(/\w+\b(?!\s*=[^=])/g)].find(([word]) => word === crash.name),
    place: ({ index, 0: name }, { file, line }) => placeAt(file, line, index, name.length),
    hint: ([name]) =>
      `${name} is used before its let or const has run. Declare it earlier, and only once: a second let makes a new variable.`,
  }),
  withFacts({
    mistake: "const that changes",
    holds: ({ crash, code: { program }, file, line }: Known) => {
      if (crash?.error !== "read-only") return false;
      const change = findNodes(
        program,
        (node, _, own) => own === file && lineOf(node) >= line && assignedName(node) === crash.name,
      ).at(0);
      const declaration = declarationsIn(program).findLast(
        ({ name, node, path }) =>
          name === crash.name &&
          change?.path.includes(path[path.length - 2]) &&
          node.start < change.node.start,
      );
      return (
        change && declaration && [declaration, change].map(({ node }) => placeOfNode(program, file, node))
      );
    },
    place: ([declared]) => declared,
    hint: ([declared, changed], { crash }) =>
      `${crash?.name} is declared with const on line ${declared.location.line}, so line ${changed.location.line} cannot give it a new value. A variable that changes is declared with let.`,
  }),
];

interface Method {
  name: string;
  isOwn: boolean;
  near?: string;
  place: Place;
}

/** The methods that the line calls, and that do not seem to exist. */
function missingMethods({ code, crash, file, lines, line }: Known): Method[] {
  if (crash?.error !== "not a function") return [];
  const members = membersIn(code.program);
  const hasCollection = lines.some((text) => /\bnew (Set|Map)\b/.test(text));
  return [...(lines[line - 1] ?? "").matchAll(/(?<=(\w*))\.(\w+)(?=\s*\()/g)].flatMap(
    ({ 1: owner, 2: name, index }) => {
      const isOwn = owner === "this";
      const isMisplaced = name === "length" || (name === "random" && owner === "random");
      const exists = members.includes(name) || (!isOwn && BUILT_IN_METHODS.includes(name));
      if ((exists && !isMisplaced) || (hasCollection && /^(add|get|set|has|delete|clear)$/.test(name)))
        return [];
      const near = nearestName(name, isOwn ? members : BUILT_IN_METHODS);
      return [{ name, isOwn, near, place: placeAt(file, line, index + 1, name.length) }];
    },
  );
}

function forMethod(
  mistake: string,
  fits: (method: Method) => unknown,
  hint: (method: Method) => string,
): Diagnosis<Known> {
  return withFacts({
    mistake,
    holds: (evidence: Known) => missingMethods(evidence).find(fits),
    place: ({ place }) => place,
    hint,
  });
}

const CALLS: Diagnosis<Known>[] = [
  ...FOREIGN_METHODS.map(([names, mistake, here]) =>
    forMethod(
      mistake,
      ({ name, isOwn }) => !isOwn && names.split(" ").includes(name),
      ({ name }) => `.${name}() is from another language. ${here}`,
    ),
  ),
  forMethod(
    "a parameter is not stored",
    ({ name, isOwn }) => isOwn && /^(rand|rng)/i.test(name),
    ({ name }) =>
      `this.${name} is never set. The constructor's parameter does not become a field by itself: the constructor has to store it, before its first use.`,
  ),
  forMethod(
    "a misspelt name",
    ({ near }) => near,
    ({ name, near }) =>
      `There is no ${name} there. Did you mean ${near}? Every letter counts, and so do capitals.`,
  ),
  ...fromPatterns([
    [
      "round brackets for an index",
      /\b(grid|board)(\[[^\]]*\])?\([^()]*\)/,
      "Round brackets call a function. A cell is reached with square ones: $1[row][col].",
    ],
    ["a missing *", /\b\d+\s*\(/, "A number before a bracket does not multiply here. Write the *."],
  ]),
];

const THIS_OUTSIDE_A_CLASS: Diagnosis<Known>[] = fromPatterns([
  [
    "this outside a class",
    /\bthis\.(\w+)/,
    "This function is in no class, so there is no this. Parameters and other functions go by their names alone: $1",
  ],
]);

function isOutsideClasses(evidence: Evidence): SourceLine | false | undefined {
  const thrown = lineThatThrew(evidence);
  return !thrown?.lines.some((text) => /\bclass\s/.test(text)) && thrown;
}

export const THROWN: Stage[] = [
  stage(lineThatThrew, [...DECLARATIONS, ...fromPatterns([SIZED_ARRAY])]),
  stage((evidence: Evidence) => evidence.crash?.error === "not a function" && lineThatThrew(evidence), CALLS),
  stage(isOutsideClasses, THIS_OUTSIDE_A_CLASS),
];
