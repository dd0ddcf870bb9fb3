// Looks in the source for the cause of a finding: a habit from another language, a slip, or a damaged file.
import { groupOf, type Task } from "@class2048/rules";
import { exerciseOf } from "../../exercise-of.ts";
import type { Case } from "../../grade/checks/check.ts";
import { checksFor } from "../../grade/checks/checks-for.ts";
import type { Runnable } from "../../grade/judge/sandboxes.ts";
import type { Finding } from "../../record.ts";
import { leftoverIn } from "./damage.ts";
import type { Slip } from "./patterns.ts";
import { silentSlip } from "./silent.ts";
import { syntaxSlip } from "./syntax.ts";
import { thrownSlip } from "./thrown.ts";
import { unwrittenSlip } from "./unwritten.ts";

const DRAWS = 30;
const CASES_FROM_EACH_END = 8;

function casesLike({ task, grid }: Case): Case[] {
  return checksFor(exerciseOf(groupOf(task.id)).checks, task, 1).flatMap(({ cases }) => {
    const alike = cases.filter((each) => each.grid.length === grid.length && !each.setUp);
    return [...alike.slice(0, CASES_FROM_EACH_END), ...alike.slice(-CASES_FROM_EACH_END)];
  });
}

async function slipBehind(finding: Finding, task: Task, code: Runnable): Promise<Slip | undefined> {
  const { program } = code;
  const { kind, location, message } = finding;
  if (kind === "todo" || kind === "missing") return unwrittenSlip(program, task, location);
  const module = location && program.modules.get(location.file);
  if (module && "crash" in module) return syntaxSlip(module.crash, program.sources.files);
  // Two fences read as strings, so such a file fails only when it runs.
  const fence =
    location && !finding.case && leftoverIn(location.file, program.sources.files[location.file] ?? "");
  if (fence) return fence;
  const thrown = kind === "throw" && location ? thrownSlip(program, message, location) : undefined;
  if (thrown || !finding.case) return thrown;

  const given: Case = { ...finding.case, task };
  // A cell or a value that is never picked shows only over many draws.
  const failing = Array.from({ length: kind === "never-picked" ? DRAWS : 1 }, (_, at) => ({
    ...given,
    seed: given.seed + at,
  }));
  return silentSlip(code, failing, () => casesLike(given));
}

/** The finding, with its cause and line if the source shows them. */
export async function withHabitNamed(finding: Finding, task: Task, code: Runnable): Promise<Finding> {
  const slip = finding.severity === "error" ? await slipBehind(finding, task, code) : undefined;
  if (!slip) return finding;
  const { mistake, hint, location, spot } = slip;
  // A grid that has been made to hold itself overflows the stack when it is compared or printed.
  const isFalseRecursion = finding.kind === "recursion" && mistake === "a comma between indexes";
  const sentence = isFalseRecursion
    ? `${finding.call} could not finish`
    : (slip.message ?? finding.message.replace(/( \([^()]+, line \d+\))?\.$/, ""));
  const where = location ? ` (${location.file}, line ${location.line})` : "";
  const message = sentence.endsWith("?") ? sentence : `${sentence}${where}.`;
  return { ...finding, message, mistake, hint, location, spot, isPlaced: true };
}

/** Only the first finding is looked into. Others that had its hint get its new one. */
export async function withLeadNamed(findings: Finding[], task: Task, code: Runnable): Promise<Finding[]> {
  if (findings.length === 0) return findings;
  const [lead, ...rest] = findings;
  const named = await withHabitNamed(lead, task, code);
  const withCause = (other: Finding): Finding =>
    named.isPlaced && other.severity === "error" && other.case && other.hint === lead.hint
      ? { ...other, hint: named.hint, mistake: named.mistake }
      : other;
  return [named, ...rest.map(withCause)];
}
