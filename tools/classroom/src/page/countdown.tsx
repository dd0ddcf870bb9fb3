import { useTimeout } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PollView } from "../view.ts";
import { describePoll } from "./words.ts";

const TICK_MS = 100;

/** Counts from when the message came, since a phone's clock may be wrong. */
function useMsLeft(poll: PollView): number {
  const endsAt = useMemo(() => performance.now() + poll.msLeft, [poll]);
  const [now, setNow] = useState(0);
  useTimeout(poll.state === "open", TICK_MS, () => setNow(performance.now()), [now]);
  if (poll.state === "open") return Math.max(0, endsAt - performance.now());
  return poll.state === "paused" ? poll.msLeft : 0;
}

export function Countdown({ poll }: { poll: PollView }): VNode {
  const msLeft = useMsLeft(poll);
  return (
    <div class={`countdown ${poll.state}`}>
      <h2 aria-live="polite">{describePoll(poll)}</h2>
      <span role="timer">{msLeft > 0 && `${Math.ceil(msLeft / 1000)} s`}</span>
      <div class="bar">
        <div key={poll.round} style={{ "--share": msLeft / poll.roundMs }} />
      </div>
    </div>
  );
}
