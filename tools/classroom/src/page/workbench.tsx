// The workbench as a lesson serves it: shared by a team, and with a button that hands in.
import { startWorkbench } from "@class2048/workbench/page";
import { LESSON } from "./ask.ts";
import { HandInButton } from "./team/hand-in.tsx";
import { isTeams, linkOf, startSharing, sync } from "./team/sync.ts";
import { TeamBar } from "./team/team-bar.tsx";

startWorkbench({
  id: LESSON,
  HandIn: HandInButton,
  TeamBar,
  lockedIn: (assignment) => (isTeams(assignment) ? linkOf(assignment).locked : []),
  takeOver: (assignment, path) => void sync(assignment, { take: [path] }),
});
startSharing();
