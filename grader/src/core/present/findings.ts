// From explanations to the findings of the record, for both `grade` and `try`.
import { list } from "@class2048/common/words";
import { RULES, STANDARD_SIZE } from "@class2048/rules";
import { describeCrash, type Location, type OutOfBounds } from "@class2048/sandbox/core";
import type { Evidence } from "../explain/diagnosis.ts";
import { type Explanation, whereItShowed } from "../explain/explain.ts";
import type { Repair } from "../explain/repair/search.ts";
import { describeAccess, describeCall, say } from "../explain/words.ts";
import type { Case } from "../grade/checks/check.ts";
import type { Skew } from "../grade/judge/draws.ts";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Boards, Finding } from "../record.ts";

/** What was special about the call, starting with a comma. */
function describeHistory({ task, name, grid, setUp: { beside, earlier } = {} }: Case): string {
  if (beside) return `, beside a second game of width ${beside}${earlier ? " that has been played" : ""}`;
  const width =
    grid.length !== STANDARD_SIZE && RULES[task.id].given !== "a width"
      ? `, on a board of width ${grid.length}`
      : "";
  if (!earlier) return name ? `, in the example "${name}"` : width;
  const calls = earlier.calls.map((call) => `${call.name}(${call.args.join(", ")})`);
  return `, after ${task.part ? calls.join(" and ") : "an earlier call"}`;
}

function describeSkew({ demand, cells, values, tie }: Skew): string {
  if (demand === "both values") return `never places a ${values[0]}`;
  if (demand === "even spread")
    return `picks some ${tie ? "pairs of cells" : "cells"} more often than others`;
  return `never picks ${cells.length === 1 ? "one" : cells.length} of the empty cells`;
}

/** It has no full stop. */
function describeWrongCall({ lead: { given, outcome, answer, fault }, skew }: Evidence): string {
  const [call, history] = [describeCall(given), describeHistory(given)];
  if (skew) return `${call} ${describeSkew(skew)}`;
  if (outcome.flaw) return `After ${call}${history}, ${outcome.flaw.text}`;
  if (fault === "changed-board") return `${call} changed the board that it was asked about${history}`;
  if (fault === "wrong-score") return `${call} left the wrong score${history}`;
  const returned = `returned ${outcome.returned} instead of ${answer.returns}`;
  if (fault !== "wrong-result" || RULES[given.task.id].family === "question")
    return `${call} ${returned}${history}`;
  const also = answer.returns !== undefined && answer.returns !== outcome.returned ? ` and ${returned}` : "";
  return `${call} left the wrong board${also}${history}`;
}

function subjectOfCrash({ probe, crash, lead: { given } }: Evidence): string {
  if (probe.loadCrash && (crash?.kind === "syntax" || crash?.kind === "import")) return "The file";
  if (probe.loadCrash)
    return `While loading, the file${crash?.kind === "todo" ? " called a function that" : ""}`;
  if (crash?.duringSetUp) return `Before ${describeCall(given)} could run, setting up the game`;
  if (crash?.kind === "todo") return describeCall(given);
  const history = describeHistory(given);
  return `${describeCall(given)}${history && `${history},`}`;
}

function messageOf({ evidence, found, isPlaced }: Explanation): string {
  const { crash } = evidence;
  const [own, location] = isPlaced ? [say(found, "message"), found.place?.location] : [];
  if (crash && !own)
    return describeCrash(subjectOfCrash(evidence), isPlaced ? { ...crash, location } : crash);
  return `${own || describeWrongCall(evidence)}${location ? ` (${location.file}, line ${location.line})` : ""}.`;
}

/** The board given, the board expected and the board got, as far as each is known. */
export function boardsOf({ given, outcome, answer, fault }: JudgedCall): Boards {
  const isAboutAnswer =
    RULES[given.task.id].family === "question" && fault !== "changed-board" && !outcome.flaw;
  const expected = answer.newTiles?.count ? undefined : answer.grid;
  return {
    input: given.grid,
    expected: isAboutAnswer ? answer.returns : expected,
    actual: outcome.crash ? undefined : isAboutAnswer ? outcome.returned : outcome.grid,
  };
}

