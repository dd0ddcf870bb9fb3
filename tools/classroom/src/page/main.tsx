import { Notices, showPage } from "@class2048/page-kit";
import type { VNode } from "preact";
import { type Connection, useConnection } from "./connection.ts";
import { Instructor } from "./instructor/instructor.tsx";
import { Phone } from "./phone.tsx";
import { Projector } from "./projector/projector.tsx";
import { Slips } from "./slips.tsx";

function Screen({ view, isInstructor, problem }: Connection): VNode | null {
  if (!view) return null;
  if (location.pathname === "/instructor") return <Instructor view={view} isInstructor={isInstructor} />;
  if (location.pathname === "/slips") return <Slips room={view.room} cards={view.cards} />;
  if (location.pathname === "/projector")
    return <Projector view={view} isInstructor={isInstructor} isConnected={!problem} />;
  return <Phone view={view} isConnected={!problem} />;
}

function LessonOver({ why }: { why?: string }): VNode {
  return (
    <main class="lesson-over">
      <h1>That lesson is over</h1>
      <p role="alert">{why}</p>
      <button type="button" class="main" onClick={() => location.reload()}>
        Load it again
      </button>
    </main>
  );
}

function Page(): VNode {
  const connection = useConnection();
  if (connection.isOver) return <LessonOver why={connection.problem} />;
  return (
    <>
      <Screen {...connection} />
      <Notices problem={connection.problem} />
    </>
  );
}

showPage(<Page />);
