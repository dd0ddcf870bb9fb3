import { type AnyNode, isLoop } from "@class2048/sandbox/core";
import { type Change, type Context, hasRoom, replacing } from "./change.ts";

/** The operators and methods that are mistaken for each other. */
const CONFUSED = [
  ["<", "<=", ">", ">="],
  ["===", "!==", ">=", "<="],
  ["==", "!=", ">", "<"],
  ["+", "-", "*"],
  ["*", "/", "%"],
  ["*", "**"],
  ["&&", "||"],
  ["=", "+=", "-=", "*=", "||=", "&&="],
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

const NEW_TILE = "(Math.random() < 0.5 ? 2 : 4)";

type Proposal = [size: number, ...texts: string[]];

function ofOperator(node: AnyNode, context: Context): Proposal[] {
  const { source } = context;
  if (node.type === "UpdateExpression") {
    const name = source(node.argument);
    return [
      [1, `${name}${confusedWith(node.operator)}`],
      [
        2,
        `${name} ${node.operator[0]}= 2`,
        node.prefix ? `${name}${node.operator}` : `${node.operator}${name}`,
      ],
    ];
  }
  if (node.type === "UnaryExpression") return [[1, `(${source(node.argument)})`]];
  if (!("operator" in node && "left" in node)) return [];
  const [left, right] = [node.left, node.right].map(source);
  if (node.type === "AssignmentExpression")
    return [
      [1, ...confusedWith(node.operator).map((operator) => `${left} ${operator} (${right})`)],
      [2, `${right} ${node.operator} ${left}`, `${left} = (${right}) || ${left}`],
      [1.5, `${left} = Math.max(${left}, ${right})`],
    ];
  const operators = confusedWith(node.operator).map((operator) => `((${left}) ${operator} (${right}))`);
  const isTest = node.type === "LogicalExpression";
  // A loop that is turned off altogether can mend by accident what a smaller change would mend on purpose.
  if (isLoop(context.path[context.path.length - 1]) && /[<>]/.test(node.operator)) {
    const isSameWay = (text: string): boolean => text.includes(`) ${node.operator[0]}`);
    return [
      [1, ...operators.filter(isSameWay)],
      [3, ...operators],
    ];
  }
  return [
    [1, ...operators],
    [isTest ? 2 : 1.5, `(${left})`, `(${right})`],
    ...(isTest ? [[2, `((${right}) ${node.operator} (${left}))`] as Proposal] : []),
  ];
}

function ofCall(node: AnyNode, context: Context): Proposal[] {
  if (node.type !== "CallExpression") return [];
  const { callee, arguments: args } = node;
  const texts = args.map(context.source);
  const withArguments = (order: string[]): string => `${context.source(callee)}(${order})`;
  const method = callee.type === "MemberExpression" && !callee.computed ? callee.property : undefined;
  const renamed = method
    ? confusedWith(context.source(method)).map((name) => replacing(node, method, name, context))
    : [];
  const swapped = texts.flatMap((text, at) =>
    at > 0 ? [withArguments(texts.with(at, texts[at - 1]).with(at - 1, text))] : [],
  );
  const halves =
    texts.length === 4
      ? [
          withArguments([...texts.slice(2), ...texts.slice(0, 2)]),
          withArguments([1, 0, 3, 2].map((at) => texts[at])),
        ]
      : [];
  const owner = callee.type === "MemberExpression" ? context.source(callee.object) : "";
  const otherUses: Record<string, string[]> = {
    concat: [`${texts[0]}.concat(${owner})`],
    splice: [withArguments(texts.toSpliced(1, 0, "1"))],
    sort: ["$a - $b", "Number($a !== 0) - Number($b !== 0)"].map((order) =>
      withArguments([`($a, $b) => ${order}`]),
    ),
    reverse: [owner, `${owner}.forEach(($row) => $row.reverse())`, `[...${owner}].reverse()`],
    slice: [`JSON.parse(JSON.stringify(${context.source(node)}))`],
    fill: [`${owner}.fill(0).map(() => ${texts[0]})`],
  };
  return [
    [1, ...renamed],
    [2, ...swapped, ...halves, ...(args.length === 1 ? [`(${texts[0]})`] : [])],
    [
      2,
      ...(Object.entries(otherUses).find(([name]) => method && context.source(method) === name)?.[1] ?? []),
    ],
  ];
}

/** A new array may have the wrong start, length or order, or share its rows with the old one. */
function ofArray(node: AnyNode, { source, width, variables }: Context): Proposal[] {
  if (node.type !== "ArrayExpression") return [];
  const items = node.elements.map((each) => (each ? source(each) : ""));
  return [
    [2, `[${items.toReversed()}]`, `JSON.parse(JSON.stringify(${source(node)}))`],
    [2, ...[width, ...variables].map((length) => `Array(${length}).fill(0)`)],
  ];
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
  const { source, width, variables, cells, path } = context;
  const [text, parent] = [`(${source(node)})`, path[path.length - 1]];
  if (node.type === "Literal" && typeof node.value === "boolean") return [[1, String(!node.value)]];
  const proposals: Proposal[] = [];
  if (node.type === "Literal" && typeof node.value === "number") {
    const near = Number.isInteger(node.value) ? [node.value + 1, node.value - 1, 0, 2 * node.value] : [0.5];
    proposals.push(
      [1, ...near.map((value) => `(${value})`)],
      [2, width, `(${width} - 1)`, ...variables, "(0.5)"],
    );
  }
  const isName = parent.type === "MemberExpression" && !parent.computed && parent.property === node;
  if (
    node.type === "Identifier" &&
    variables.includes(node.name) &&
    !isName &&
    !("id" in parent && parent.id === node)
  )
    proposals.push([1.5, ...variables]);
  if (
    node.type === "Identifier" &&
    (context.arrays.includes(node.name) || (parent.type === "CallExpression" && parent.callee !== node)) &&
    !isName &&
    !("id" in parent && parent.id === node)
  )
    proposals.push([2, ...context.arrays, context.grid]);
  if (node.type === "MemberExpression" && node.computed) {
    if (node.object.type === "MemberExpression" && node.object.computed)
      proposals.push([
        1,
        `${source(node.object.object)}[${source(node.property)}][${source(node.object.property)}]`,
      ]);
    if (cells.includes(source(node))) proposals.push([2.5, ...cells, ...variables]);
  }
  if (/random/i.test(text) && /^(Call|Conditional)/.test(node.type))
    proposals.push([3, `Math.floor(Math.random() * ${width})`, NEW_TILE]);
  if (node.type === "Literal" && node.value === 2 && parent.type === "AssignmentExpression")
    proposals.push([3, NEW_TILE]);
  if (source(node) === width || source(node) === "4") proposals.push([1.5, `(${text} * ${text})`]);
  if (!isWholeValue(node, parent)) return proposals;
  if (/random/i.test(text)) proposals.push([3, NEW_TILE]);
  if (parent.type === "MemberExpression")
    proposals.push(
      [2, `${width} - 1 - ${text}`],
      [3, ...variables.flatMap((name) => [`${name} + 1`, `${name} - 1`])],
    );
  else if (parent.type === "BinaryExpression") proposals.push([2, `(${text} / 2)`, width]);
  else
    proposals.push(
      [2, ...context.arrays.map((array) => `${array}[${text}]`)],
      [2, `2 * ${text}`, `Math.floor(${text})`, "0", `${width} - 1`],
      [parent.type === "ReturnStatement" ? 3 : 2, `JSON.parse(JSON.stringify(${text}))`],
      [3, ...variables.flatMap((name) => [`${name} + 1`, `${name} - 1`])],
    );
  if (node.type === "BinaryExpression" && node.operator === "-") proposals.push([2, `Math.abs(${text})`]);
  return [...proposals, [1.5, `(${text} + 1)`, `(${text} - 1)`]];
}

function isCondition(node: AnyNode): boolean {
  return node.type !== "AssignmentExpression" && "operator" in node && /[<>=!&|]/.test(node.operator);
}

/** A test may be the wrong way round, or lack a part. */
function ofTest(
  node: AnyNode,
  { source, path, variables, cells, width, grid, lost, parameters }: Context,
): Proposal[] {
  const parent = path[path.length - 1];
  const text = `(${source(node)})`;
  if (parent.type === "ArrowFunctionExpression" && parent.body === node && !isCondition(node))
    return [[1.5, `!${text}`]];
  if ("test" in parent ? parent.test !== node : !isCondition(node) || isCondition(parent)) return [];
  const inTest = variables.filter((name) => new RegExp(`\\b${name.replaceAll("$", "\\$")}\\b`).test(text));
  const bounds = inTest.flatMap((name) => [
    `${name} > 0`,
    `${name} >= 0`,
    `${name} < ${width} - 1`,
    `${name} < ${width}`,
    `(${name} + 1) % ${width} !== 0`,
  ]);
  const pairs = inTest.flatMap((name) =>
    variables.filter((other) => other !== name).map((other) => `${name} !== ${other}`),
  );
  const transposed = text.replace(/(\[[^[\]]+\])(\[[^[\]]+\])/g, "$2$1");
  const parts = [
    ...bounds,
    ...[...cells, ...variables].flatMap((each) => [`${each} !== 0`, `${each} === 0`]),
    ...pairs,
  ];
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
    [4, ...parts.map((part) => `!(${part}) || ${text}`)],
  ];
}

export function expressionChanges(node: AnyNode, context: Context): Change[] {
  return [ofOperator, ofCall, ofArray, ofValue, ofTest].flatMap((propose) =>
    propose(node, context).flatMap(([size, ...texts]) =>
      texts.map(
        (text): Change => ({ node, text, size, kind: propose === ofTest && size >= 3 ? "test" : "change" }),
      ),
    ),
  );
}
