import type { Mutant } from "./mutate.ts";
export function whyStillRight(_g: string, _m: Mutant): string | undefined {
  return undefined;
}
