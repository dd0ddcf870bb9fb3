import { ARROWS } from "@class2048/page-kit";
import { DIRECTIONS } from "@class2048/rules";
import type { VNode } from "preact";
import type { PollView } from "../../view.ts";
import { Countdown } from "../countdown.tsx";

export function TallyBars({ poll }: { poll: PollView }): VNode {
  const most = Math.max(1, ...Object.values(poll.tally));
  return (
    <div class="tally">
      <Countdown poll={poll} />
      <ul>
        {DIRECTIONS.map((direction) => (
          <li
            key={direction}
            class={poll.tally[direction] === most && (poll.winner ?? direction) === direction ? "leads" : ""}
          >
            <span role="img" aria-label={direction}>
              {ARROWS[direction]}
            </span>
            <div class="bar">
              <div style={{ "--share": poll.tally[direction] / most }} />
            </div>
            <b data-direction={direction}>{poll.tally[direction]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
