import { tileClass } from "@class2048/grader/core";
import { useTimeout } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Card } from "../view.ts";
import { allFunctionsPass } from "./words.ts";

const SHOWN_MS = 7000;
const CONFETTI = Array.from({ length: 44 }, (_, id) => ({
  id,
  value: 2 ** (1 + (id % 11)),
  style: { "--across": ((id * 17) % 44) / 44, "--wait": Math.random(), "--spin": Math.random() - 0.5 },
}));

/** Shown when the last task first passes, optional functions apart, and not again on a reload. */
export function Celebration({ cards }: { cards: Card[] }): VNode {
  const required = cards.filter(({ functions }) => functions.some(({ optional }) => !optional));
  const isOurs = (required.length > 0 ? required : cards).every(({ status }) => status === "pass");
  const passing = cards.flatMap((card) => card.functions).filter(({ status }) => status === "pass");
  const wasOurs = useRef(isOurs);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    setShown(isOurs && !wasOurs.current);
    wasOurs.current = isOurs;
  }, [isOurs]);
  useTimeout(isShown, SHOWN_MS, () => setShown(false));

  return (
    <div role="status">
      {isShown && (
        <div class="celebration centred">
          {CONFETTI.map(({ id, value, style }) => (
            <div key={id} class={`confetti ${tileClass(value)}`} style={style} aria-hidden="true">
              {value}
            </div>
          ))}
          <div class="words">
            <p>
              {allFunctionsPass(cards) ? "The last stand-in has retired." : "Every required function passes."}
            </p>
            <h2>This game is all yours!</h2>
            <p>{`${passing.length} functions. One 2048.`}</p>
          </div>
        </div>
      )}
    </div>
  );
}
