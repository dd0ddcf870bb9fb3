// Misunderstandings of arrays and variables that one watched run shows.
import { RULES } from "@class2048/rules";
import {
  type AnyNode,
  assignedName,
  declaredNames,
  isFunction,
  isLoop,
  variablesAt,
} from "@class2048/sandbox/core";
import { type Diagnosis, type Placed, withFacts } from "../diagnosis.ts";
import {
  calledName,
  declarationsIn,
  isBinary,
  isItem,
  memberName,
  nameOf,
  nodesUnder,
  ownerOf,
} from "../source/tree-search.ts";
import { type SeenStep, shownAt, usesOf, type Watched } from "./watch-run.ts";

type Variable = Placed & { name: string };

/** A step does not list the board among its variables, so a name that is in scope and not listed is the board. */
function isBoard(node: AnyNode | undefined, step: SeenStep): boolean {
  if (node?.type !== "Identifier") return nameOf(node) === "board";
  const { site } = step;
  const isListed = shownAt(step, node.name) !== undefined || site.gives.includes(node.name);
  return !isListed && variablesAt(site.node, site.path).includes(node.name);
}

function rowCompared({ ownSteps }: Watched): Placed | undefined {
  for (const [{ nodes, file }, step] of new Map(ownSteps.map((each) => [each.site, each]))) {
    const ofBoard = nodes
      .filter((node) => node.type === "CallExpression")
      .filter((node) => isBoard(ownerOf(node), step));
    const rowNames = ofBoard.flatMap(({ arguments: [callback], callee }) =>
      callback && isFunction(callback) && memberName(callee) !== "reduce"
        ? callback.params.slice(0, 1).flatMap(declaredNames)
        : [],
    );
    const isRow = (node: AnyNode): boolean =>
      node.type === "Identifier"
        ? rowNames.includes(node.name) || Boolean(shownAt(step, node.name)?.startsWith("["))
        : isItem(node) && isBoard(node.object, step);
    const isNothing = (node: AnyNode): boolean =>
      nameOf(node) === "undefined" || ("raw" in node && node.raw === "null");
    const sidesOf = (node: AnyNode): AnyNode[] =>
      isBinary(node, /^([=!]==?|[<>]=?)$/) ? [node.left, node.right] : [];
    const node =
      nodes.find((each) => sidesOf(each).some(isRow) && !sidesOf(each).some(isNothing)) ??
      ofBoard.find(
        (call) =>
          /^(includes|indexOf)$/.test(calledName(call) ?? "") && call.arguments[0]?.type === "Literal",
      );
    if (node) return { at: { file, node } };
  }
  return undefined;
}

/** The arrays on whose length the turns of a for loop depend. One that walks a copy, or sets its own counter, is safe. */
function arraysWalkedBy(loop: AnyNode): string[] {
  if (loop.type === "ForOfStatement")
    return [nameOf(calledName(loop.right) === "entries" ? ownerOf(loop.right) : loop.right) ?? []].flat();
  if (loop.type !== "ForStatement" || !loop.test || !loop.update) return [];
  const counter = assignedName(loop.update);
  if (counter && nodesUnder(loop.body).some((node) => assignedName(node) === counter)) return [];
  return nodesUnder(loop.test).flatMap(
    (node) => (memberName(node) === "length" && nameOf(ownerOf(node))) || [],
  );
}

