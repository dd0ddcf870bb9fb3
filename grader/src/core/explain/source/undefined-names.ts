// Why a name is not defined where it is used.
import { nearestName } from "@class2048/common/words";
import * as gridPackage from "@class2048/grid";
import {
  type AnyNode,
  assignedName,
  isFunction,
  isLoop,
  lineOf,
  type Place,
  placeOfNode,
} from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, type Stage, stage, withFacts } from "../diagnosis.ts";
import { FOREIGN_NAMES, SIZED_ARRAY } from "./foreign-names.ts";
import { codeLines, fromPatterns, type SourceLine } from "./patterns.ts";
import { declarationsIn, findNodes, memberName, membersIn, type NodeIn } from "./tree-search.ts";

const GLOBALS = "Math console Array Number undefined return break continue true false this".split(" ");
/** Foreign functions whose names are also common for variables. */
const ALSO_VARIABLES = /^(size|length|sum|min|max|list|copy|all)$/;

interface Use extends NodeIn, SourceLine {
  name: string;
  place: Place;
  parent: AnyNode;
  /** The declarations of that name, all out of reach. */
  namesakes: NodeIn[];
  parameter?: NodeIn;
  /** A name that it may be a misspelling of. */
  near?: string;
}

function findUse({ crash, code: { program } }: Evidence): Use | undefined {
  if (crash?.error !== "undefined name" || !crash.location || !crash.name) return undefined;
  const { name, location } = crash;
  // The engine may name the line on which the statement, or the one before it, starts.
  const [use] = findNodes(
    program,
    (node, path, file) =>
      node.type === "Identifier" &&
      node.name === name &&
      memberName(path[path.length - 1]) !== name &&
      file === location.file &&
      lineOf(node) >= location.line,
  );
  if (!use) return undefined;
  const place = placeOfNode(program, use.file, use.node);
  const declarations = declarationsIn(program);
  const namesakes = declarations.filter((each) => each.name === name);
  return {
    ...use,
    name,
    place,
    lines: codeLines(program.sources.files[use.file]),
    line: place.location.line,
    parent: use.path[use.path.length - 1],
    namesakes,
    parameter: namesakes.find(({ path }) => isFunction(path[path.length - 1])),
    near: nearestName(
      name,
      [...GLOBALS, ...declarations.map((each) => each.name)].filter((each) => each !== name),
    ),
  };
}

type Known = Evidence & Use;

function isSet({ parent, node }: Use): boolean {
  return (
    assignedName(parent) !== undefined &&
    parent.type === "AssignmentExpression" &&
    parent.operator === "=" &&
    parent.left === node
  );
}

function startsLoop(use: Use): boolean {
  const { parent, node, path } = use;
  return isLoop(parent)
    ? "left" in parent && parent.left === node
    : isSet(use) && isLoop(path[path.length - 2]);
}

const CAUSES: Diagnosis<Known>[] = [
  {
    mistake: "a forgotten this.",
    holds: ({ path, name, code }) =>
      path.some(
        (each) =>
          each.type === "ClassBody" &&
          (each.body.some(
            (member) => "key" in member && member.key.type === "Identifier" && member.key.name === name,
          ) ||
            membersIn(code.program).includes(name)),
      ),
    hint: (_, { name }) =>
      `${name} belongs to the object. Unlike in Java or C++, it always needs "this." in front: this.${name}`,
  },
  {
    mistake: "a parameter of another method",
    holds: ({ path, parameter }) =>
      path.some(({ type }) => type === "ClassBody") &&
      parameter?.path.some((each) => each.type === "MethodDefinition" && each.kind === "constructor"),
    hint: (_, { name }) =>
      `${name} is a parameter of the constructor, and is gone when that ends. Other methods see only what was stored in a field, and reach it with "this." in front.`,
  },
  {
    mistake: "code outside the function",
    holds: ({ path, parameter }) => parameter && !path.some(isFunction),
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
    holds: (use: Known) =>
      !startsLoop(use) &&
      use.namesakes.find(
        (each) => each !== use.parameter && each.path.find(isFunction) === use.path.find(isFunction),
      ),
    hint: ({ file, node }, { name, code }) =>
      `The ${name} declared on line ${placeOfNode(code.program, file, node).location.line} exists only inside its own loop or { }. Declare a variable before the block if it is needed outside.`,
  }),
  {
    mistake: "a forgotten let",
    holds: (use) => isSet(use) || startsLoop(use),
    hint: (_, { name, near }) =>
      `${name} was never declared. Unlike in Python, a new variable needs let the first time: let ${name}.${near && name.length > 3 ? ` Or did you mean ${near}?` : ""}`,
  },
  ...FOREIGN_NAMES.map(
    ([names, mistake, here]): Diagnosis<Known> => ({
      mistake,
      holds: ({ name, parent, node }) =>
        names.split(" ").includes(name) &&
        (!ALSO_VARIABLES.test(name) || (parent.type === "CallExpression" && parent.callee === node)),
      hint: (_, { name }) => `${name} is from another language. ${here.replace("$&", name)}`,
    }),
  ),
  {
    mistake: "a variable of another function",
    holds: ({ namesakes }) => namesakes.length > 0,
    hint: (_, { name, code, namesakes: [{ file, node }] }) =>
      `The ${name} on line ${placeOfNode(code.program, file, node).location.line} exists only inside its own function. To use it here, pass it in as a parameter.`,
  },
  {
    mistake: "a misspelt name",
    holds: ({ name, near }) => near && (name.length > 3 || near.toLowerCase() === name.toLowerCase()),
    hint: (_, { name, near }) =>
      `Nothing is called ${name}. Did you mean ${near}? Every letter counts, and so do capitals.`,
  },
];

export const UNDEFINED_NAMES: Stage = stage(findUse, [
  ...fromPatterns([SIZED_ARRAY]),
  ...CAUSES.map((diagnosis): Diagnosis<Known> => ({ ...diagnosis, place: (_, { place }) => place })),
]);
