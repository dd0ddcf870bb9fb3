import { answerWith } from "@class2048/common/thread";
import { makeTurnTaker, type TurnJob } from "@class2048/game";
import { NODE_HOST, type Sources } from "@class2048/sandbox";

/** The version of each group's code that is in use. */
export type Lineup = { groupId: string; team?: number; number: number; sources: Sources }[];

export interface PlayingJob extends TurnJob {
  lineup: Lineup;
}

answerWith(makeTurnTaker(NODE_HOST));
