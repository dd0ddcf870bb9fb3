import { parseJson } from "@class2048/common/json";
import { unlessThrown } from "@class2048/common/user-error";
import type { Move, Turn } from "@class2048/game";
import type { Direction } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { clearNotice } from "../notices.tsx";
import { readStored, store } from "../storage.ts";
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

/** The browser may hold something else under this key. */
export function loadGame(key: string): SavedGame | undefined {
  const saved = parseJson(SAVED_GAME, readStored(key) ?? "");
  // A turn that cannot be drawn throws.
  return saved && unlessThrown(() => tilesOfTurn(saved.turn).length) ? saved : undefined;
}

/** This tab's game, or the saved one if another tab has played since. */
function newestGame(key: string, own: SavedGame | undefined): SavedGame | undefined {
  const saved = loadGame(key);
  if (!own || !saved) return own ?? saved;
  return { ...(saved.number >= own.number ? saved : own), best: Math.max(saved.best, own.best) };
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
    store(storageKey, JSON.stringify({ version: 1, ...moved }));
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
