// Code that may be missing: a test, a statement or a loop.
import { type AnyNode, assignedName, isLoop } from "@class2048/sandbox/core";
import { type Change, type Context, hasRoom, JUMPS, type Kind } from "./change.ts";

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
function ofBody(node: AnyNode, context: Context): [Kind, number, string[]][] {
  const { source, grid, arrays, path, lost } = context;
  const text = source(node);
  const statements: AnyNode[] = path[1].type === "BlockStatement" ? path[1].body : [];
  const guards = guardsFor(context);
  const usesBoard = (each: AnyNode): boolean => source(each).includes(`${grid}[`);
  const isStart =
    node === (lost.includes("noRoom") ? statements[0] : (statements.find(usesBoard) ?? statements[0]));
  const isEnd = node === statements.at(-1);
  const atEnd = (added: string): string =>
    node.type === "ReturnStatement" ? `${added} ${text}` : `${text}; ${added}`;
  const ofGame = [
    "this.score = 0;",
    "this.placeRandom();",
    `this.score = Math.max(this.score, ...${grid}.flat());`,
  ];
  const answers = lost.includes("returns") ? [true, false, ...context.variables] : [];
  const ends = [
    ...answers.map((answer) => `return ${answer};`),
    ...arrays.map((array) => into(grid, array)),
    ...(grid === "this.board" ? ofGame : []),
  ];
  return [
    [
      "test",
      lost.includes("noRoom") ? 1.9 : 2.6,
      isStart ? guards.first.map((guard) => `${guard} ${text}`) : [],
    ],
    ["test", 4, isEnd ? guards.last.map(atEnd) : []],
    ["statement", 3, isEnd ? ends.map(atEnd) : []],
    [
      "statement",
      4,
      node === statements[0] && lost.includes("board")
        ? [`${grid} = ${grid}.map(($row) => $row.map(() => 0)); ${text}`]
        : [],
    ],
  ];
}

export function omissions(node: AnyNode, context: Context): Change[] {
  const { source, grid, width, variables, arrays, cells, path, isMain } = context;
  const text = source(node);
  const proposals = path.length === 2 && isMain ? ofBody(node, context) : [];
  const counters = path.flatMap((each) =>
    each.type === "ForStatement" && each.update ? [assignedName(each.update)] : [],
  );
  // Setting a loop's counter back would only be a loop in disguise.
  const updates = variables.flatMap((name) => [
    `${name}++;`,
    `${name}--;`,
    ...(counters.includes(name) ? [] : [0, 1, true, false].map((value) => `${name} = ${value};`)),
  ]);
  const stores = counters.flatMap((counter) =>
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

  if (node.type === "ExpressionStatement" || (isLoop(node) && path.length > 2)) {
    const added = [
      ...(path.some(isLoop) ? JUMPS : ["return;"]),
      ...updates,
      ...cells.map((cell) => `${cell} = 0;`),
    ];
    const after = (some: string[]): string[] => some.map((each) => `{ ${text}; ${each} }`);
    proposals.push(
      ["statement", isLoop(node) ? 3.5 : 3, after(added)],
      // These finish a row, so they belong after the loop that builds it.
      ["statement", isLoop(node) ? 3 : 3.5, after([...stores, ...pads])],
    );
  }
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
      [
        "statement",
        3,
        cells.map((cell) => `{ const $tile = ${right}; ${cell} = 0; ${left} ${inner.operator} $tile; }`),
      ],
      ["test", 3, tests.map((test) => `{ if (${test}) ${text} }`)],
      [
        "test",
        3,
        isMain && cells.includes(left) ? [`{ if (${left} !== 0) return ${context.again}; ${text} }`] : [],
      ],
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
      ["statement", 3, [...updates, ...JUMPS].map((added) => `{ ${text} else ${added} }`)],
    );
  // Repeating code hides many mistakes without mending them, so it is tried last. An odd number of turns does not undo a reversal.
  if (isLoop(node) || (path.length === 2 && node.type !== "VariableDeclaration"))
    proposals.push([
      "loop",
      4,
      [
        ...[`${width} + 1`, ...context.parameters.slice(1, 2)].map(
          (turns) => `for (let $turn = 0; $turn < ${turns}; $turn++) ${text}`,
        ),
        ...variables
          .filter((name) => !counters.includes(name))
          .map((name) => `for (${name} = 0; ${name} < ${width}; ${name}++) ${text}`),
      ],
    ]);
  return proposals.flatMap(([kind, size, texts]) =>
    texts.map((each) => ({ node, text: each, size, kind, isGuard: kind === "test" && path.length === 2 })),
  );
}
