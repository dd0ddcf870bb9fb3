import type { Turn } from "@class2048/game/core";
import type { VNode } from "preact";
import { ConfirmButton } from "../confirm-button.tsx";

/** A game in progress takes two presses to throw away. */
export function NewGame({ turn, onRestart }: { turn: Turn; onRestart: () => void }): VNode {
  const question = turn.score > 0 && !turn.over ? "Press again" : undefined;
  return <ConfirmButton label="New game" question={question} onConfirm={onRestart} />;
}
