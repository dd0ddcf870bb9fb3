// The instructor's own page, made for a phone. The room never sees it.
import { count, list } from "@class2048/common/words";
import { useTimeout } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import type { Overview } from "../../instructor-view.ts";
import type { View } from "../../view.ts";
import { command, useAnswer } from "../ask.ts";
import { SignIn } from "./sign-in.tsx";
import { TeamPage } from "./team-page.tsx";
import { LowerHand, TeamSummary } from "./team-summary.tsx";

const REFRESH_MS = 2000;
const MOST_MISSED = 3;

function Teams({ teams, missed }: Overview): VNode {
  return (
    <>
      <h1>The teams</h1>
      {missed.length > 0 && (
        <section class="box missed">
          <h2>Rubric lines most missed</h2>
          <ol>
            {missed.slice(0, MOST_MISSED).map(({ line, functions, teams: number }) => (
              <li key={line}>
                <b>{`${count(number, "team")}:`}</b> {line} <small class="quiet">{list(functions)}</small>
              </li>
            ))}
          </ol>
        </section>
      )}
      <ul class="team-list" aria-label="Teams, those who most need help first">
        {teams.map((row) => (
          <li key={row.key} class="box" data-need={row.need}>
            <a href={`#${row.key}`}>
              <TeamSummary row={row} />
            </a>
            <LowerHand row={row} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** The open team is in the address, as in #4, so that the phone's Back button leads to the list. */
function SignedIn({ view }: { view: View }): VNode {
  const [turn, refresh] = useReducer<number, unknown>((last) => last + 1, 0);
  const { answer, refusal } = useAnswer<Overview>("instructor/teams", turn);
  useTimeout(true, REFRESH_MS, () => refresh(undefined), [turn]);
  useEffect(() => addEventListener("hashchange", refresh), []);
  const row = answer?.teams.find(({ key }) => location.hash === `#${key}`);
  return (
    <>
      {view.shown && (
        <p class="box spread on-projector">
          A team's work is on the projector.
          <button type="button" onClick={() => command("teams/hide")}>
            Take it down
          </button>
        </p>
      )}
      <p role="alert">{refusal}</p>
      {row ? (
        <TeamPage key={row.key} row={row} address={view.room.address} />
      ) : (
        answer && <Teams {...answer} />
      )}
    </>
  );
}

export function Instructor({ view, isInstructor }: { view: View; isInstructor: boolean }): VNode {
  return <main class="instructor">{isInstructor ? <SignedIn view={view} /> : <SignIn />}</main>;
}
