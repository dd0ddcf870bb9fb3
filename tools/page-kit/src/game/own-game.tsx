import type { Turn } from "@class2048/game";
import type { Direction } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../ask.ts";
import { Board } from "../board.tsx";
import { inOrder } from "../in-order.ts";
import { NewGame } from "../new-game.tsx";
import { clearNotice } from "../notices.tsx";
import { Scores } from "../scores.tsx";
import { describeTurn } from "../words.ts";
import { Gamepad } from "./gamepad.tsx";
import { loadGame, newestGame, type SavedGame, saveGame } from "./saved-game.ts";

const MOVE_LIMIT_MS = 8000;
const DEAL_AGAIN_MS = 1000;

/** The class's code runs on the server, so that no group's source reaches a browser. */
async function next(last: SavedGame | undefined, direction?: Direction): Promise<SavedGame> {
  if (last?.turn.over && direction) return last;
  const move = last && direction && { game: { ...last.turn, steps: undefined }, direction };
  const turn = await ask<Turn>("solo", move ?? {}, MOVE_LIMIT_MS);
  return { turn, number: (last?.number ?? 0) + 1, best: Math.max(last?.best ?? 0, turn.score) };
}

export function OwnGame(): VNode {
  const [game, setGame] = useState(loadGame);
  // A move that was waiting its turn starts from the board that the one before it left.
  const latest = useRef(game);
  const show = (next: SavedGame | undefined): SavedGame | undefined => {
    latest.current = next;
    setGame(next);
    return next;
  };
  // All of a browser's tabs play one game.
  const catchUp = (): SavedGame | undefined => show(newestGame(latest.current));
  const advance = async (direction?: Direction): Promise<void> => {
    const last = catchUp();
    const moved = await next(last, direction);
    // Another tab may have moved while this one waited, and its move stands.
    if (catchUp()?.number !== last?.number) return;
    saveGame(moved);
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
      <div class="own-scores">
        <Scores score={game.turn.score} best={game.best} />
        <NewGame turn={game.turn} onRestart={() => play()} />
      </div>
      <Gamepad onMove={play} isDisabled={game.turn.over}>
        <Board turn={game.turn} number={game.number} />
      </Gamepad>
      <p class="caption">{describeTurn(game.turn)}</p>
    </>
  );
}
