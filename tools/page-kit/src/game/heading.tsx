// What stands above a game's board.

import type { Turn } from "@class2048/game";
import type { VNode } from "preact";
import { ConfirmButton } from "../buttons.tsx";

export function Logo(): VNode {
  return (
    <h1 class="logo">
      Our <span class="gold">2048</span>
    </h1>
  );
}

export function Scores({ score, best }: { score: number; best: number }): VNode {
  return (
    <dl class="scores">
      <div>
        <dt>Score</dt>
        <dd>{score}</dd>
      </div>
      <div>
        <dt>Best</dt>
        <dd>{best}</dd>
      </div>
    </dl>
  );
}

/** A game in progress takes two presses to throw away. */
export function NewGame({ turn, onRestart }: { turn: Turn; onRestart: () => void }): VNode {
  const question = turn.score > 0 && !turn.over ? "Press again" : undefined;
  return <ConfirmButton label="New game" question={question} onConfirm={onRestart} />;
}
