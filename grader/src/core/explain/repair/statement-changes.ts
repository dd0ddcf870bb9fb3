import { type AnyNode, declaredNames, isLoop, isStep } from "@class2048/sandbox/core";
import { type Change, type Context, JUMPS, replacing } from "./change.ts";
import { omissions } from "./omissions.ts";

/** The same turns of a loop, from the last to the first. */
function reversed(node: AnyNode, context: Context): string[] {
  const { source } = context;
  if (node.type === "ForOfStatement")
    return [replacing(node, node.right, `[...${source(node.right)}].reverse()`, context)];
  if (node.type !== "ForStatement" || node.init?.type !== "VariableDeclaration" || !node.test || !node.update)
    return [];
  const [name] = declaredNames(node.init);
  const turns = `(() => { const $all = []; for (${source(node.init)}; ${source(node.test)}; ${source(node.update)}) $all.unshift(${name}); return $all; })()`;
  return [`for (let ${name} of ${turns}) ${source(node.body)}`];
}

function ofStatement(node: AnyNode, context: Context): Change[] {
  const { source } = context;
  const text = source(node);
  const sized = (size: number, texts: string[], at?: AnyNode): Change[] =>
    texts.map((each) => ({ node, text: each, size, at }));
  const changes = sized(
    node.type === "ExpressionStatement" || text.length < 20 ? 2 : 3,
    node.type === "VariableDeclaration" ? [] : [";"],
  ).map((change): Change => ({ ...change, kind: "move" }));
  // At the end of a loop's body, continue is only a way to delete the line.
  const [loop, block] = context.path.slice(-2);
  const isLast = isLoop(loop) && block.type === "BlockStatement" && block.body.at(-1) === node;
  if (/^(Break|Continue|Return)/.test(node.type))
    changes.push(
      ...sized(1.5, [...(isLast ? ["break;", "return;"] : JUMPS), "return true;", "return false;"]),
    );
  if (node.type === "IfStatement" && node.alternate)
    changes.push(
      ...sized(
        2.5,
        [
          replacing(node, node.alternate, ";", context),
          `{ ${replacing(node, node.alternate, ";", context)} ${source(node.alternate)} }`,
        ],
        node.alternate,
      ),
    );
  if (node.type === "WhileStatement") changes.push(...sized(2, [`if${text.slice(5)}`]));
  if (node.type === "DoWhileStatement")
    changes.push(...sized(2, [`while (${source(node.test)}) ${source(node.body)}`]));
  return [...changes, ...sized(2, reversed(node, context))];
}

/** Changes in which a statement trades places with its neighbour, or goes into or out of a block. */
function ofBlock(node: AnyNode, context: Context): Change[] {
  if (node.type !== "BlockStatement") return [];
  const { source } = context;
  const texts = node.body.map(
    (statement) => `${source(statement)}${/[;}]$/.test(source(statement)) ? "" : ";"}`,
  );
  const rewritten = (size: number, at: AnyNode, index: number, count: number, ...put: string[]): Change => ({
    node,
    size,
    at,
    kind: size > 2 ? "move" : "change",
    text: `{ ${texts.toSpliced(index, count, ...put).join("\n")} }`,
  });
  return node.body.flatMap((statement, index): Change[] => {
    const changes: Change[] = [];
    const [before, next] = [node.body[index - 1], node.body[index + 1]];
    const [one, two] = [statement, next].map(
      (each) => each?.type === "ExpressionStatement" && each.expression,
    );
    if (one && two && one.type === "AssignmentExpression" && two.type === "AssignmentExpression")
      changes.push(
        rewritten(
          2,
          statement,
          index,
          2,
          `[${source(one.left)}, ${source(two.left)}] = [${source(one.right)}, ${source(two.right)}];`,
        ),
      );
    if (next) changes.push(rewritten(2.5, statement, index, 2, texts[index + 1], texts[index]));
    if (statement.type === "IfStatement" && next?.type === "IfStatement" && !statement.alternate)
      changes.push(rewritten(2, next, index, 2, `${texts[index]} else ${texts[index + 1]}`));
    const inner =
      statement.type === "IfStatement"
        ? statement.consequent
        : isLoop(statement)
          ? statement.body
          : undefined;
    if (inner?.type !== "BlockStatement") return changes;
    const parts = inner.body.map(source);
    const holding = (...put: string[]): string =>
      replacing(statement, inner, `{ ${put.join(";\n")} }`, context);
    const [first, last] = [inner.body[0], inner.body.at(-1)];
    if (before) changes.push(rewritten(2.5, before, index - 1, 2, holding(texts[index - 1], ...parts)));
    if (next) changes.push(rewritten(2.5, next, index, 2, holding(...parts, texts[index + 1])));
    if (before && index > 1)
      changes.push(rewritten(3, before, index - 2, 3, holding(...texts.slice(index - 2, index), ...parts)));
    if (first) changes.push(rewritten(2.5, first, index, 1, `${parts[0]};`, holding(...parts.slice(1))));
    if (last)
      changes.push(rewritten(2.5, last, index, 1, holding(...parts.slice(0, -1)), `${parts.at(-1)};`));
    return changes;
  });
}

export function statementChanges(node: AnyNode, context: Context): Change[] {
  return isStep(node, context.path.at(-1))
    ? [...ofStatement(node, context), ...omissions(node, context)]
    : ofBlock(node, context);
}
