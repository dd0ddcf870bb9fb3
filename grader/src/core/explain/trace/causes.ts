// Misunderstandings of arrays and variables that one watched run shows.

import { RULES } from "@class2048/rules";
import {
  type AnyNode,
  assignedName,
  declaredNames,
  isLoop,
  type Place,
  textOf,
  variablesAt,
} from "@class2048/sandbox/core";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { ownDefinitions } from "../own-definitions.ts";
import { declarationsIn, findNodes, isBinary, memberName } from "../source/tree-search.ts";
import { gridName } from "../words.ts";
import { gives, namesIn, nodesOf, shownAt } from "./step-names.ts";
import { type SeenStep, usesOf, type Watched } from "./watch-run.ts";

function place({ step }: { step: SeenStep }): Place {
  return step;
}

/** A step does not list the board among its variables, so a name that is in scope and not listed is the board. */
function isBoard(node: AnyNode, step: SeenStep, { code }: Watched): boolean {
  if (node.type !== "Identifier") return textOf(code.program, step.site.file, node) === "this.board";
  return (
    variablesAt(step.site.node, step.site.path).includes(node.name) &&
    shownAt(step, node.name) === undefined &&
    !gives(step, node.name)
  );
}

function rowCompared(watched: Watched): { step: SeenStep; node: AnyNode } | undefined {
  for (const step of new Map(watched.ownSteps.map((each) => [each.site, each])).values()) {
    const nodes = nodesOf(step);
    const ofBoard = nodes.flatMap((node) =>
      node.type === "CallExpression" &&
      node.callee.type === "MemberExpression" &&
      isBoard(node.callee.object, step, watched)
        ? [node]
        : [],
    );
    const rowNames = ofBoard.flatMap(({ arguments: [callback], callee }) =>
      callback && "params" in callback && memberName(callee) !== "reduce"
        ? callback.params.slice(0, 1).flatMap(declaredNames)
        : [],
    );
    const isRow = (node: AnyNode): boolean =>
      node.type === "Identifier"
        ? rowNames.includes(node.name) || Boolean(shownAt(step, node.name)?.startsWith("["))
        : node.type === "MemberExpression" && node.computed && isBoard(node.object, step, watched);
    const isNothing = (node: AnyNode): boolean =>
      /^(undefined|null)$/.test(textOf(watched.code.program, step.site.file, node));
    const node =
      nodes.find(
        (each) =>
          isBinary(each, /^([=!]==?|[<>]=?)$/) &&
          [each.left, each.right].some(isRow) &&
          ![each.left, each.right].some(isNothing),
      ) ??
      ofBoard.find(
        ({ callee, arguments: [item] }) =>
          /^(includes|indexOf)$/.test(memberName(callee) ?? "") && item?.type === "Literal",
      );
    if (node) return { step, node };
  }
  return undefined;
}

