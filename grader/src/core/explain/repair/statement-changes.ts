import { type AnyNode, declaredNames, isLoop, isStep } from "@class2048/sandbox/core";
import { type Changes, type Context, replacing } from "./change.ts";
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

function ofStatement(node: AnyNode, context: Context): Changes[] {
  const { source, path, parent } = context;
  const changes: Changes[] = [{ size: 2, texts: reversed(node, context) }];
  const isShort = node.type === "ExpressionStatement" || source(node).length < 20;
  if (node.type !== "VariableDeclaration")
    changes.unshift({ kind: "move", size: isShort ? 2 : 3, texts: [";"] });
  // At the end of a loop's body, continue is only a way to delete the line.
  const isLast =
    isLoop(path[path.length - 2] ?? parent) && "body" in parent && [parent.body].flat().at(-1) === node;
  const jumps = ["break;", ...(isLast ? [] : ["continue;"]), "return;", "return true;", "return false;"];
  if (/^(Break|Continue|Return)/.test(node.type)) changes.push({ size: 1.5, texts: jumps });
  if (node.type === "IfStatement" && node.alternate) {
    const bare = replacing(node, node.alternate, ";", context);
    changes.push({ size: 2.5, texts: [bare, `{ ${bare} ${source(node.alternate)} }`], at: node.alternate });
  }
  if (node.type === "DoWhileStatement")
    changes.push({ size: 2, texts: [`while (${source(node.test)}) ${source(node.body)}`] });
  return changes;
}

/** Changes in which a statement trades places with its neighbour, or goes into or out of a block. */
function ofBlock(node: AnyNode, context: Context): Changes[] {
  if (node.type !== "BlockStatement") return [];
  const { source } = context;
  const texts = node.body.map((each) => `${source(each)};`);
  const moved = (at: AnyNode, index: number, count: number, ...put: string[]): Changes => ({
    kind: "move",
    size: 2.5,
    at,
    texts: [`{ ${texts.toSpliced(index, count, ...put).join("\n")} }`],
  });
  return node.body.flatMap((statement, index): Changes[] => {
    const [before, next] = [node.body[index - 1], node.body[index + 1]];
    const changes = next ? [moved(statement, index, 2, texts[index + 1], texts[index])] : [];
    const [one, two] = [statement, next].map(
      (each) => each?.type === "ExpressionStatement" && each.expression,
    );
    if (one && two && one.type === "AssignmentExpression" && two.type === "AssignmentExpression") {
      const atOnce = `[${source(one.left)}, ${source(two.left)}] = [${source(one.right)}, ${source(two.right)}];`;
      changes.push({ ...moved(next, index, 2, atOnce), kind: "change", size: 2 });
    }
    const inner =
      statement.type === "IfStatement"
        ? statement.consequent
        : isLoop(statement)
          ? statement.body
          : statement;
    if (inner === statement || inner.type !== "BlockStatement") return changes;
    const [parts, last] = [inner.body.map(source), inner.body.at(-1)];
    const holding = (...put: string[]): string =>
      replacing(statement, inner, `{ ${put.join(";\n")} }`, context);
    if (before) changes.push(moved(before, index - 1, 2, holding(texts[index - 1], ...parts)));
    if (next) changes.push(moved(next, index, 2, holding(...parts, texts[index + 1])));
    if (last) changes.push(moved(last, index, 1, holding(...parts.slice(0, -1)), `${source(last)};`));
    return changes;
  });
}

export function statementChanges(node: AnyNode, context: Context): Changes[] {
  return isStep(node, context.parent)
    ? [...ofStatement(node, context), ...omissions(node, context)]
    : ofBlock(node, context);
}
