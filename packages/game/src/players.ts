import { type Group, type Task, type TaskId, targetOf } from "@class2048/rules";
import { type Outcome, openSandbox, type Program, type Trial } from "@class2048/sandbox/core";

/** Runs a group's function once, and never throws. */
export type Player = (trial: Trial) => Outcome;

/** A function with no player is one that has not been handed in. */
export type Players = Partial<Record<TaskId, Player>>;

/** Each function gets a sandbox of its own, so that one that has to be stopped does not take the other along. */
export async function openPlayers(group: Group, program: Program): Promise<Players> {
  const first = await openSandbox(program);
  const load = async (task: Task, at: number): Promise<[TaskId, Player]> => {
    const sandbox = at === 0 || first.loadCrash ? first : await openSandbox(program);
    return [task.id, (trial) => sandbox.run(targetOf(task), [trial])[0].outcome];
  };
  return Object.fromEntries(await Promise.all(group.tasks.map(load)));
}

/** A plain function takes well under a millisecond. */
const SLOW_MS = 100;
const SLOW_CALLS_ALLOWED = 5;
/** This many quick calls cancel a slow one, which may have been the laptop's fault. */
const QUICK_CALLS_PER_SLOW_CALL = 10;

const TOO_SLOW: Outcome = {
  grid: [],
  returned: "undefined",
  crash: { kind: "slow", detail: "", inside: [] },
};

function untilTooSlow(player: Player): Player {
  let slowCalls = 0;
  return (trial) => {
    if (slowCalls >= SLOW_CALLS_ALLOWED) return TOO_SLOW;
    const startedAt = performance.now();
    const outcome = player(trial);
    const wasSlow = performance.now() - startedAt > SLOW_MS || outcome.crash?.kind === "loop";
    slowCalls = wasSlow ? slowCalls + 1 : Math.max(0, slowCalls - 1 / QUICK_CALLS_PER_SLOW_CALL);
    return outcome;
  };
}

/** A function that is repeatedly slow is replaced by its stand-in until the next version. */
export function withSlowCallLimit(players: Players): Players {
  return Object.fromEntries(Object.entries(players).map(([name, player]) => [name, untilTooSlow(player)]));
}
