// Who is asking. Both cookies are signed, so they outlive a restart with no list of visitors.
import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { writeAtomically } from "@class2048/common";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { refusal } from "../errors.ts";
import { type Keys, matches, sign } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { LESSON_HEADER, LESSON_OVER } from "../view.ts";
import { isOurHost, LOOPBACK, type NetworkOptions, shortAddress } from "./addresses.ts";
import { makeRateLimiter } from "./rate-limiter.ts";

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

/** Cookies ignore the port, so a lesson with another secret must use other names. */
function cookieName({ secret }: Keys, role: "instructor" | "voter"): string {
  return `${role}-${createHash("sha256").update(secret).digest("hex").slice(0, 8)}`;
}

function identify(c: Context<Env>, keys: Keys): Visitor {
  const instructor = getCookie(c, cookieName(keys, "instructor"));
  const [id, signature] = (getCookie(c, cookieName(keys, "voter")) ?? "").split(".");
  return {
    isInstructor: instructor !== undefined && matches(instructor, sign(keys, "instructor")),
    voter: matches(signature, sign(keys, `voter ${id}`)) ? id : undefined,
    address: c.env.incoming.socket.remoteAddress ?? "",
  };
}

export function setVoterCookie(c: Context<Env>, keys: Keys): void {
  const id = randomUUID();
  setCookie(c, cookieName(keys, "voter"), `${id}.${sign(keys, `voter ${id}`)}`, COOKIE);
}

export function setInstructorCookie(c: Context<Env>, keys: Keys): void {
  setCookie(c, cookieName(keys, "instructor"), sign(keys, "instructor"), COOKIE);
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

// What every request passes before it reaches a route.

export function checkHostAndOrigin(network: NetworkOptions): MiddlewareHandler<Env> {
  return (c, next) => {
    const { host = "", origin } = c.env.incoming.headers;
    if (!isOurHost(network, host))
      throw refusal(403, `This classroom does not go by that name. Use ${shortAddress(network)}.`);
    // The instructor's key is a file, which has no origin.
    const isKeyFile = c.req.path === SIGN_IN_PATH && (origin === "null" || origin === "file://");
    if (origin !== undefined && origin !== `http://${host}` && !isKeyFile) {
      throw refusal(403, `Only the classroom's own pages may ask that. Open ${shortAddress(network)}.`);
    }
    return next();
  };
}

/** A page sends the id that it was served with, so one that was left open cannot act on the next lesson. */
export function checkLesson(id: string): MiddlewareHandler<Env> {
  return (c, next) => {
    if ((c.req.header(LESSON_HEADER) ?? id) !== id)
      throw refusal(LESSON_OVER, "This page is from another lesson. Load it again to join this one.");
    return next();
  };
}

/** A browser that has joined has a limit of its own, so that a flood from its address does not cost it a vote. */
export function identifyAndLimit(keys: Keys): MiddlewareHandler<Env> {
  const byBrowser = makeRateLimiter(60, 15);
  const byAddress = makeRateLimiter(5000, 200);
  return (c, next) => {
    const visitor = identify(c, keys);
    const { isInstructor, voter, address } = visitor;
    const isAllowed = isInstructor || (voter ? byBrowser.spend(voter) : byAddress.spend(address));
    if (!isAllowed) throw refusal(429, "That is too many requests at once. Wait a few seconds.");
    c.set("visitor", visitor);
    return next();
  };
}
