import type { GameCall } from "@class2048/game";
import { useTimeout } from "@class2048/page-kit";
import { type FunctionName, RULES } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassGame, PollView } from "../../view.ts";

const STEP_MS = 1600;

export interface SlowMotion {
  isOn: boolean;
  /** The step on show, or nothing for the whole move at full speed. */
  at?: number;
  toggle: () => void;
  /** Stops on one step, for as long as the discussion takes. */
  hold: (at: number) => void;
}

/** While it is on, the last move and each new one are walked through step by step. */
export function useSlowMotion({ number, turn }: ClassGame, poll: PollView): SlowMotion {
  const [isOn, setOn] = useState(false);
  const [chosen, choose] = useState<{ number: number; at: number; isHeld: boolean }>();
  const { at, isHeld } = chosen?.number === number ? chosen : { at: 0, isHeld: false };

  const goesOn = isOn && !isHeld && at < turn.steps.length - 1;
  useTimeout(goesOn, STEP_MS, () => choose({ number, at: at + 1, isHeld }), [at, number]);

  // Voters need the present board.
  useEffect(() => {
    if (poll.state === "open") setOn(false);
  }, [poll.state]);

  return {
    isOn,
    at: isOn ? at : undefined,
    toggle: () => {
      choose(undefined);
      setOn(!isOn);
    },
    hold: (step) => {
      choose({ number, at: step, isHeld: true });
      setOn(true);
    },
  };
}

const SHORT_NAMES: Partial<Record<FunctionName, string>> = {
  addRandom: "add",
  makeRandomGrid: "deal",
  isFull: "full?",
  isOver: "over?",
};

interface Props {
  steps: GameCall[];
  at?: number;
  describe: (step: GameCall) => string;
  onPick: (at: number) => void;
}

export function Steps({ steps, at, describe, onPick }: Props): VNode {
  return (
    <ol class="steps" aria-label="The steps of the last move">
      {[...steps.entries()].map(([place, step]) => (
        <li key={place}>
          <button
            type="button"
            class={step.standIn ? "stand-in" : "ran"}
            title={describe(step)}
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