/** NaN unless the variable is a flat array that is shown whole. */
function lengthAt(step: SeenStep | undefined, name: string): number {
  const shown = shownAt(step, name) ?? "";
  return /^\[[^[…]*\]$/.test(shown) ? shown.split(",").length - Number(shown === "[]") : NaN;
}

/** A for loop whose array ended a turn with another length than it began it with. */
function resizedWhileWalked({
  ownSteps,
  own,
}: Watched): (Variable & { line: number; grows: boolean }) | undefined {
  for (const loop of own.flatMap(({ node }) => nodesUnder(node)).filter(isLoop))
    for (const name of arraysWalkedBy(loop)) {
      let turn: SeenStep | undefined;
      let change: SeenStep | undefined;
      for (const step of ownSteps) {
        const { node, path } = step.site;
        const startsTurn = node === ("test" in loop ? loop.test : loop);
        if (startsTurn && change) break;
        if (startsTurn) turn = step;
        if (node.start < loop.body.start || path.findLast(isLoop) !== loop) continue;
        const goesOn = !/^(Break|Return)/.test(node.type);
        change = goesOn && lengthAt(step, name) - lengthAt(turn, name) ? (change ?? step) : undefined;
      }
      // A loop that adds items means to, so there it is the bound that is wrong.
      const grows = lengthAt(change, name) > lengthAt(turn, name);
      if (turn && change) return { at: grows ? turn : change, name, line: change.location.line, grows };
    }
  return undefined;
}

function outsideFunctions({ program }: Watched): Variable[] {
  return declarationsIn(program).flatMap((at) => (at.path.some(isFunction) ? [] : { at, name: at.name }));
}

/** A variable outside every function that the code changes, and does not first set anew. */
function outlivesTheCall(watched: Watched): Variable | undefined {
  const { ownSteps, own, task, remembers } = watched;
  // Random numbers of its own rightly go on from call to call.
  if (RULES[task.id].family === "random" && !remembers) return undefined;
  const changed = own
    .flatMap(({ node }) => nodesUnder(node))
    .map((node) =>
      /^(push|unshift)$/.test(calledName(node) ?? "")
        ? nameOf(ownerOf(node))
        : remembers && assignedName(node),
    );
  return outsideFunctions(watched).find(({ name }) => {
    const first = ownSteps.find(({ site }) => site.names.includes(name))?.site.nodes;
    const setsAnew = (node: AnyNode): boolean =>
      "operator" in node && node.operator === "=" && assignedName(node) === name;
    return changed.includes(name) && first && !first.some(setsAnew);
  });
}

/** The code changed a parameter or a loop's variable, where it meant to change what that refers to. */
function onlyAVariable({ ownSteps: steps, lead, crash }: Watched): Variable | undefined {
  if (lead.answer.returns !== undefined || crash || steps.some(({ writes }) => writes.length > 0))
    return undefined;
  for (const [{ node, path }, at] of new Map(steps.map((each) => [each.site, each]))) {
    const isAssignment =
      node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression";
    const name = isAssignment && assignedName(node.expression);
    const borrowed = path
      .flatMap((each): AnyNode[] =>
        isFunction(each) ? each.params : each.type === "ForOfStatement" ? [each.left] : [],
      )
      .flatMap(declaredNames);
    const later = nodesUnder(path[path.length - 1]).filter(({ start }) => start >= node.end);
    if (name && borrowed.includes(name) && !later.some((each) => nameOf(each) === name)) return { at, name };
  }
  return undefined;
}

function anotherBoard(watched: Watched): Variable | undefined {
  const { steps, task } = watched;
  if (task.part || steps.some((step) => usesOf(step).length > 0)) return undefined;
  for (const { name } of outsideFunctions(watched)) {
    const at = steps.find((step) => step.site.names.includes(name) && shownAt(step, name)?.startsWith("[["));
    if (at) return { at, name };
  }
  return undefined;
}

/** Each of these is the cause, so its advice takes the place of what the boards suggest. */
export const CAUSES: Diagnosis<Watched>[] = [
  withFacts({
    mistake: "works on another board",
    holds: anotherBoard,
    hint: ({ name }) => `This line uses ${name}, and no cell of the grid that was given is ever read.`,
    advice: "Work on the function's own parameter.",
  }),
  withFacts({
    mistake: "a row is compared",
    holds: rowCompared,
    hint: "This compares a whole row, which never equals a number or another row.",
    advice: "A cell takes two indexes, [row][col], or a second loop over the row.",
  }),
  withFacts({
    mistake: "an array changes length while it is walked",
    holds: resizedWhileWalked,
    hint: ({ name, line }) =>
      `Line ${line} changes the length of ${name} while the for loop around it depends on that length.`,
    advice: ({ grows }) =>
      grows
        ? "So the loop's end moves while it runs. Work out the number of turns before the loop."
        : "So that loop skips items. Leave this array as it is, and collect what you want to keep in a new one, to be copied back after the loop.",
  }),
  withFacts({
    mistake: "a variable outlives the call",
    holds: outlivesTheCall,
    hint: ({ name }) =>
      `${name} is declared outside the function, so it keeps all that earlier rows and calls put in it.`,
    advice:
      "Declare it where it should start afresh: inside the loop over the rows, if each row needs its own.",
  }),
  withFacts({
    mistake: "only a variable changes",
    holds: onlyAVariable,
    hint: ({ name }) =>
      `This line gives the variable ${name} a new value, which changes nothing in the board.`,
    advice: "Assign to the board's own cells or rows, with their indexes.",
  }),
];
