// Errors whose line shows their cause: a name that is out of reach, or a method that does not exist.
import { nearestName } from "@class2048/common/words";
import * as gridPackage from "@class2048/grid";
import { assignedName, type Crash, isFunction, isLoop, lineOf } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, type Placed, type Stage, stage, withFacts } from "../diagnosis.ts";
import { FOREIGN_METHODS, FOREIGN_NAMES, type Foreign } from "./foreign-names.ts";
import { codeLines, fromPatterns, type Pattern, type SourceLine } from "./patterns.ts";
import { NO_SIZED_ARRAY } from "./syntax-habits.ts";
import {
  calledName,
  declarationsIn,
  memberName,
  membersIn,
  type NodeIn,
  nameOf,
  nodesIn,
} from "./tree-search.ts";

const GLOBALS = "Math console Array Number undefined return break continue true false this".split(" ");
const BUILT_IN_METHODS = [Array.prototype, Math, Array, Object, Number, JSON]
  .flatMap((each) => Object.getOwnPropertyNames(each))
  .concat("log");
const OF_COLLECTIONS = "add get set has delete clear".split(" ");
/** Foreign functions whose names are also common for variables. */
const ALSO_VARIABLES = /^(size|length|sum|min|max|list|copy|all)$/;

/** The variable or the method that an error is about. */
interface Named extends NodeIn, Placed {
  name: string;
  /** The declarations of that name. */
  namesakes: ReturnType<typeof declarationsIn>;
  /** A name that it may be a misspelling of. */
  near?: string;
  /** It is a method of `this`. */
  isOwn?: boolean;
}

type Use = Evidence & Named;

function variableUsed(error: Crash["error"]): (evidence: Evidence) => Named | undefined {
  return ({ crash, program }) => {
    if (!crash?.location || crash.error !== error || !crash.name) return undefined;
    const { name, location } = crash;
    // The engine may name the line on which the statement, or the one before it, starts.
    const at = nodesIn(program)
      .filter(({ node, file }) => file === location.file && lineOf(node) >= location.line)
      .filter(({ node }) => node.type === "Identifier" && node.name === name)
      .filter(({ node, parent }) => memberName(parent) !== name && !("id" in parent && parent.id === node))
      .find(({ parent }) => error !== "read-only" || assignedName(parent) === name);
    const declarations = declarationsIn(program);
    const namesakes = declarations.filter((each) => each.name === name);
    const others = [...GLOBALS, ...declarations.map((each) => each.name)].filter((each) => each !== name);
    return at && { ...at, at, name, namesakes, near: nearestName(name, others) };
  };
}

/** The first method that the line calls, and that does not seem to exist. */
function missingMethod({ crash, program }: Evidence): Named | undefined {
  if (crash?.kind !== "throw" || crash.error !== "not a function") return undefined;
  const [nodes, members] = [nodesIn(program), membersIn(program)];
  const hasCollection = nodes.some(({ node }) => /^(Set|Map)$/.test(nameOf(node) ?? ""));
  for (const at of nodes) {
    const { node, parent, path, file } = at;
    const name = file === crash.location?.file && lineOf(node) === crash.location.line && nameOf(node);
    if (!name || parent.type !== "MemberExpression" || parent.property !== node) continue;
    const isOwn = parent.object.type === "ThisExpression";
    const isMisplaced = name === "length" || (name === "random" && nameOf(parent.object) === "random");
    const known = isOwn
      ? members
      : [...members, ...BUILT_IN_METHODS, ...(hasCollection ? OF_COLLECTIONS : [])];
    if (calledName(path[path.length - 2]) !== name || (known.includes(name) && !isMisplaced)) continue;
    const near = nearestName(name, isOwn ? members : BUILT_IN_METHODS);
    return { ...at, at, name, isOwn, namesakes: [], near };
  }
  return undefined;
}

function lineThatThrew({ crash, program }: Evidence): SourceLine | undefined {
  if (crash?.kind !== "throw" || !crash.location || !crash.error) return undefined;
  return { ...crash.location, lines: codeLines(program.sources.files[crash.location.file] ?? "") };
}

function foreign(table: Foreign[], fits: (use: Use) => boolean): Diagnosis<Use>[] {
  return table.map(([names, mistake, here]) => ({
    mistake,
    holds: (use) => names.split(" ").includes(use.name) && fits(use),
    hint: (_, { name, parent }) =>
      `${memberName(parent) === name ? `.${name}()` : name} is from another language. ${here.replace("$&", name)}`,
  }));
}

function isSet({ parent, node }: Use): boolean {
  return (
    "left" in parent &&
    parent.left === node &&
    (isLoop(parent) || ("operator" in parent && parent.operator === "="))
  );
}

function startsLoop(use: Use): boolean {
  return isSet(use) && use.path.slice(-2).some(isLoop);
}

const MISSPELT: Diagnosis<Use> = {
  mistake: "a misspelt name",
  holds: ({ name, near, parent }) =>
    near && (name.length > 3 || memberName(parent) === name || near.toLowerCase() === name.toLowerCase()),
  hint: (_, { name, near }) =>
    `Nothing there is called ${name}. Did you mean ${near}? Every letter counts, and so do capitals.`,
};

