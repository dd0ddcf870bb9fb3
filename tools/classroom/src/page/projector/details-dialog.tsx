import type { FunctionResult } from "@class2048/grader";
import { BoardsView, FindingView } from "@class2048/grader/core";
import { firstToShow, STATUS } from "@class2048/page-kit";
import { groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Card, type Details, DRAFT_NUMBER, type ShownVersion, type TeamStanding } from "../../view.ts";
import { useAnswer } from "../ask.ts";
import { standingOf } from "../words.ts";
import { AddFiles } from "./add-files.tsx";
import { FullScreen, Heading } from "./full-screen.tsx";
import { Listing, StepThrough } from "./step-through.tsx";

function hasFailingBoard({ status, findings }: FunctionResult): boolean {
  return status === "fail" && findings[0]?.case !== undefined;
}

/** A failing board comes without its hint and its line, so that the room can look for the mistake first. */
function FunctionView({ result }: { result: FunctionResult }): VNode {
  const [showsHint, setShowsHint] = useState(false);
  const { name, status, findings, boardsChecked, badges } = result;
  const [first] = findings;
  if (hasFailingBoard(result) && !showsHint)
    return (
      <div class="finding puzzle">
        <p class="message">{first.message}</p>
        <BoardsView {...first} />
        <button type="button" onClick={() => setShowsHint(true)}>
          Show the hint
        </button>
      </div>
    );
  if (status !== "pass" && first) return <FindingView finding={first} />;
  return (
    <div class="finding">
      <p class="verdict">{`${STATUS[status].sign} ${name} is right on all ${boardsChecked} boards.`}</p>
      <p>{badges.map((badge) => `★ ${badge}`).join("  ")}</p>
      {first?.severity === "warning" && <p class="hint">{`Stretch: ${first.message}`}</p>}
    </div>
  );
}

function Button({ label, isMain, onClick }: { label: string; isMain?: boolean; onClick: () => void }): VNode {
  return (
    <button type="button" class={isMain ? "main" : ""} onClick={onClick}>
      {label}
    </button>
  );
}

interface TeamProps {
  team: TeamStanding;
  title: string;
  isDraft: boolean;
}

/** One function at a time, so that it can be read from the back row. The first with a fault comes first. */
function TeamDetails({ team, title, isDraft }: TeamProps): VNode {
  const path = `instructor/groups/${team.key}`;
  const { answer: { inUse, latest, draft } = {}, refusal } = useAnswer<Details>(path, team);
  const [wantsLatest, setWantsLatest] = useState(false);
  const [wantsCode, setWantsCode] = useState<boolean>();
  const [chosen, choose] = useState<string>();
  // The version being stepped through stays on screen, even if a newer one is handed in.
  const [asked, step] = useState<{ number: number; name: string } | null>();
  const handedIn = wantsLatest ? [latest, inUse] : [inUse, latest];
  const [shown, other]: (ShownVersion | undefined)[] = isDraft ? [draft] : handedIn;
  const functions = shown?.result.functions ?? [];
  const current = functions.find(({ name }) => name === chosen) ?? firstToShow(functions);
  // Work that the instructor sends opens in its step-through.
  const opensStepping = asked === undefined && draft && isDraft && hasFailingBoard(current);
  const stepped = opensStepping ? { number: draft.number, name: current.name } : asked;
  const describe = (number: number): string =>
    number === DRAFT_NUMBER
      ? "work in progress"
      : `version ${number}, ${number === inUse?.number ? "in use" : "not in use"}`;

  if (stepped)
    return (
      <>
        <Heading title={title} note={describe(stepped.number)}>
          <Button label="See the result" onClick={() => step(null)} />
        </Heading>
        <StepThrough path={`${path}/${stepped.number}`} name={stepped.name} />
      </>
    );
  if (!shown)
    return (
      <>
        <Heading title={title} />
        <p class="finding">{refusal ?? (team.inUse || isDraft ? "" : "Nothing is handed in yet.")}</p>
      </>
    );

  const { number, sources } = shown;
  const showsCode = sources && (wantsCode ?? !["fail", "error"].includes(current.status));
  return (
    <>
      <Heading title={title} note={describe(number)}>
        {other && other.number !== number && (
          <Button label={`See version ${other.number}`} onClick={() => setWantsLatest(!wantsLatest)} />
        )}
        {sources && (
          <Button
            label={showsCode ? "See the result" : "See the code"}
            onClick={() => setWantsCode(!showsCode)}
          />
        )}
      </Heading>
      <div class="choices">
        {functions.map(({ name, status }) => (
          <button key={name} type="button" aria-pressed={name === current.name} onClick={() => choose(name)}>
            {`${name}: ${STATUS[status].sign} ${STATUS[status].word}`}
          </button>
        ))}
        {hasFailingBoard(current) && (
          <Button label="Step through" isMain onClick={() => step({ number, name: current.name })} />
        )}
      </div>
      {showsCode ? (
        <Listing sources={sources} name={current.name} />
      ) : (
        <FunctionView key={`${number} ${current.name}`} result={current} />
      )}
    </>
  );
}

interface Props {
  card: Card;
  /** The team to show first. */
  firstKey?: string;
  /** Shows the code that the instructor sent to the projector, in place of the team's hand-ins. */
  isDraft?: boolean;
  onClose: () => void;
}

export function DetailsDialog({ card, firstKey, isDraft = false, onClose }: Props): VNode {
  const [chosenKey, choose] = useState(firstKey);
  const team = card.teams.find(({ key }) => key === chosenKey) ?? card.teams[0];
  const title = `Team ${team.team}: ${groupWithId(card.id).title}`;
  return (
    <FullScreen teamKey={team.key} onClose={onClose}>
      {card.teams.length > 1 && !isDraft && (
        <div class="choices teams-of-task">
          {card.teams.map((each) => (
            <button
              key={each.key}
              type="button"
              aria-pressed={each === team}
              data-key={each.key}
              onClick={() => choose(each.key)}
            >
              {`Team ${each.team} ${standingOf(each).sign}`}
              <span class="unseen">{` ${standingOf(each).word}`}</span>
            </button>
          ))}
          <AddFiles label={`Add a file for team ${team.team}`} teamKey={team.key} />
        </div>
      )}
      <TeamDetails key={team.key} team={team} title={title} isDraft={isDraft} />
    </FullScreen>
  );
}
