// Clues from where a run's loops went, and where they never did.
import { cellsOf, RULES } from "@class2048/rules";
import { assignedName, isLoop, type Site } from "@class2048/sandbox/core";
import { spread } from "../../grade/checks/boards.ts";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import { shownAt } from "./step-names.ts";
import { type SeenStep, usesOf, type Watched } from "./watch-run.ts";

const AXES = ["row", "column"];
const FURTHER_BOARDS = 10;

/** A counting loop that was running, and the value of its counter. */
interface Turn {
  site: Site;
  name: string;
  value: number;
}

/** Each use of the grid, with the loops around it, the innermost last. */
function usesIn(steps: SeenStep[]): { read: string[]; turns: Turn[] }[] {
  let turns: Turn[] = [];
  return steps.flatMap((step) => {
    const { site } = step;
    const loop = site.path[site.path.length - 1];
    const name =
      site.kind === "test" && loop.type === "ForStatement" && loop.update && assignedName(loop.update);
    if (name) {
      const at = turns.findIndex((turn) => turn.site === site);
      const value = Number(shownAt(step, name));
      turns = [
        ...(at === -1 ? turns : turns.slice(0, at)),
        ...(step.result === "true" ? [{ site, name, value }] : []),
      ];
    }
    return usesOf(step).map((read) => ({ read, turns }));
  });
}

/** A run may rightly stop early, so further boards of the same width are watched too. */
async function furtherRuns({ runs, recorder, task, lead }: Watched): Promise<SeenStep[][]> {
  const alike = runs
    .flatMap((run) => run.judgedCalls)
    .filter(({ given }) => given.task === task && given.grid.length === lead.given.grid.length);
  const further: SeenStep[][] = [];
  for (const { given } of spread(alike, FURTHER_BOARDS)) further.push((await recorder.watch(given)).steps);
  return further;
}

export const EARLY_RETURN: Diagnosis<Watched> = withFacts({
  mistake: "a return ends a loop early",
  holds: async (watched: Watched) => {
    const { ownSteps, task, lead } = watched;
    const step = ownSteps.at(-1);
    const loop = step?.site.kind === "return" && step.site.path.findLast(isLoop);
    if (!step || !loop || lead.fault !== "wrong-result" || RULES[task.id].family === "random") return false;
    // A pass has to visit every cell. A question may stop early, but not in the first turn every time.
    if (RULES[task.id].family === "pass") return step;
    const turnsOf = (steps: SeenStep[]): number =>
      steps.filter(({ site }) => site.node === loop || ("test" in loop && site.node === loop.test)).length;
    return [ownSteps, ...(await furtherRuns(watched))].every((steps) => turnsOf(steps) <= 1) && step;
  },
  place: (step) => step,
  hint: "On this board, this return ends the function while its loop still has cells to visit.",
});

export const LINE_NEVER_REACHED: Diagnosis<Watched> = withFacts({
  mistake: "a loop misses a line",
  holds: async (watched: Watched) => {
    const { steps, lead, task } = watched;
    const { given, answer, outcome } = lead;
    const { family } = RULES[task.id];
    if (outcome.crash || outcome.flaw || family === "random") return false;
    const cells = cellsOf(given.grid.length).filter(
      ([row, col]) => family === "question" || answer.grid[row][col] !== outcome.grid[row][col],
    );
    const uses = usesIn(steps);
    const isMissed = ([axis, line]: number[]): boolean =>
      !uses.some(({ read }) => read[axis] === String(line));
    const suspects = [0, 1]
      .flatMap((axis) => [...new Set(cells.map((cell) => cell[axis]))].map((line) => [axis, line]))
      .filter(isMissed);
    if (suspects.length === 0 || uses.length === 0) return false;
    const further = await furtherRuns(watched);
    uses.push(...further.flatMap(usesIn));
    // A loop that is always left early may well have the right bounds.
    const runsOut = (turn: Turn): boolean =>
      [steps, ...further].flat().some(({ site, result }) => site === turn.site && result === "false");
    for (const [axis, line] of suspects.filter(isMissed)) {
      const follows = ({ site }: Turn): boolean =>
        uses.every(({ read, turns }) =>
          turns.every((turn) => turn.site !== site || Math.abs(Number(read[axis]) - turn.value) <= 1),
        );
      const loops = [
        ...new Map(uses.flatMap(({ turns }) => turns).map((turn) => [turn.site, turn])).values(),
      ].filter(follows);
      if (loops.length === 1 && runsOut(loops[0])) return { turn: loops[0], line, axis };
    }
    return false;
  },
  place: ({ turn }, { recorder }) => recorder.placeOf(turn.site),
  hint: ({ turn, line, axis }) => `This loop over ${turn.name} never reaches ${AXES[axis]} ${line}.`,
});
