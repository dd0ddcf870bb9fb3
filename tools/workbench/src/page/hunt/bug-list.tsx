import { capitalise } from "@class2048/common/words";
import { type FunctionResult, OWN_BOARDS_FILE } from "@class2048/grader/core";
import type { PlantedBug } from "@class2048/rules";
import type { VNode } from "preact";

interface Props {
  name: string;
  caught: PlantedBug[];
  missed: PlantedBug[];
  /** boards.yaml has a case that is wrong or cannot be read, which holds the badge back. */
  hasMistake: boolean;
}

/** How the hunt stands, and a nudge toward one bug that gets away. */
export function BugList({ name, caught, missed, hasMistake }: Props): VNode {
  const [next] = missed;
  const ending = hasMistake ? `Now mend or remove what is wrong in ${OWN_BOARDS_FILE}.` : "★ well tested";
  return (
    <div class="bug-list">
      <details>
        <summary>
          <b>{`Bug hunt: ${caught.length} of ${caught.length + missed.length} caught`}</b>{" "}
          <span aria-hidden="true">{"●".repeat(caught.length) + "○".repeat(missed.length)}</span>
        </summary>
        <p class="quiet">{`Each planted bug is a version of ${name} with one mistake. A board catches it if your prediction is right, and the bug gives something else.`}</p>
        <ul aria-label="Planted bugs">
          {[...caught, ...missed].map((bug) => (
            <li key={bug.name} class={caught.includes(bug) ? "caught" : "quiet"}>
              {caught.includes(bug) ? "✓ Caught: " : "○ Gets away: "}
              {capitalise(bug.name)}
            </li>
          ))}
        </ul>
      </details>
      <p class="hint">
        {next ? (
          <>
            <b>{`Catch the planted bug that ${next.name}.`}</b> {next.nudge}
          </>
        ) : (
          <b>{ending}</b>
        )}
      </p>
    </div>
  );
}

/** Leads from a pass to the badge. */
export function HuntOffer({
  result,
  onAccept,
}: {
  result: FunctionResult;
  onAccept: () => void;
}): VNode | null {
  const { status, badges, ownBoards } = result;
  if (status !== "pass" || !ownBoards || badges.includes("well tested")) return null;
  const { covered, missing } = ownBoards;
  return (
    <p class="offer spread">
      {`For a ★, test it well. Your boards catch ${covered.length} of ${covered.length + missing.length} planted bugs.`}
      <button type="button" onClick={onAccept}>
        Hunt bugs
      </button>
    </p>
  );
}
