import { makeQueue } from "@class2048/common/queue";
import { DIRECTIONS, type Direction } from "@class2048/rules";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showError } from "../notices.tsx";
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
      <div class="swipe centred" onPointerDown={begin} onPointerUp={end}>
        {children}
      </div>
      <div class="gamepad">
        {DIRECTIONS.map((direction) => (
          <button
            key={direction}
            type="button"
            style={{ gridArea: direction }}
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

const KEYS: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};

export function useArrowKeys(onMove: (direction: Direction) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const direction = KEYS[event.key] ?? KEYS[event.code];
      const isForTheBrowser = event.ctrlKey || event.metaKey || event.altKey;
      const isTyping = (event.target as Element).closest?.("input, textarea, select, [contenteditable]");
      if (!direction || isForTheBrowser || isTyping || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      onMove(direction);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onMove]);
}

const MOST_WAITING = 8;
const queue = makeQueue();

/** Quick presses reach the server in the order that they were made. A key held down does not pile up. */
export function inOrder(job: () => Promise<unknown>): void {
  if (queue.length() < MOST_WAITING) queue.run(job).catch(showError);
}
