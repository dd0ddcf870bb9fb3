import type { Turn } from "@class2048/game";
import { tilesOfTurn } from "../motion.ts";

const KEY = "class2048";

export interface SavedGame {
  turn: Turn;
  number: number;
  best: number;
}

// A browser may refuse storage, or hold something else there. The game goes on without it.

export function loadGame(): SavedGame | undefined {
  try {
    const { version, ...saved } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return version === 1 && tilesOfTurn(saved.turn).length > 0 ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** This tab's game, or the saved one if another tab has played since. */
export function newestGame(own: SavedGame | undefined): SavedGame | undefined {
  const saved = loadGame();
  if (!own || !saved) return own ?? saved;
  return { ...(saved.number >= own.number ? saved : own), best: Math.max(saved.best, own.best) };
}

export function saveGame(saved: SavedGame): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...saved }));
  } catch {
    // It lasts until the page is closed.
  }
}
