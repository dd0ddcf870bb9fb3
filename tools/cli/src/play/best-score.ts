import { join } from "node:path";
import { DATA_FOLDER, parseJson, readTextFile, unlessThrown, writeAtomically } from "@class2048/common";
import * as v from "valibot";

const FILE = join(DATA_FOLDER, "best-scores.json");
const BEST_SCORES = v.object({ bySize: v.record(v.string(), v.number()) });

/** By the board's size. A file that cannot be used holds none. */
export function loadBestScores(): Record<string, number | undefined> {
  return unlessThrown(() => parseJson(BEST_SCORES, readTextFile(FILE)))?.bySize ?? {};
}

export function saveBestScore(size: number, best: number): void {
  const bySize = loadBestScores();
  if (best <= (bySize[size] ?? 0)) return;
  try {
    writeAtomically(FILE, JSON.stringify({ version: 1, bySize: { ...bySize, [size]: best } }));
  } catch (error) {
    console.error(`The best score was not saved. ${(error as Error).message}`);
  }
}
