import { parseJson } from "@class2048/common/json";
import type { Move, Turn } from "@class2048/game";
import type { Direction } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { clearNotice } from "../notices.tsx";
import { Board, NewGame, Scores } from "./board.tsx";
import { Gamepad, inOrder } from "./gamepad.tsx";
import { tilesOfTurn } from "./motion.ts";
import { describeTurn } from "./words.ts";

const SAVED_GAME = v.object({ version: v.literal(1), turn: v.any(), number: v.number(), best: v.number() });

interface SavedGame {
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
function newestGame(key: string, own: SavedGame | undefined): SavedGame | undefined {
  const saved = loadGame(key);
  if (!own || !saved) return own ?? saved;
  return { ...(saved.number >= own.number ? saved : own), best: Math.max(saved.best, own.best) };
}

function saveGame(key: string, saved: SavedGame): void {
  try {
    localStorage.setItem(key, JSON.stringify({ version: 1, ...saved }));
  } catch {
    // It lasts until the page is closed.
  }
}

const DEAL_AGAIN_MS = 1000;

interface Props {
  /** Plays a move, or with none deals a new game. */
  takeTurn: (move?: Move) => Promise<Turn>;
  /** Where the browser keeps the game. */
  storageKey: string;
  /** More about the last turn. */
  below?: (turn: Turn) => VNode;
}

/** A game for one player, which is saved in the browser. */
export function OwnGame({ takeTurn, storageKey, below }: Props): VNode {
  const [game, setGame] = useState(() => loadGame(storageKey));
  // A move that was waiting its turn starts from the board that the one before it left.
  const latest = useRef(game);
  const show = (next: SavedGame | undefined): SavedGame | undefined => {
    latest.current = next;
    setGame(next);
    return next;
  };
  // All of a browser's tabs play one game.
  const catchUp = (): SavedGame | undefined => show(newestGame(storageKey, latest.current));
  const advance = async (direction?: Direction): Promise<void> => {
    const last = catchUp();
    if (last?.turn.over && direction) return;
    const move = last && direction && { game: { ...last.turn, steps: undefined }, direction };
    const turn = await takeTurn(move);
    const moved = { turn, number: (last?.number ?? 0) + 1, best: Math.max(last?.best ?? 0, turn.score) };
    // Another tab may have moved while this one waited, and its move stands.
    if (catchUp()?.number !== last?.number) return;
    saveGame(storageKey, moved);
    show(moved);
    clearNotice();
  };
  const play = (direction?: Direction): void => inOrder(() => advance(direction));

  useEffect(() => {
    let isShown = true;
    const deal = (): void => {
      if (isShown && !catchUp()) advance().catch(() => setTimeout(deal, DEAL_AGAIN_MS));
    };
    deal();
    addEventListener("storage", catchUp);
    return () => {
      isShown = false;
      removeEventListener("storage", catchUp);
    };
  }, []);

  if (!game) return <p class="caption">Dealing…</p>;
  return (
    <>
      <div class="own-scores spread">
        <Scores score={game.turn.score} best={game.best} />
        <NewGame turn={game.turn} onRestart={() => play()} />
      </div>
      <Gamepad onMove={play} isDisabled={game.turn.over}>
        <Board turn={game.turn} number={game.number} />
      </Gamepad>
      <p class="caption">{describeTurn(game.turn)}</p>
      {below?.(game.turn)}
    </>
  );
}
