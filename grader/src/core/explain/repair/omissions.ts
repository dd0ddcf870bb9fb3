// Code that may be missing: a test, a statement or a loop.
import { type AnyNode, assignedName, isLoop } from "@class2048/sandbox/core";
import { type Changes, type Context, hasRoom, type Kind } from "./change.ts";

type Proposal = [kind: Kind, size: number, texts: string[]];

function into(array: string, value: string): string {
  return `${array}.splice(0, 9, ...${value});`;
}

/** Whole tests that the task needs. Each is tried only if the code shows no sign of it, so it cannot hide a wrong one. */
function guardsFor({ grid, lost, parameters }: Context): { first: string[]; last: string[] } {
  const pairs = (neighbour: string): string =>
    `if (${grid}.some(($row, $r) => $row.some(($tile, $c) => $tile === ${neighbour}))) return false;`;
  const [fromRow, fromCol, toRow, toCol] = parameters;
  const first = {
    noRoom: `if (!${hasRoom(grid)}) return;`,
    apart: `if (Math.abs(${fromRow} - ${toRow}) + Math.abs(${fromCol} - ${toCol}) !== 1) return false;`,
    emptySource: `if (${grid}[${fromRow}]?.[${fromCol}] === 0) return false;`,
    different: `if (![0, ${grid}[${fromRow}]?.[${fromCol}]].includes(${grid}[${toRow}]?.[${toCol}])) return false;`,
  };
  const last = {
    empty: `if (${hasRoom(grid)}) return false;`,
    sideBySide: pairs("$row[$c + 1]"),
    stacked: pairs(`${grid}[$r + 1]?.[$c]`),
  };
  const needed = (guards: Record<string, string>): string[] => lost.flatMap((test) => guards[test] ?? []);
  const bounds = `if ([${parameters}].some(($at) => $at < 0 || $at >= ${grid}.length)) return false;`;
  const edgesLost = lost.filter((test) => ["top", "bottom", "left", "right"].includes(test)).length;
  return {
    first: [...needed(first), ...(edgesLost === 4 ? [bounds] : [])],
    last: [needed(last).join(" ")].filter(Boolean),
  };
}

/** What may be missing at the top level of the task's own function. */
function ofBody(node: AnyNode, context: Context): Proposal[] {
  const { source, grid, arrays, path, lost } = context;
  const text = source(node);
  const statements: AnyNode[] = path[1].type === "BlockStatement" ? path[1].body : [];
  const guards = guardsFor(context);
  const usesBoard = (each: AnyNode): boolean => source(each).includes(`${grid}[`);
  const isStart = node === ((!lost.includes("noRoom") && statements.find(usesBoard)) || statements[0]);
  const proposals: Proposal[] = [];
  if (isStart)
    proposals.push([
      "test",
      lost.includes("noRoom") ? 1.9 : 2.6,
      guards.first.map((guard) => `${guard} ${text}`),
    ]);
  if (node === statements[0] && lost.includes("board"))
    proposals.push(["statement", 4, [`${grid} = ${grid}.map(($row) => $row.map(() => 0)); ${text}`]]);
  if (node !== statements.at(-1)) return proposals;
  const atEnd = (added: string): string =>
    node.type === "ReturnStatement" ? `${added} ${text}` : `${text}; ${added}`;
  const ofGame = ["score = 0", "placeRandom()", `score = Math.max(this.score, ...${grid}.flat())`];
  const answers = lost.includes("returns") ? [true, false, ...context.variables] : [];
  const ends = [
    ...answers.map((answer) => `return ${answer};`),
    ...arrays.map((array) => into(grid, array)),
    ...(grid === "this.board" ? ofGame.map((each) => `this.${each};`) : []),
  ];
  return [...proposals, ["test", 4, guards.last.map(atEnd)], ["statement", 3, ends.map(atEnd)]];
}

