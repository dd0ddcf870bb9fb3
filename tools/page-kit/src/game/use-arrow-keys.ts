import type { Direction } from "@class2048/rules";
import { useLayoutEffect } from "preact/hooks";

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
