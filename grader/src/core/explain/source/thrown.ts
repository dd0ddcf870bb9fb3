// Errors that say which name is at fault, or whose line does.
import { nearestName } from "@class2048/common/words";
import * as gridPackage from "@class2048/grid";
import {
  assignedName,
  declaredNames,
  isFunction,
  isLoop,
  type Location,
  lineOf,
  type Program,
  placeOfNode,
  walkProgram,
} from "@class2048/sandbox/core";
import { FOREIGN_METHODS, FOREIGN_NAMES, lookUp, SIZED_ARRAY } from "./foreign-names.ts";
import { codeLines, matchLine, type Pattern, placeAt, type Slip } from "./patterns.ts";
import { type Found, findNodes, memberName } from "./tree-search.ts";

const GLOBALS = [
  "Math",
  "console",
  "Array",
  "Number",
  "undefined",
  "return",
  "break",
  "continue",
  "true",
  "false",
  "this",
];
const BUILT_IN_METHODS = [Array.prototype, Math, Array, Object, Number, JSON]
  .flatMap((each) => Object.getOwnPropertyNames(each))
  .concat("log");

const ARRAY_PATTERNS: Pattern[] = [
  [
    SIZED_ARRAY.mistake,
    /\bnew\s+\w+\s*(\[[^\]]*\])+|\bArray\s*\[[^\]]*\]|\bArray\([^()]*\)\([^()]*\)/,
    SIZED_ARRAY.hint,
  ],
];
const CALL_PATTERNS: Pattern[] = [
  [
    "round brackets for an index",
    /\b(grid|board)(\[[^\]]*\])?\([^()]*\)/,
    "Round brackets call a function. A cell is reached with square ones: $1[row][col].",
  ],
  ["a missing *", /\b\d+\s*\(/, "A number before a bracket does not multiply here. Write the *."],
];

/** Every declaration of a variable, a parameter or a function, by name. */
function declarationsIn(program: Program): (Found & { name: string })[] {
  const found: (Found & { name: string })[] = [];
  walkProgram(program, (node, path, file) => {
    const own = node.type === "VariableDeclarator" || node.type === "FunctionDeclaration" ? [node] : [];
    for (const name of own.flatMap(declaredNames)) found.push({ name, node, path: [...path], file });
    if (isFunction(node))
      for (const each of node.params)
        for (const name of declaredNames(each)) found.push({ name, node: each, path: [...path, node], file });
  });
  return found;
}

/** The fields and methods that classes declare or set. */
function membersIn(program: Program): string[] {
  const names: (string | undefined)[] = [];
  walkProgram(program, (node) => {
    if ("key" in node && node.key.type === "Identifier" && (node.type !== "PropertyDefinition" || node.value))
      names.push(node.key.name);
    if (node.type === "AssignmentExpression") names.push(memberName(node.left));
  });
  return names.filter((name) => name !== undefined);
}

function whyUndefined(
  program: Program,
  name: string,
  { node, path }: Found,
): [mistake: string, hint: string] | undefined {
  const parent = path[path.length - 1];
  const declarations = declarationsIn(program);
  const namesakes = declarations.filter((each) => each.name === name);
  const parameter = namesakes.find((each) => isFunction(each.path[each.path.length - 1]));
  const owner = path.find((each) => each.type === "ClassBody");
  const isOfConstructor = parameter?.path.some(
    (each) => each.type === "MethodDefinition" && each.kind === "constructor",
  );
  const isField = owner?.body.some(
    (each) => "key" in each && each.key.type === "Identifier" && each.key.name === name,
  );
  if (owner && (isField || membersIn(program).includes(name)))
    return [
      "a forgotten this.",
      `${name} belongs to the object. Unlike in Java or C++, it always needs "this." in front: this.${name}`,
    ];
  if (owner && isOfConstructor)
    return [
      "a parameter of another method",
      `${name} is a parameter of the constructor, and is gone when that ends. Other methods see only what was stored in a field, and reach it with "this." in front.`,
    ];
  if (parameter && !path.some(isFunction))
    return [
      "code outside the function",
      `This line is outside every function, and ${name} exists only inside one. Your code goes between the function's { and its }, in place of todo().`,
    ];
  if (name in gridPackage)
    return [
      "a missing import",
      `${name} has to be imported. Add it to the names in the braces of import { … } from "@class2048/grid", at the top of the file.`,
    ];
  const local = namesakes.find(
    (each) => each !== parameter && each.path.find(isFunction) === path.find(isFunction),
  );
  const isSet =
    assignedName(parent) === name &&
    parent.type === "AssignmentExpression" &&
    parent.operator === "=" &&
    parent.left === node;
  const isLoopStart = isLoop(parent)
    ? "left" in parent && parent.left === node
    : isSet && isLoop(path[path.length - 2]);
  if (local && !isLoopStart)
    return [
      "a variable outside its block",
      `The ${name} declared on line ${lineOf(local.node)} exists only inside its own loop or { }. Declare a variable before the block if it is needed outside.`,
    ];
  const near = nearestName(
    name,
    [...GLOBALS, ...declarations.map((each) => each.name)].filter((each) => each !== name),
  );
  if (isSet || isLoopStart)
    return [
      "a forgotten let",
      `${name} was never declared. Unlike in Python, a new variable needs let the first time: let ${name}.${near && name.length > 3 ? ` Or did you mean ${near}?` : ""}`,
    ];
  const isVariable =
    /^(size|length|sum|min|max|list|copy|all)$/.test(name) &&
    !(parent.type === "CallExpression" && parent.callee === node);
  const foreign = isVariable ? undefined : lookUp(FOREIGN_NAMES, name);
  if (foreign) return [foreign.mistake, `${name} is from another language. ${foreign.here}`];
  if (namesakes.length > 0)
    return [
      "a variable of another function",
      `The ${name} on line ${lineOf(namesakes[0].node)} exists only inside its own function. To use it here, pass it in as a parameter.`,
    ];
  if (near && (name.length > 3 || near.toLowerCase() === name.toLowerCase()))
    return [
      "a misspelt name",
      `Nothing is called ${name}. Did you mean ${near}? Every letter counts, and so do capitals.`,
    ];
  return undefined;
}

