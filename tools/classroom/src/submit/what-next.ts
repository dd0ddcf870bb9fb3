import { type GroupResult, hasBegun } from "@class2048/grader/core";
import type { Receipt } from "./protocol.ts";

/** The two reasons in `takesOver`. Points play no part. */
function whyKept(result: GroupResult): string {
  if (!hasBegun(result)) return "every function in yours is still to do";
  const names = result.functions.filter(({ status }) => status !== "pass").map(({ name }) => name);
  return `${names.join(" or ")} passes there and not in yours`;
}

/** `howAgain` is a sentence on handing in again. */
export function whatNext({ number, inUse, result }: Receipt, howAgain: string): string {
  if (inUse !== number)
    return `The game keeps version ${inUse}, because ${whyKept(result)}. Yours is saved too.`;
  if (result.functions.every((each) => each.status === "pass"))
    return "The class's game now runs on your code.";
  return `A stand-in takes any step that your code cannot. ${howAgain}`;
}
