// The team's work that the instructor has put on the projector. It stays as it was then, while the team types on.
import type { GroupResult } from "@class2048/grader";
import type { Sources } from "@class2048/sandbox";
import { refusal } from "../errors.ts";
import { DRAFT_NUMBER, type View } from "../view.ts";
import type { Inbox } from "./inbox.ts";
import { presentCode } from "./overview.ts";
import type { TeamTask } from "./teams.ts";

export interface ShownWork {
  show: (group: TeamTask) => Promise<void>;
  hide: () => void;
  view: () => View["shown"];
  draftOf: (group: TeamTask) => { number: number; sources: Sources; result: GroupResult } | undefined;
}

export function openShownWork(inbox: Inbox, onChange: () => void): ShownWork {
  let shown: { group: TeamTask; at: number; sources: Sources; result: GroupResult } | undefined;
  return {
    async show(group) {
      const { sources } = presentCode(inbox, group);
      if (!sources) throw refusal(409, "That team has written no code yet. Choose another.");
      shown = { group, at: Date.now(), sources, result: await inbox.gradeDraft(group, sources) };
      onChange();
    },
    hide() {
      shown = undefined;
      onChange();
    },
    view: () => (shown ? { task: shown.group.id, key: shown.group.key, at: shown.at } : null),
    draftOf: (group) =>
      shown?.group === group
        ? { number: DRAFT_NUMBER, sources: shown.sources, result: shown.result }
        : undefined,
  };
}