export function omissions(node: AnyNode, context: Context): Changes[] {
  const { source, grid, width, variables, arrays, cells, path, isMain } = context;
  const text = source(node);
  const proposals = path.length === 2 && isMain ? ofBody(node, context) : [];
  const counters = path.flatMap((each) =>
    each.type === "ForStatement" && each.update ? [assignedName(each.update)] : [],
  );
  // To change a loop's counter in its body would go round a mistake in its header.
  const others = variables.filter((name) => !counters.includes(name));
  const updates = others.flatMap((name) =>
    ["++", "--", " = 0", " = 1", " = true", " = false"].map((change) => `${name}${change};`),
  );
  const added = [...(path.some(isLoop) ? ["break;"] : []), "return;", ...updates];
  const stores = (counters.length > 0 ? counters : variables).flatMap((counter) =>
    arrays.flatMap((array) => [
      `${grid}[${counter}] = ${array};`,
      `${array}.forEach(($tile, $row) => ${grid}[$row][${counter}] = $tile);`,
    ]),
  );
  const pads = arrays.flatMap((array) =>
    ["unshift", "push"].map(
      (add) => `for (let $at = ${array}.length; $at < ${width}; $at++) ${array}.${add}(0);`,
    ),
  );
  const inner =
    node.type === "ExpressionStatement" ? node.expression : node.type === "ReturnStatement" && node.argument;

  const after = (some: string[]): string[] => some.map((each) => `{ ${text}; ${each} }`);
  if (node.type === "ExpressionStatement")
    proposals.push(["statement", 3, after([...added, ...cells.map((cell) => `${cell} = 0;`)])]);
  // These finish a row, so they belong after the loop that builds it.
  if (isLoop(node) && path.length > 2) proposals.push(["statement", 3, after([...stores, ...pads])]);
  if (inner && inner.type === "AssignmentExpression") {
    const [left, right] = [inner.left, inner.right].map(source);
    const tests = [
      ...variables
        .filter((name) => text.includes(name))
        .flatMap((name) => variables.map((other) => `${name} !== ${other}`)),
      ...[...cells, ...variables].map((each) => `${each} !== 0`),
    ];
    proposals.push(
      ["change", 3, [`[${left}, ${right}] = [${right}, ${left}];`, into(left, right)]],
      ["test", 3, tests.map((test) => `{ if (${test}) ${text} }`)],
    );
  } else if (inner) {
    // Its value may be thrown away.
    const given = inner.type === "CallExpression" && node.type !== "ReturnStatement" ? inner.arguments : [];
    proposals.push(
      ["change", 2.9, [...new Set([...arrays, grid])].map((array) => into(array, source(inner)))],
      ["change", 1.9, given.slice(0, 1).map((first) => into(source(first), source(inner)))],
      ["change", 2, given.length > 0 ? variables.map((name) => `if (${source(inner)}) ${name} = true;`) : []],
    );
  }
  if (node.type === "IfStatement" && !node.alternate)
    proposals.push(
      ["loop", 2, [`while${text.slice(2)}`]],
      ["loop", 3, isMain && path.length === 2 ? [`{ ${text} else ${context.again}; }`] : []],
      ["statement", 3, added.map((each) => `{ ${text} else ${each} }`)],
    );
  // Repeating code hides many mistakes without mending them, so it is tried last. An odd number of turns does not undo a reversal.
  const repeats = [
    ...[`${width} + 1`, ...context.parameters.slice(1, 2)].map(
      (turns) => `let $turn = 0; $turn < ${turns}; $turn++`,
    ),
    ...others.map((name) => `${name} = 0; ${name} < ${width}; ${name}++`),
  ];
  if (isLoop(node) || (path.length === 2 && node.type !== "VariableDeclaration"))
    proposals.push(["loop", 4, repeats.map((header) => `for (${header}) ${text}`)]);
  return proposals.map(([kind, size, texts]) => ({ kind, size, texts }));
}
