// How a draft takes in what a lesson's server sends.
import type { Assignment, Files } from "../../page-data.ts";
import { draftOf, isLargeDeletion, type Shared, sameFiles, save, setAside, withKept } from "./drafts.ts";

/** `lost` was typed here and never reached the team, so it is kept however small it is. */
export function follow(assignment: Assignment, files: Files, shared: Shared, lost: Files): void {
  const draft = draftOf(assignment);
  if (sameFiles(files, draft.files) && JSON.stringify(shared) === JSON.stringify(draft.shared)) return;
  const cut = Object.entries(draft.files).filter(
    ([path, text]) => text !== assignment.starter[path] && isLargeDeletion(text, files[path] ?? ""),
  );
  const kept = { ...Object.fromEntries(cut), ...lost };
  const hasKept = Object.keys(kept).length > 0;
  const earlier = hasKept ? withKept(draft.earlier, kept, "before a teammate's change") : draft.earlier;
  save(assignment, { files: { ...assignment.starter, ...files }, shared, earlier });
}

export function startAnew(assignment: Assignment, when: string): void {
  save(assignment, setAside(draftOf(assignment), assignment.starter, when));
}
