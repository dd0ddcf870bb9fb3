import { type AnyNode, isLoop } from "@class2048/sandbox/core";
import { isItem, memberName, nameOf, nodesUnder, ownerOf } from "../source/tree-search.ts";
import { type Changes, type Context, hasRoom, replacing } from "./change.ts";

/** The operators and methods that are mistaken for each other. */
const CONFUSED = [
  ["<", "<=", ">", ">="],
  ["===", "!==", ">=", "<="],
  ["==", "!=", ">", "<"],
  ["+", "-", "*"],
  ["*", "/", "%"],
  ["*", "**"],
  ["&&", "||"],
  ["=", "+=", "-=", "*=", "&&="],
  ["++", "--"],
  ["floor", "round", "ceil"],
  ["min", "max"],
  ["push", "unshift"],
  ["pop", "shift"],
  ["some", "every"],
  ["indexOf", "lastIndexOf"],
];

function confusedWith(word: string): string[] {
  return [...new Set(CONFUSED.filter((words) => words.includes(word)).flat())].filter(
    (other) => other !== word,
  );
}

type Proposal = [size: number, ...texts: string[]];

function ofOperator(node: AnyNode, { source, parent }: Context): Proposal[] {
  if (node.type === "UpdateExpression")
    return [[1, `${source(node.argument)}${confusedWith(node.operator)}`]];
  if (node.type === "UnaryExpression") return [[1, `(${source(node.argument)})`]];
  if (!("operator" in node && "left" in node)) return [];
  const [left, right] = [node.left, node.right].map(source);
  if (node.type === "AssignmentExpression")
    return [
      [1, ...confusedWith(node.operator).map((operator) => `${left} ${operator} (${right})`)],
      [2, `${left} = (${right}) || ${left}`],
      [1.5, `${left} = Math.max(${left}, ${right})`],
    ];
  const operators = confusedWith(node.operator).map((operator) => `((${left}) ${operator} (${right}))`);
  // A loop that is turned off altogether can mend by accident what a smaller change would mend on purpose.
  if (isLoop(parent) && /[<>]/.test(node.operator))
    return operators.map((text) => [text.includes(`) ${node.operator[0]}`) ? 1 : 3, text]);
  const isTest = node.type === "LogicalExpression";
  return [
    [1, ...operators],
    isTest
      ? [2, `(${left})`, `(${right})`, `((${right}) ${node.operator} (${left}))`]
      : [1.5, `(${left})`, `(${right})`],
  ];
}

function ofCall(node: AnyNode, context: Context): Proposal[] {
  if (node.type !== "CallExpression") return [];
  const { source } = context;
  const texts = node.arguments.map(source);
  const withArguments = (order: string[]): string => `${source(node.callee)}(${order})`;
  const swapped = texts.slice(1).map((text, at) => withArguments(texts.toSpliced(at, 2, text, texts[at])));
  const halves = texts.length === 4 ? [withArguments([...texts.slice(2), ...texts.slice(0, 2)])] : [];
  const [method, owner] = [memberName(node.callee) ?? "", source(ownerOf(node) ?? node)];
  const otherUses = new Map([
    ["sort", ["$a - $b", "!$b - !$a"].map((order) => withArguments([`($a, $b) => ${order}`]))],
    ["reverse", [owner, `${owner}.forEach(($row) => $row.reverse())`, `[...${owner}].reverse()`]],
    ["fill", [`${owner}.fill(0).map(() => ${texts[0]})`]],
  ]);
  const renamed = confusedWith(method).map((name) =>
    replacing(node, node.callee, `${owner}.${name}`, context),
  );
  return [
    // Rounding another way can make up for a wrong limit, which is the likelier mistake.
    [method === "floor" ? 2 : 1, ...renamed],
    [2, ...swapped, ...halves, ...(otherUses.get(method) ?? [])],
  ];
}

/** A new array may have the wrong length, or share its rows with the old one. */
function ofArray(node: AnyNode, { source, width, variables }: Context): Proposal[] {
  const blanks = [width, ...variables].map((length) => `Array(${length}).fill(0)`);
  return node.type === "ArrayExpression" ? [[2, copyOf(source(node)), ...blanks]] : [];
}

function copyOf(text: string): string {
  return `JSON.parse(JSON.stringify(${text}))`;
}

/** Whether a node stands where a number is worked out: an index, a bound, an argument or a value. */
function isWholeValue(node: AnyNode, parent: AnyNode): boolean {
  if (
    !/^(Identifier|Literal|Binary|Member|Call|Unary)/.test(node.type) ||
    ("value" in node && typeof node.value !== "number")
  )
    return false;
  if (node.type === "BinaryExpression" && !"+-*/%".includes(node.operator)) return false;
  if (parent.type === "MemberExpression") return parent.computed && parent.property === node;
  if (parent.type === "BinaryExpression") return parent.right === node && /[<>=*]/.test(parent.operator);
  if (parent.type === "CallExpression") return parent.callee !== node;
  return (
    ("init" in parent && parent.init === node) ||
    ("right" in parent && parent.right === node && parent.type === "AssignmentExpression") ||
    parent.type === "ReturnStatement"
  );
}

