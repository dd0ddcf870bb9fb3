import type { Move, Turn } from "@class2048/game";
import { Logo, Notices, OwnGame, showPage } from "@class2048/page-kit";
import { groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import { type Credit, creditLine, type TakeHomeData } from "../page-data.ts";
import { browserThread, Licences, readData } from "../runtime/embedded.tsx";
import type { TakeHomeJobs } from "../worker/take-home.ts";

const { id, merge, credits } = readData<TakeHomeData>();
const ask = browserThread<TakeHomeJobs>();

function takeTurn(move?: Move): Promise<Turn> {
  return ask("turn", { lineup: credits, merge, move });
}

function CreditView({ credit, turn }: { credit: Credit; turn: Turn }): VNode {
  const { groupId } = credit;
  const line = creditLine(credit);
  const { title, tasks } = groupWithId(groupId);
  const steps = turn.steps.filter(({ group }) => group === groupId);
  const whose = steps.some(({ standIn }) => standIn) ? "stand-in" : "ran";
  return (
    <li class={`box ${steps.length > 0 ? whose : ""}`}>
      <b>{`Group ${groupId}: ${title}`}</b>
      <small>{steps.length === 0 ? "" : whose === "ran" ? "just ran" : "a stand-in ran"}</small>
      <code>{tasks.map(({ name }) => name).join(", ")}</code>
      {line && <p>{line}</p>}
    </li>
  );
}

function Credits(turn: Turn): VNode {
  return (
    <section class="credits">
      <h2>Written by our class</h2>
      <ul>
        {credits.map((credit) => (
          <CreditView key={credit.groupId} credit={credit} turn={turn} />
        ))}
      </ul>
      <Licences />
    </section>
  );
}

showPage(
  <main class="take-home">
    <Logo />
    <OwnGame takeTurn={takeTurn} storageKey={`class2048-take-home-${id}`} below={Credits} />
    <Notices />
  </main>,
);
