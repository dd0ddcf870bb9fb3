// Proves the grader: every mutant of a solution must fail, or be known to be right.
import { loadSettings, totalsOf } from "@class2048/grader";
import { markGroup } from "@class2048/grader/core";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import { solutionOf } from "@class2048/test-kit";
import { whyStillRight } from "./equivalents.ts";
import { mutantsOf } from "./mutate.ts";

export async function measure(): Promise<boolean> {
  const settings = loadSettings({});
  const total = { mutants: 0, caught: 0, unexplained: 0 };
  for (const group of GROUPS_AND_LAB) {
    const mutants = mutantsOf(solutionOf(group.id));
    let caught = 0;
    for (const mutant of mutants) {
      const { status } = totalsOf(
        await markGroup(NODE_HOST, group, { files: { "src/index.ts": mutant.source } }, settings),
      );
      if (status !== "pass") caught++;
      else {
        const reason = whyStillRight(group.id, mutant);
        if (!reason) total.unexplained++;
        console.log(`  ${group.package}:${mutant.line}  ${mutant.text}  → ${reason ?? "UNEXPLAINED"}`);
      }
    }
    console.log(`${group.package}: ${caught} of ${mutants.length} caught`);
    total.mutants += mutants.length;
    total.caught += caught;
  }
  console.log(
    `${total.caught} of ${total.mutants} mutants caught; ${total.unexplained} of the survivors are not known to be right.`,
  );
  return total.unexplained === 0;
}
