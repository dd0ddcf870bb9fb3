// Stops an endless loop in the code that a test calls. Vitest's own timeout cannot interrupt one.

const STUDENTS_CODE = /\/packages\/(group[^/]*|lab)\/src\/[^?]*\.[jt]s$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const MOST_TURNS = 100_000;
const MOST_PRINTED_LINES = 200;
const COUNT_TURN = `if (++$turns > ${MOST_TURNS}) throw new Error("This loop was stopped after ${MOST_TURNS} turns, since it seems never to end. Does anything in it bring it closer to its end?");`;

/** Each loop in a syntax tree, with where it starts, counting any label in front of it. */
function* loopsIn(node, start = node.start) {
  if (LOOP.test(node.type)) yield { start, end: node.end, body: node.body };
  for (const child of Object.values(node).flat())
    if (child?.type) yield* loopsIn(child, node.type === "LabeledStatement" ? start : child.start);
}

const loopGuard = {
  name: "loop-guard",
  // It runs once the types are gone. No line moves, so the source map stays as it is.
  transform(code, id) {
    if (!STUDENTS_CODE.test(id)) return undefined;
    const insertions = [...loopsIn(this.parse(code))].flatMap(({ start, end, body }) => [
      [start, "{ let $turns = 0; "],
      [body.start, `{ ${COUNT_TURN} `],
      [body.end, "}"],
      [end, "}"],
    ]);
    // From the end, and where two meet, a block is closed before the next is opened.
    const ordered = insertions.sort(([a, first], [b, second]) => a - b || (second === "}") - (first === "}"));
    return {
      code: ordered.reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code),
      map: null,
    };
  },
};

/** A loop that prints would otherwise bury its own message. */
function onConsoleLog(log) {
  const lines = log.split("\n");
  if (lines.length <= MOST_PRINTED_LINES) return true;
  console.log(
    `${lines.slice(0, MOST_PRINTED_LINES).join("\n")}\n… and ${lines.length - MOST_PRINTED_LINES} more lines.`,
  );
  return false;
}

export default { plugins: [loopGuard], test: { onConsoleLog } };
