// Who is asking. Both cookies are signed, so they outlive a restart with no list of visitors.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { writeAtomically } from "@class2048/common";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { type Keys, matches, sign } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { LOOPBACK } from "./addresses.ts";

const COOKIE = { httpOnly: true, sameSite: "Strict", maxAge: 7 * 24 * 60 * 60 } as const;

export interface Visitor {
  isInstructor: boolean;
  /** The same for all of a browser's tabs. */
  voter?: string;
  /** A whole room may share one. */
  address: string;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: { visitor: Visitor };
}

export function identify(c: Context<Env>, keys: Keys): Visitor {
  const { instructor, voter = "" } = getCookie(c);
  const [id, signature] = voter.split(".");
  return {
    isInstructor: instructor !== undefined && matches(instructor, sign(keys, "instructor")),
    voter: matches(signature, sign(keys, `voter ${id}`)) ? id : undefined,
    address: c.env.incoming.socket.remoteAddress ?? "",
  };
}

export function setVoterCookie(c: Context<Env>, keys: Keys): void {
  const id = randomUUID();
  setCookie(c, "voter", `${id}.${sign(keys, `voter ${id}`)}`, COOKIE);
}

export function setInstructorCookie(c: Context<Env>, keys: Keys): void {
  setCookie(c, "instructor", sign(keys, "instructor"), COOKIE);
}

export const SIGN_IN_PATH = "/sign-in";

/** The secret goes from a file that only the instructor can read into a cookie, by a form that is never shown. */
export function writeKeyFile({ lessonConfig, keys }: Lesson, port: number): string {
  const path = join(lessonConfig.dataFolder, "instructor.html");
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Opening the projector page</title>
<form method="post" action="http://${LOOPBACK}:${port}${SIGN_IN_PATH}">
  <input type="hidden" name="secret" value="${keys.secret}">
  <button>Open the projector page</button>
</form>
<script>document.forms[0].submit();</script>
`;
  writeAtomically(path, page, 0o600);
  return path;
}
