import { inOrder } from "@class2048/page-kit";
import { ask } from "../ask.ts";

/** Sends one of the instructor's commands. What comes of it arrives with the view. */
export function command(name: string, body: object = {}): void {
  inOrder(() => ask(`instructor/${name}`, body));
}
