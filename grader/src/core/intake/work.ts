import type { Sources } from "@class2048/sandbox/core";

export const OWN_BOARDS_FILE = "boards.yaml";
export const NOTES_FILE = "NOTES.md";

/** All that the grader reads of one package. */
export interface Work {
  sources: Sources;
  boards?: string;
  notes?: string;
}
