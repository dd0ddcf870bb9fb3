// What the feedback and review pages need beyond the record.
import { createHash } from "node:crypto";
import type { Group } from "@class2048/rules";
import type { HiddenFailure } from "../../core/hidden-boards.ts";
import type { Work } from "../../core/intake/work.ts";
import type { GroupResult } from "../../core/record.ts";
import { boardKey, type Settings } from "../../core/settings.ts";
import { rulesOf } from "../../workspace/rules.ts";

export interface Detailed extends GroupResult {
  detail?: {
    /** The code, by path. */
    files: Record<string, string>;
    /** For the instructor alone. */
    hidden: HiddenFailure[];
    /** Of all that the result depends on. */
    digest?: string;
  };
}

export function digestOf(group: Group, work: Work, settings: Settings): string {
  const boards = [settings.fixtures.map(boardKey), settings.hiddenFixtures.map(({ name }) => name)];
  return createHash("sha256")
    .update(JSON.stringify([group.id, work, rulesOf(settings), boards]))
    .digest("hex");
}

export function codeIdOf({ sources }: Work): string {
  return createHash("sha256").update(JSON.stringify(sources.files)).digest("hex").slice(0, 12);
}

export function withoutDetail({ detail: _, ...result }: Detailed): GroupResult {
  return result;
}
