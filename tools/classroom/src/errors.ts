import { isUserError, printable } from "@class2048/common";
import { HTTPException } from "hono/http-exception";

/** Ends a request with a sentence for its sender: the cause, then the next step. */
export function refusal(status: HTTPException["status"], message: string): HTTPException {
  return new HTTPException(status, { message });
}

/** Tells the instructor of a problem, such as a full disk, without ending the lesson. */
export function report(error: unknown): void {
  console.error(printable(isUserError(error) ? error.message : String((error as Error).stack ?? error)));
}
