import { join } from "node:path";
import { DATA_FOLDER, readTextFile, writeAtomically } from "@class2048/common";
import type { Workspace } from "@class2048/grader";
import { groupIdOf, readCode } from "./protocol.ts";
import type { Slip } from "./slip.ts";

function slipsFile({ path, isCopy }: Workspace): string {
  return join(isCopy ? join(path, ".class2048") : DATA_FOLDER, "slips.json");
}

/** Newest first. A file that cannot be used only means typing the slip again. */
export function loadSlips(workspace: Workspace): Slip[] {
  try {
    const { version, slips } = JSON.parse(readTextFile(slipsFile(workspace)));
    const isValid = (slip: Slip): boolean => URL.canParse(slip.address) && readCode(slip.code) === slip.code;
    return version === 1 ? slips.filter(isValid) : [];
  } catch {
    return [];
  }
}

export function saveSlip(workspace: Workspace, slip: Slip): void {
  const others = loadSlips(workspace).filter(({ code }) => groupIdOf(code) !== groupIdOf(slip.code));
  writeAtomically(slipsFile(workspace), JSON.stringify({ version: 1, slips: [slip, ...others] }), 0o600);
}
