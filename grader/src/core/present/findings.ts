// Turns what was observed into findings that a student can read.
import { count } from "@class2048/common/words";
import { RULES } from "@class2048/rules";
import { type Crash, describeCrash, type OutOfBounds } from "@class2048/sandbox/core";
import { describeAccess } from "../explain/boards/bounds.ts";
import { hintForLoading } from "../explain/boards/crashes.ts";
import { hintForSkew } from "../explain/boards/random.ts";
import type { Hint } from "../explain/diagnosis.ts";
import type { Wording } from "../explain/wording.ts";
import type { Case } from "../grade/checks/check.ts";
import type { Skew } from "../grade/judge/draws.ts";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { Finding, FindingCase } from "../record.ts";

function describeFault({ given, outcome, answer, fault }: JudgedCall, wording: Wording): string {
  const call = wording.describeCall(given);
  const history = wording.describeHistory(given) ?? (given.name ? `, in the example "${given.name}"` : "");
  if (outcome.crash?.duringSetUp)
    return describeCrash(`Before ${call} could run, setting up the game`, outcome.crash);
  if (outcome.crash) return describeCrash(history ? `${call}${history},` : call, outcome.crash);
  if (outcome.flaw) return `After ${call}${history}, ${outcome.flaw.text}.`;
  if (fault === "changed-board") return `${call} changed the board that it was asked about${history}.`;
  if (fault === "wrong-score") return `${call} left the wrong score${history}.`;
  const isWrongBoard = fault === "wrong-result" && RULES[given.task.id].family !== "question";
  const returned = `returned ${outcome.returned} instead of ${answer.returns}`;
  if (!isWrongBoard) return `${call} ${returned}${history}.`;
  const also = answer.returns !== undefined && answer.returns !== outcome.returned ? ` and ${returned}` : "";
  return `${call} left the wrong board${also}${history}.`;
}

/** The board given, the board expected and the board got, as far as each is known. */
export function boardsOf({
  given,
  outcome,
  answer,
  fault,
}: JudgedCall): Pick<Finding, "input" | "expected" | "actual"> {
  const isAboutAnswer =
    RULES[given.task.id].family === "question" && fault !== "changed-board" && !outcome.flaw;
  const expected = answer.newTiles?.count ? undefined : answer.grid;
  return {
    input: given.grid,
    expected: isAboutAnswer ? answer.returns : expected,
    actual: outcome.crash ? undefined : isAboutAnswer ? outcome.returned : outcome.grid,
  };
}

function caseOf({ task, grid, args, seed, setUp }: Case): FindingCase {
  return { task: task.id, grid, args, seed, setUp };
}

export function failureFinding(judged: JudgedCall, hint: Hint, wording: Wording): Finding {
  const { crash, flaw, outOfBounds = [], prints = [] } = judged.outcome;
  const access = flaw && (outOfBounds.find((each) => each.action === "writes") ?? outOfBounds[0]);
  const hasNoBoard = crash?.kind === "todo" || crash?.kind === "missing";
  return {
    severity: "error",
    kind: judged.fault ?? "wrong-result",
    message: describeFault(
      hasNoBoard ? { ...judged, given: { ...judged.given, name: undefined } } : judged,
      wording,
    ),
    hint: hint.text,
    mistake: hint.mistake,
    location: crash?.location ?? access?.location,
    ...(!hasNoBoard && {
      call: wording.describeCall(judged.given),
      ...boardsOf(judged),
      case: caseOf(judged.given),
    }),
    prints: prints.length > 0 ? prints : undefined,
  };
}

export function skewFinding(skew: Skew, wording: Wording): Finding {
  const hint = hintForSkew(skew);
  const problem = {
    "every cell": `never picks ${skew.cells.length === 1 ? "one" : skew.cells.length} of the empty cells`,
    "both values": `never places a ${skew.values[0]}`,
    "even spread": `picks some ${skew.tie ? "pairs of cells" : "cells"} more often than others`,
  }[skew.demand];
  return {
    severity: "error",
    kind: skew.demand === "even spread" ? "uneven" : "never-picked",
    message: `${wording.describeCall(skew.given)} ${problem}.`,
    hint: hint.text,
    mistake: hint.mistake,
    call: wording.describeCall(skew.given),
    input: skew.given.grid,
    counts: skew.demand === "both values" || skew.tie ? undefined : skew.counts,
    case: caseOf(skew.given),
  };
}

export function loadFinding(crash: Crash): Finding {
  const { mistake, text } = hintForLoading(crash);
  const loading = `While loading, the file${crash.kind === "todo" ? " called a function that" : ""}`;
  const subject = ["syntax", "import"].includes(crash.kind) ? "The file" : loading;
  return {
    severity: "error",
    kind: crash.kind,
    message: describeCrash(subject, crash),
    hint: text,
    mistake,
    location: crash.location,
  };
}

export function outOfBoundsNote(judged: JudgedCall, access: OutOfBounds, wording: Wording): Finding {
  return {
    severity: "note",
    kind: "out-of-bounds",
    message: describeAccess(access, judged.given, wording.gridName),
    hint: "It does no harm here, and costs nothing. JavaScript gives undefined, but most languages would crash or read someone else's memory.",
    location: access.location,
  };
}

/** Says nothing of the boards, nor of what the code printed or threw on them. */
export function hiddenFinding(name: string, failures: number): Finding {
  return {
    severity: "error",
    kind: "hidden-board",
    message: `${name} is wrong on at least ${count(failures, "hidden board")}.`,
    hint: "The instructor has not shared these boards. Read the task again, and look for a case that your code does not cover.",
    mistake: "fails a hidden board",
  };
}
