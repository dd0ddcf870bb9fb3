import type { Detail, Outcome, ShownGrid, Target, Trial } from "../types.ts";
import { OUTCOME_HEADER, RETURNED, type Request } from "../wire.ts";

export function packTrials(target: Target, trials: Trial[], detail: Detail): [string, ArrayBuffer] {
  const request: Request = { target, detail, count: trials.length, setUps: {} };
  const numbers = new Int32Array(
    trials.reduce((sum, { grid, args }) => sum + 3 + args.length + grid.length ** 2, 0),
  );
  let at = 0;
  for (let index = 0; index < trials.length; index++) {
    const { grid, args, seed, setUp } = trials[index];
    numbers[at++] = grid.length;
    numbers[at++] = seed;
    numbers[at++] = args.length;
    for (let arg = 0; arg < args.length; arg++) numbers[at++] = args[arg];
    for (let row = 0; row < grid.length; row++) {
      for (let col = 0; col < grid.length; col++) numbers[at++] = grid[row][col];
    }
    if (setUp) request.setUps[index] = setUp;
  }
  return [JSON.stringify(request), numbers.buffer];
}

export function unpackOutcomes(target: Target, trials: Trial[], bytes: Uint8Array): Outcome[] {
  const numbers = new Int32Array(bytes.buffer);
  let at = 0;
  return trials.map((trial) => {
    const header = at;
    at += OUTCOME_HEADER;
    const grid: ShownGrid = trial.grid.map((row) => row.map(() => numbers[at++]));
    const outcome: Outcome = { grid, returned: unpackReturned(numbers[header], numbers[header + 1]) };
    if (target.owner) outcome.numbers = [numbers[header + 2], numbers[header + 3]];
    return outcome;
  });
}

function unpackReturned(type: number, value: number): Outcome["returned"] {
  if (type === RETURNED.boolean) return value === 1;
  if (type === RETURNED.number) return value;
  return type === RETURNED.nothing ? "undefined" : "an object";
}