const NOT_DEFINED: Diagnosis<Use>[] = [
  {
    mistake: "a forgotten this.",
    holds: ({ path, name, program }) =>
      path.some(
        (each) =>
          each.type === "ClassBody" &&
          (each.body.some((member) => "key" in member && nameOf(member.key) === name) ||
            membersIn(program).includes(name)),
      ),
    hint: (_, { name }) =>
      `${name} belongs to the object. Unlike in Java or C++, it always needs "this." in front: this.${name}`,
  },
  {
    mistake: "a parameter of another method",
    holds: ({ path, namesakes }) =>
      path.some(({ type }) => type === "ClassBody") &&
      namesakes
        .find(({ isParameter }) => isParameter)
        ?.path.some((each) => "kind" in each && each.kind === "constructor"),
    hint: (_, { name }) =>
      `${name} is a parameter of the constructor, and is gone when that ends. Other methods see only what was stored in a field, and reach it with "this." in front.`,
  },
  {
    mistake: "code outside the function",
    holds: ({ path, namesakes }) =>
      namesakes.some(({ isParameter }) => isParameter) && !path.some(isFunction),
    hint: (_, { name }) =>
      `This line is outside every function, and ${name} exists only inside one. Your code goes between the function's { and its }, in place of todo().`,
  },
  {
    mistake: "a missing import",
    holds: ({ name }) => name in gridPackage,
    hint: (_, { name }) =>
      `${name} has to be imported. Add it to the names in the braces of import { … } from "@class2048/grid", at the top of the file.`,
  },
  withFacts({
    mistake: "a variable outside its block",
    holds: (use: Use) =>
      !startsLoop(use) &&
      use.namesakes.find(
        (each) => !each.isParameter && each.path.find(isFunction) === use.path.find(isFunction),
      ),
    hint: ({ node, name }) =>
      `The ${name} declared on line ${lineOf(node)} exists only inside its own loop or { }. Declare a variable before the block if it is needed outside.`,
  }),
  {
    mistake: "a forgotten let",
    holds: isSet,
    hint: (_, { name, near }) =>
      `${name} was never declared. Unlike in Python, a new variable needs let the first time: let ${name}.${near && name.length > 3 ? ` Or did you mean ${near}?` : ""}`,
  },
  ...foreign(FOREIGN_NAMES, ({ name, parent }) => !ALSO_VARIABLES.test(name) || calledName(parent) === name),
  withFacts({
    mistake: "a variable of another function",
    holds: ({ namesakes }: Use) => namesakes.at(0),
    hint: ({ name, node }) =>
      `The ${name} on line ${lineOf(node)} exists only inside its own function. To use it here, pass it in as a parameter.`,
  }),
  MISSPELT,
];

const USED_TOO_EARLY: Diagnosis<Use> = {
  mistake: "used before its let",
  holds: ({ namesakes }) => namesakes.length > 0,
  hint: (_, { name }) =>
    `${name} is used before its let or const has run. Declare it earlier, and only once: a second let makes a new variable.`,
};

const CONST_CHANGES: Diagnosis<Use> = withFacts({
  mistake: "const that changes",
  holds: ({ namesakes, path, node }: Use) => {
    const at = namesakes.findLast(
      (each) => path.includes(each.path[each.path.length - 2]) && each.node.start < node.start,
    );
    return at && { at };
  },
  hint: ({ at }, { name, node }) =>
    `${name} is declared with const on line ${lineOf(at.node)}, so line ${lineOf(node)} cannot give it a new value. A variable that changes is declared with let.`,
});

const NOT_STORED: Diagnosis<Use> = {
  mistake: "a parameter is not stored",
  holds: ({ name, isOwn }) => isOwn && /^(rand|rng)/i.test(name),
  hint: (_, { name }) =>
    `this.${name} is never set. The constructor's parameter does not become a field by itself: the constructor has to store it, before its first use.`,
};

/** These are legal TypeScript, and fail only when they run. */
const SIZED_ARRAY: Pattern = [
  "a Java or C array",
  /\bnew\s+\w+\s*(\[[^\]]*\])+|\bArray\s*\[[^\]]*\]|\bArray\([^()]*\)\([^()]*\)/,
  NO_SIZED_ARRAY,
];

const NOT_CALLS: Pattern[] = [
  [
    "round brackets for an index",
    /\b(grid|board)(\[[^\]]*\])?\([^()]*\)/,
    "Round brackets call a function. A cell is reached with square ones: $1[row][col].",
  ],
  ["a missing *", /\b\d+\s*\(/, "A number before a bracket does not multiply here. Write the *."],
];

const THIS_OUTSIDE_A_CLASS: Pattern = [
  "this outside a class",
  /\bthis\.(\w+)/,
  "This function is in no class, so there is no this. Parameters and other functions go by their names alone: $1",
];

function isOutsideClasses(evidence: Evidence): SourceLine | false | undefined {
  const thrown = lineThatThrew(evidence);
  return !thrown?.lines.some((text) => /\bclass\s/.test(text)) && thrown;
}

export const THROWN: Stage[] = [
  stage(variableUsed("not initialised"), [USED_TOO_EARLY]),
  stage(variableUsed("read-only"), [CONST_CHANGES]),
  stage(lineThatThrew, fromPatterns([SIZED_ARRAY])),
  stage(variableUsed("undefined name"), NOT_DEFINED),
  stage(missingMethod, [...foreign(FOREIGN_METHODS, ({ isOwn }) => !isOwn), NOT_STORED, MISSPELT]),
  stage(
    (evidence: Evidence) => evidence.crash?.error === "not a function" && lineThatThrew(evidence),
    fromPatterns(NOT_CALLS),
  ),
  stage(isOutsideClasses, fromPatterns([THIS_OUTSIDE_A_CLASS])),
];
