import { PickFiles } from "@class2048/page-kit";
import type { VNode } from "preact";
import { handIn } from "./drop.ts";
import { named } from "./dropped-files.ts";

/** A file picker that does what a drop does, for keyboard users. `teamKey` says whose the files are. */
export function AddFiles({ label, teamKey }: { label: string; teamKey?: string }): VNode {
  return <PickFiles label={label} onPick={(files) => handIn(named(files), teamKey)} />;
}
