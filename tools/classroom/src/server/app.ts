import type { Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { HTTPException } from "hono/http-exception";
import { refusal, report } from "../errors.ts";
import { matches } from "../lesson/keys.ts";
import { type Lesson, openLesson } from "../lesson/lesson.ts";
import type { LessonConfig } from "../lesson/lesson-folder.ts";
import { cardsOf } from "../lesson/standings.ts";
import { HAND_IN_PATH } from "../submit/protocol.ts";
import { DRAFT_PATH } from "../submit/sharing.ts";
import { type NetworkOptions, shortAddress } from "./addresses.ts";
import { readBytes, readJson } from "./bodies.ts";
import { draftRoute } from "./draft-route.ts";
import { type Feed, makeFeed } from "./feed.ts";
import { handInRoute } from "./hand-in-route.ts";
import { instructorRoutes } from "./instructor-routes.ts";
import { pageRoutes, workbenchRoute } from "./page-routes.ts";
import type { SignInCode } from "./sign-in-code.ts";
import { studentRoutes } from "./student-routes.ts";
import { makeAuthenticate } from "./team-code.ts";
import {
  checkHostAndOrigin,
  checkLesson,
  type Env,
  identifyAndLimit,
  SIGN_IN_PATH,
  setInstructorCookie,
} from "./visitor.ts";

const HEADERS = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** A person who opened an address gets a page. A program gets JSON. */
async function refuse(c: Context<Env>, sentence: string, status: HTTPException["status"]): Promise<Response> {
  if (!c.req.header("accept")?.includes("text/html")) return c.json({ refusal: sentence }, status);
  const page = html`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>class2048</title>
<main><h1>This page cannot open</h1><p>${sentence}</p></main>`;
  return c.html(page, status);
}

async function makeApp(
  lesson: Lesson,
  feed: Feed,
  network: NetworkOptions,
  signInCode: SignInCode,
): Promise<Hono<Env>> {
  const authenticate = makeAuthenticate(lesson);
  return new Hono<Env>()
    .use((c, next) => {
      for (const [name, value] of Object.entries(HEADERS)) c.env.outgoing.setHeader(name, value);
      return next();
    })
    .use(checkHostAndOrigin(network), identifyAndLimit(lesson.keys), checkLesson(lesson.lessonConfig.id))
    .post(SIGN_IN_PATH, async (c) => {
      const secret = new URLSearchParams((await readBytes(c)).toString()).get("secret");
      if (!matches(secret, lesson.keys.secret))
        throw refusal(
          403,
          "That key is out of date, or is for another lesson. Open the instructor.html that the terminal names.",
        );
      setInstructorCookie(c, lesson.keys);
      return c.redirect("/projector", 303);
    })
    .post("/api/sign-in", async (c) => {
      signInCode.use((await readJson(c)).code, c.var.visitor.address);
      setInstructorCookie(c, lesson.keys);
      return c.json({});
    })
    .post(HAND_IN_PATH, handInRoute(lesson, authenticate))
    .post(DRAFT_PATH, draftRoute(lesson, authenticate))
    .route("/api/instructor", instructorRoutes(lesson))
    .route("/api", studentRoutes(lesson, feed))
    .get("/workbench", workbenchRoute(lesson.lessonConfig))
    .route("/", await pageRoutes(lesson.lessonConfig))
    .notFound((c) => refuse(c, "There is no such page. Use the address on the projector.", 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return refuse(c, error.message, error.status);
      // A client that disconnected is not worth logging. Anything else may name the instructor's files, so it goes to the terminal.
      if (error !== c.env.incoming.errored) report(error);
      return refuse(c, "The server could not do that. The instructor's terminal says why.", 500);
    });
}

/** Opens the lesson, and puts it on a server that is already listening. */
export async function serve(
  server: Server,
  network: NetworkOptions,
  lessonConfig: LessonConfig,
  signInCode: SignInCode,
): Promise<Lesson> {
  const lesson = await openLesson(lessonConfig, (part) => feed.changed(part));
  const feed = makeFeed(
    {
      room: () => ({ address: shortAddress(network), lan: network.lan }),
      cards: () => cardsOf(lesson.inbox),
      game: lesson.sharedGame.view,
      poll: lesson.poll.view,
      shown: lesson.shownWork.view,
    },
    lesson.poll.voteOf,
  );
  const app = await makeApp(lesson, feed, network, signInCode);
  server.removeAllListeners("request").on("request", getRequestListener(app.fetch));
  return lesson;
}
