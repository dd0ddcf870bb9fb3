import { join } from "node:path";
import { DATA_FOLDER, parseJson, readTextFile, writeAtomically } from "@class2048/common";
import type { Workspace } from "@class2048/grader";
import * as v from "valibot";
import { groupIdOf, readCode } from "./protocol.ts";
import type { Slip } from "./slip.ts";

const SLIPS = v.object({ version: v.literal(1), slips: v.array(v.unknown()) });
const SLIP = v.object({
  address: v.pipe(v.string(), v.url()),
  code: v.pipe(
    v.string(),
    v.check((code) => readCode(code) === code),
  ),
});

function slipsFile({ path, isCopy }: Workspace): string {
  return join(isCopy ? join(path, ".class2048") : DATA_FOLDER, "slips.json");
}

/** Newest first. A file that cannot be used only means typing the slip again. */
export function loadSlips(workspace: Workspace): Slip[] {
  try {
    return (
      parseJson(SLIPS, readTextFile(slipsFile(workspace)))?.slips.filter((slip) => v.is(SLIP, slip)) ?? []
    );
  } catch {
    return [];
  }
}

export function saveSlip(workspace: Workspace, slip: Slip): void {
  const others = loadSlips(workspace).filter(({ code }) => groupIdOf(code) !== groupIdOf(slip.code));
  writeAtomically(slipsFile(workspace), JSON.stringify({ version: 1, slips: [slip, ...others] }), 0o600);
}
