import { DIRECTIONS, type Direction } from "@class2048/rules";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useArrowKeys } from "./use-arrow-keys.ts";
import { ARROWS } from "./words.ts";

const LEAST_SWIPE_PIXELS = 24;

function directionOf(across: number, down: number): Direction | undefined {
  if (Math.hypot(across, down) < LEAST_SWIPE_PIXELS) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

interface Props {
  onMove: (direction: Direction) => void;
  /** The board, which takes swipes. */
  children: ComponentChildren;
  isDisabled: boolean;
  chosen?: Direction;
  tally?: Record<Direction, number>;
}

/** Three ways to give a move: a swipe, a button or a key. */
export function Gamepad({ onMove, children, isDisabled, chosen, tally }: Props): VNode {
  const start = useRef<PointerEvent | undefined>(undefined);
  useArrowKeys(onMove);
  const begin = (event: PointerEvent): void => {
    start.current = event;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const end = ({ clientX, clientY }: PointerEvent): void => {
    const direction =
      start.current && directionOf(clientX - start.current.clientX, clientY - start.current.clientY);
    start.current = undefined;
    if (direction) onMove(direction);
  };
  return (
    <>
      <div class="swipe" onPointerDown={begin} onPointerUp={end}>
        {children}
      </div>
      <div class="gamepad">
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            class={direction}
            aria-label={tally?.[direction] ? `${direction}, votes: ${tally[direction]}` : direction}
            aria-disabled={isDisabled}
            aria-pressed={tally && direction === chosen}
            onClick={() => onMove(direction)}
          >
            {ARROWS[direction]}
            {tally && tally[direction] > 0 && <small>{tally[direction]}</small>}
          </button>
        ))}
      </div>
    </>
  );
}