function callOf({ evidence: { lead, skew, probe }, isUnrepeatable }: Explanation): Partial<Finding> {
  const { task, grid, args, seed, setUp } = lead.given;
  const prints = lead.outcome.prints?.length && !skew ? lead.outcome.prints : undefined;
  if (probe.loadCrash || lead.fault === "todo" || lead.fault === "missing") return { prints };
  const counts = skew?.demand === "both values" || skew?.tie ? undefined : skew?.counts;
  return {
    call: describeCall(lead.given),
    ...(skew ? { input: grid, counts } : boardsOf(lead)),
    case: isUnrepeatable ? undefined : { task: task.id, grid, args, seed, setUp },
    prints,
  };
}

/** Each names the kind of mend that the search found, and never gives its code. */
const REPAIRS: Record<Repair["kind"], string> = {
  change: "This line needs a change",
  move: "This line is in the wrong place or block, or should not be there at all",
  test: "A test is missing here",
  statement: "A statement is missing next to this line",
  loop: "A loop is missing: the code that starts here has to run more than once",
};

function describeRepair({ kind, isOneOfSeveral }: Repair): string {
  return `${REPAIRS[kind]}. ${isOneOfSeveral ? "That is not the only thing to mend." : "With that mended, every board comes out right."}`;
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A clue that is the cause brings advice of its own, so that the hint and the line tell one story. */
function hintOf({ found, clue }: Explanation): string {
  return sentences(say(found, "hint"), !clue?.diagnosis.advice && say(found, "advice"));
}

function lineOf({ evidence, found, isPlaced, clue, repair }: Explanation): Partial<Finding> {
  if (isPlaced) return { location: found.place?.location, spot: found.place?.spot, isPlaced };
  const location: Location | undefined = clue?.place?.location ?? whereItShowed(evidence);
  const seen = {
    location,
    spot: clue?.place?.spot,
    clue: clue && sentences(say(clue, "hint"), say(clue, "advice")),
  };
  if (!repair) return seen;
  const isThere = repair.location.file === location?.file && repair.location.line === location.line;
  // A guard against a crash may stand anywhere before it, so the line to look at is the one that needs it.
  return isThere || (repair.isGuard && evidence.crash && location)
    ? { ...seen, clue: sentences(seen.clue, describeRepair(repair)) }
    : { location: repair.location, clue: describeRepair(repair) };
}

export function findingOf(explanation: Explanation, severity: Finding["severity"]): Finding {
  const { evidence, found } = explanation;
  const { skew, lead } = evidence;
  return {
    severity,
    kind: skew ? (skew.demand === "even spread" ? "uneven" : "never-picked") : (lead.fault ?? "wrong-result"),
    message: messageOf(explanation),
    hint: hintOf(explanation),
    mistake: found.diagnosis.mistake,
    check: explanation.check,
    ...lineOf(explanation),
    ...callOf(explanation),
  };
}

export function outOfBoundsNote(given: Case, access: OutOfBounds): Finding {
  return {
    severity: "note",
    kind: "out-of-bounds",
    message: describeAccess(access, given),
    hint: "It does no harm here, and costs nothing. JavaScript gives undefined, but most languages would crash or read someone else's memory.",
    location: access.location,
  };
}

export function nameMember(name: string): string {
  return name === "constructor" ? "the constructor" : name;
}

export function standInNote(name: string, standIns: string[]): Finding {
  const names = list(standIns.map(nameMember));
  return {
    severity: "note",
    kind: "stand-in",
    message: `${name} was judged with a right stand-in for ${names}.`,
    hint: `So a mistake in ${names} does not count against it. Your own program needs both.`,
  };
}

export function prefixOf({ severity, kind }: Finding): string {
  if (severity === "warning") return "Warning (costs nothing): ";
  return severity === "note" && kind !== "blocked" ? "Note: " : "";
}

/** The line and the clue, as far as a finding has them. */
export function whereToLook({ location, clue }: Finding): string {
  return sentences(location && `${location.file}, line ${location.line}.`, clue);
}