function undefinedName(program: Program, name: string, { file, line }: Location): Slip | undefined {
  const uses = findNodes(
    program,
    (node, path) =>
      node.type === "Identifier" && node.name === name && memberName(path[path.length - 1]) !== name,
  );
  // The engine may name the line on which the statement, or the one before it, starts.
  const use = uses.find((each) => each.file === file && lineOf(each.node) >= line);
  if (!use) return undefined;
  const place = placeOfNode(program, file, use.node);
  const sized = matchLine(ARRAY_PATTERNS, file, codeLines(program.sources.files[file]), place.location.line);
  const [mistake, hint] = whyUndefined(program, name, use) ?? [];
  return sized ?? (mistake && hint ? { mistake, hint, ...place } : undefined);
}

function missingMethod(program: Program, lines: string[], { file, line }: Location): Slip | undefined {
  const members = membersIn(program);
  const hasCollection = lines.some((text) => /\bnew (Set|Map)\b/.test(text));
  for (const { 1: owner, 2: name, index } of (lines[line - 1] ?? "").matchAll(
    /(?<=(\w*))\.(\w+)(?=\s*\()/g,
  )) {
    const place = placeAt(file, line, index + 1, name.length);
    const isMisplaced = name === "length" || (name === "random" && owner === "random");
    const exists = members.includes(name) || (owner !== "this" && BUILT_IN_METHODS.includes(name));
    if ((exists && !isMisplaced) || (hasCollection && /^(add|get|set|has|delete|clear)$/.test(name)))
      continue;
    const near = nearestName(name, owner === "this" ? members : BUILT_IN_METHODS);
    const foreign = owner === "this" ? undefined : lookUp(FOREIGN_METHODS, name);
    if (foreign)
      return {
        mistake: foreign.mistake,
        hint: `.${name}() is from another language. ${foreign.here}`,
        ...place,
      };
    if (owner === "this" && /^(rand|rng)/i.test(name))
      return {
        mistake: "a parameter is not stored",
        hint: `this.${name} is never set. The constructor's parameter does not become a field by itself: the constructor has to store it, before its first use.`,
        ...place,
      };
    if (near)
      return {
        mistake: "a misspelt name",
        hint: `There is no ${name} there. Did you mean ${near}? Every letter counts, and so do capitals.`,
        ...place,
      };
  }
  return undefined;
}

export function thrownSlip(program: Program, message: string, location: Location): Slip | undefined {
  const { file, line } = location;
  const name = /threw ReferenceError: '?([\w$]+)'? is not defined/.exec(message)?.[1];
  if (name) return undefinedName(program, name, location);
  const lines = codeLines(program.sources.files[file] ?? "");
  const onLine = (...patterns: Pattern[]): Slip | undefined => matchLine(patterns, file, lines, line);

  const early = /threw ReferenceError: '?(\w+)'? is not initialized/.exec(message)?.[1];
  if (early)
    return onLine([
      "used before its let",
      new RegExp(`\\b${early}\\b(?!\\s*=[^=])`),
      "$& is used before its let or const has run. Declare it earlier, and only once: a second let makes a new variable.",
    ]);
  const constant = /threw TypeError: '(\w+)' is read-only/.exec(message)?.[1];
  const [change] = findNodes(
    program,
    (node, _, own) => own === file && lineOf(node) >= line && assignedName(node) === (constant ?? ""),
  );
  const declaration =
    change &&
    declarationsIn(program).findLast(
      (each) =>
        each.name === constant &&
        each.file === file &&
        each.node.start < change.node.start &&
        change.path.includes(each.path[each.path.length - 2]),
    );
  if (declaration) {
    const hint = `${constant} is declared with const on line ${lineOf(declaration.node)}, so line ${lineOf(change.node)} cannot give it a new value. A variable that changes is declared with let.`;
    return { mistake: "const that changes", hint, ...placeOfNode(program, file, declaration.node) };
  }
  if (!message.includes("threw TypeError: ")) return undefined;
  const isCall = message.includes("not a function");
  const isInClass = lines.some((text) => /\bclass\s/.test(text));
  return (
    onLine(...ARRAY_PATTERNS) ??
    (isCall ? (missingMethod(program, lines, location) ?? onLine(...CALL_PATTERNS)) : undefined) ??
    (isInClass
      ? undefined
      : onLine([
          "this outside a class",
          /\bthis\.(\w+)/,
          "This function is in no class, so there is no this. Parameters and other functions go by their names alone: $1",
        ]))
  );
}