function ofValue(node: AnyNode, context: Context): Proposal[] {
  const { source, width, variables, arrays, cells, parent, grid } = context;
  const text = `(${source(node)})`;
  if (node.type === "Literal" && typeof node.value === "boolean") return [[1, String(!node.value)]];
  const proposals: Proposal[] = [];
  if (node.type === "Literal" && typeof node.value === "number") {
    const near = Number.isInteger(node.value) ? [node.value + 1, node.value - 1, 0, 2 * node.value] : [0.5];
    proposals.push(
      [1, ...near.map((value) => `(${value})`)],
      [2, width, `(${width} - 1)`, ...variables, "(0.5)"],
    );
    if (node.value === 2 && parent.type === "AssignmentExpression")
      proposals.push([3, "(Math.random() < 0.5 ? 2 : 4)"]);
  }
  const isLabel = ("id" in parent && parent.id === node) || (memberName(parent) && ownerOf(parent) !== node);
  if (node.type === "Identifier" && !isLabel) {
    if (variables.includes(node.name)) proposals.push([1.5, ...variables]);
    if (arrays.includes(node.name) || (parent.type === "CallExpression" && parent.callee !== node))
      proposals.push([2, ...arrays, grid]);
  }
  if (isItem(node) && isItem(node.object))
    proposals.push([
      1,
      `${source(node.object.object)}[${source(node.property)}][${source(node.object.property)}]`,
    ]);
  if (cells.includes(source(node))) proposals.push([2.5, ...cells, ...variables]);
  if (/random/i.test(text) && node.type === "CallExpression")
    proposals.push([3, `Math.floor(Math.random() * ${width})`]);
  if (source(node) === width || source(node) === "4") proposals.push([1.5, `(${text} * ${text})`]);
  if (!isWholeValue(node, parent)) return proposals;
  if (parent.type === "MemberExpression") proposals.push([2, `${width} - 1 - ${text}`]);
  else if (parent.type === "BinaryExpression") proposals.push([2, `(${text} / 2)`, width]);
  else
    proposals.push(
      [2, ...arrays.map((array) => `${array}[${text}]`), `Math.floor(${text})`, "0", `${width} - 1`],
      // Rows that are shared came to be so before they were returned.
      [2, ...(parent.type === "ReturnStatement" ? [] : [copyOf(text)])],
      [3, ...variables.flatMap((name) => [`${name} + 1`, `${name} - 1`])],
    );
  if (node.type === "BinaryExpression" && node.operator === "-") proposals.push([2, `Math.abs(${text})`]);
  return [...proposals, [1.5, `(${text} + 1)`, `(${text} - 1)`]];
}

function isCondition(node: AnyNode): boolean {
  return node.type !== "AssignmentExpression" && "operator" in node && /[<>=!&|]/.test(node.operator);
}

/** A test may be the wrong way round, or lack a part. */
function ofTest(node: AnyNode, context: Context): Proposal[] {
  const { source, parent, variables, cells, width, grid, lost, parameters } = context;
  const text = `(${source(node)})`;
  if (parent.type === "ArrowFunctionExpression" && parent.body === node && !isCondition(node))
    return [[1.5, `!${text}`]];
  if ("test" in parent ? parent.test !== node : !isCondition(node) || isCondition(parent)) return [];
  const inTest = variables.filter((name) => nodesUnder(node).some((each) => nameOf(each) === name));
  const parts = [
    ...inTest.flatMap((name) =>
      ["> 0", ">= 0", `< ${width} - 1`, `< ${width}`].map((bound) => `${name} ${bound}`),
    ),
    ...inTest.map((name) => `(${name} + 1) % ${width} !== 0`),
    ...[...cells, ...variables].flatMap((each) => [`${each} !== 0`, `${each} === 0`]),
    ...inTest.flatMap((name) => variables.flatMap((other) => (other === name ? [] : `${name} !== ${other}`))),
  ];
  const transposed = text.replace(/(\[[^[\]]+\])(\[[^[\]]+\])/g, "$2$1");
  const likeATile = cells.flatMap((cell) => variables.map((name) => `${text} && ${cell} === ${name}`));
  const [fromRow, fromCol, toRow, toCol] = parameters;
  const apart = `Math.abs(${fromRow} - ${toRow}) + Math.abs(${fromCol} - ${toCol})`;
  return [
    [1.5, `!${text}`],
    // A wrong test for neighbours is replaced whole. On the test of the bounds, that spoils other boards.
    [2.5, ...(lost.includes("apart") ? [`${apart} !== 1`, `${apart} === 1`] : [])],
    [3, `${text} || ${transposed}`, `${text} && ${transposed}`, `${hasRoom(grid)} && ${text}`],
    [3, ...parts.map((part) => `${part} && ${text}`)],
    [3, ...(parent.type === "WhileStatement" ? likeATile : [])],
  ];
}

export function expressionChanges(node: AnyNode, context: Context): Changes[] {
  return [ofOperator, ofCall, ofArray, ofValue, ofTest].flatMap((propose) =>
    propose(node, context).map(([size, ...texts]) => ({
      size,
      texts,
      kind: propose === ofTest && size >= 3 ? "test" : "change",
    })),
  );
}