/** A for loop whose array had another length on its next turn. */
function resizedWhileWalked({
  ownSteps: steps,
  code,
}: Watched): { step: SeenStep; name: string; line: number; grows: boolean } | undefined {
  const lengthOf = (shown: string = ""): number | undefined =>
    /^\[[^[…]*\]$/.test(shown) ? shown.split(",").length - Number(shown === "[]") : undefined;
  for (const [at, step] of steps.entries()) {
    const loop = step.site.path.findLast(isLoop);
    const header =
      loop?.type === "ForStatement"
        ? loop.update && loop.test
        : loop?.type === "ForOfStatement" && loop.right;
    // A loop over a copy is safe.
    if (!loop || !header || /\.\.\.|slice|from|filter|map/.test(textOf(code.program, step.site.file, header)))
      continue;
    const counter = loop.type === "ForStatement" && loop.update ? assignedName(loop.update) : undefined;
    const inBody = steps.filter((each) => each.site.path.includes(loop.body));
    if (counter && inBody.some((each) => gives(each, counter))) continue;
    const thisTurn = steps.findLast((each, earlier) => earlier < at && !each.site.path.includes(loop.body));
    const nextTurn = steps.find((each, later) => later > at && !each.site.path.includes(loop.body));
    for (const name of namesIn(step).filter((each) =>
      textOf(code.program, step.site.file, header)
        .split(/[^\w$]+/)
        .includes(each),
    )) {
      const [before, after, next] = [thisTurn, step, nextTurn].map((each) => lengthOf(shownAt(each, name)));
      if (
        inBody.includes(step) &&
        [after, next].every((length) => (length ?? before) !== (before ?? length))
      ) {
        // A loop that adds items means to, so there it is the bound that is wrong.
        const grows = Number(after) > Number(before);
        return { step: grows ? (thisTurn ?? step) : step, name, line: step.location.line, grows };
      }
    }
  }
  return undefined;
}

/** A variable outside every function that the code changes, and does not first set anew. */
function outlivesTheCall({
  ownSteps: steps,
  code,
  recorder,
  task,
  remembers,
}: Watched): (Place & { name: string }) | undefined {
  // Random numbers of its own rightly go on from call to call.
  if (RULES[task.id].family === "random" && !remembers) return undefined;
  const own = ownDefinitions(code.program, task);
  for (const { name, node, file } of declarationsIn(code.program).filter(
    ({ path }) => path.length <= 3 && !path.some((each) => "params" in each),
  )) {
    const uses = steps.filter((step) => namesIn(step).includes(name));
    const isSetAnew =
      uses[0] &&
      nodesOf(uses[0]).some(
        (each) =>
          each.type === "AssignmentExpression" && each.operator === "=" && assignedName(each) === name,
      );
    const changes = findNodes(
      code.program,
      (each) =>
        (remembers && assignedName(each) === name) ||
        (/^(push|unshift)$/.test(memberName(each) ?? "") &&
          "object" in each &&
          textOf(code.program, file, each.object) === name),
    );
    const isChangedByCalls = changes.some(({ path }) =>
      own.some((definition) => path.includes(definition.node)),
    );
    if (uses.length > 0 && isChangedByCalls && !isSetAnew)
      return { ...recorder.placeOf({ file, node }), name };
  }
  return undefined;
}

/** The code changed a parameter or a loop's variable, where it meant to change what that refers to. */
function onlyAVariable({ ownSteps: steps, lead }: Watched): { step: SeenStep; name: string } | undefined {
  if (lead.answer.returns !== undefined || lead.outcome.crash) return undefined;
  if (steps.some(({ writes }) => writes.length > 0)) return undefined;
  for (const [at, step] of steps.entries()) {
    const { node, path } = step.site;
    const name =
      node.type === "ExpressionStatement" &&
      node.expression.type === "AssignmentExpression" &&
      assignedName(node.expression);
    const borrowed = path
      .flatMap((each): AnyNode[] =>
        "params" in each ? each.params : each.type === "ForOfStatement" ? [each.left] : [],
      )
      .flatMap(declaredNames);
    const isReadLater = steps
      .slice(at + 1)
      .some(
        (later) =>
          later.site.node.start > node.start &&
          later.site.path.includes(path[path.length - 1]) &&
          name &&
          namesIn(later).includes(name),
      );
    if (name && borrowed.includes(name) && !isReadLater) return { step, name };
  }
  return undefined;
}

function anotherBoard({ steps, code, task }: Watched): { step: SeenStep; name: string } | undefined {
  if (task.part || steps.some((step) => usesOf(step).length > 0)) return undefined;
  const outside = declarationsIn(code.program)
    .filter(({ path }) => !path.some((each) => "params" in each))
    .map(({ name }) => name);
  for (const step of steps) {
    const name = namesIn(step).find(
      (each) => outside.includes(each) && shownAt(step, each)?.startsWith("[["),
    );
    if (name) return { step, name };
  }
  return undefined;
}

/** Each of these is the cause, so its advice takes the place of what the boards suggest. */
export const CAUSES: Diagnosis<Watched>[] = [
  withFacts({
    mistake: "works on another board",
    holds: anotherBoard,
    place,
    hint: ({ name }, { task }) =>
      `This line uses ${name}, and no cell of the ${gridName(task)} that was given is ever read.`,
    advice: "Work on the function's own parameter.",
  }),
  withFacts({
    mistake: "a row is compared",
    holds: rowCompared,
    place: ({ step, node }, { recorder }) => recorder.placeOf({ file: step.site.file, node }),
    hint: "This compares a whole row, which never equals a number or another row.",
    advice: "A cell takes two indexes, [row][col], or a second loop over the row.",
  }),
  withFacts({
    mistake: "an array changes length while it is walked",
    holds: resizedWhileWalked,
    place,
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
    place: (declared) => declared,
    hint: ({ name }) =>
      `${name} is declared outside the function, so it keeps all that earlier rows and calls put in it.`,
    advice:
      "Declare it where it should start afresh: inside the loop over the rows, if each row needs its own.",
  }),
  withFacts({
    mistake: "only a variable changes",
    holds: onlyAVariable,
    place,
    hint: ({ name }) =>
      `This line gives the variable ${name} a new value, which changes nothing in the board.`,
    advice: "Assign to the board's own cells or rows, with their indexes.",
  }),
];
