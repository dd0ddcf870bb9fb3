import { parseJson } from "@class2048/common/json";
import type { Turn } from "@class2048/game";
import * as v from "valibot";
import { tilesOfTurn } from "./motion.ts";

const SAVED_GAME = v.object({ version: v.literal(1), turn: v.any(), number: v.number(), best: v.number() });

export interface SavedGame {
  turn: Turn;
  number: number;
  best: number;
}

// A browser may refuse storage, or hold something else there. The game goes on without it.

export function loadGame(key: string): SavedGame | undefined {
  try {
    const saved = parseJson(SAVED_GAME, localStorage.getItem(key) ?? "");
    // This throws for a turn that cannot be drawn.
    return saved && tilesOfTurn(saved.turn).length > 0 ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** This tab's game, or the saved one if another tab has played since. */
export function newestGame(key: string, own: SavedGame | undefined): SavedGame | undefined {
  const saved = loadGame(key);
  if (!own || !saved) return own ?? saved;
  return { ...(saved.number >= own.number ? saved : own), best: Math.max(saved.best, own.best) };
}

export function saveGame(key: string, saved: SavedGame): void {
  try {
    localStorage.setItem(key, JSON.stringify({ version: 1, ...saved }));
  } catch {
    // It lasts until the page is closed.
  }
}
