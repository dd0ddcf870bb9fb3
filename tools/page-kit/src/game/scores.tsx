import type { VNode } from "preact";

export function Scores({ score, best }: { score: number; best: number }): VNode {
  return (
    <dl class="scores">
      <div>
        <dt>Score</dt>
        <dd>{score}</dd>
      </div>
      <div>
        <dt>Best</dt>
        <dd>{best}</dd>
      </div>
    </dl>
  );
}
