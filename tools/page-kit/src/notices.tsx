import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTimeout } from "./buttons.tsx";

const SHOWN_MS = 6000;

let show: (notice: { text: string }) => void = () => {};

/** Shows a sentence at the foot of the page for a few seconds. */
export function notify(text: string): void {
  show({ text });
}

export function clearNotice(): void {
  notify("");
}

export function showError(error: Error): void {
  notify(error.message);
}

export function Notices({ problem }: { problem?: string }): VNode {
  const [notice, setNotice] = useState({ text: "" });
  show = setNotice;
  useTimeout(notice.text !== "", SHOWN_MS, clearNotice, [notice]);
  // A notice from before the connection came back is out of date.
  useEffect(() => (problem ? clearNotice : undefined), [problem]);
  return (
    <p class="notice" role="alert">
      {problem ?? notice.text}
    </p>
  );
}
