import { makeTurnTaker } from "@class2048/game";
import { serve } from "./serve.ts";

export type TakeHomeJobs = { turn: ReturnType<typeof makeTurnTaker> };

serve((host): TakeHomeJobs => ({ turn: makeTurnTaker(host) }));
