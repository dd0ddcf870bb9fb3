import type { GameCall } from "@class2048/game";
import { describeCall } from "@class2048/page-kit";
import { type FunctionName, RULES } from "@class2048/rules";
import type { VNode } from "preact";

const SHORT_NAMES: Partial<Record<FunctionName, string>> = {
  addRandom: "add",
  makeRandomGrid: "deal",
  isFull: "full?",
  isOver: "over?",
};

interface Props {
  steps: GameCall[];
  at?: number;
  onPick: (at: number) => void;
}

export function Steps({ steps, at, onPick }: Props): VNode {
  return (
    <ol class="steps" aria-label="The steps of the last move">
      {[...steps.entries()].map(([place, step]) => (
        <li key={place}>
          <button
            type="button"
            class={step.standIn ? "stand-in" : "ran"}
            title={describeCall(step)}
            aria-current={place === at && "step"}
            onClick={() => onPick(place)}
          >
            <b>{step.group}</b>
            {SHORT_NAMES[step.function] ?? RULES[step.function].family}
          </button>
        </li>
      ))}
    </ol>
  );
}
