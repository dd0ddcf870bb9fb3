// All that is served from disk is read here, once. No request ever names a file.
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { loadSettings } from "@class2048/grader";
import { bundle } from "@class2048/loader";
import { readIcon, readStyles } from "@class2048/page-kit/assets";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { workbenchPage } from "@class2048/workbench";
import { type Handler, Hono } from "hono";
import { keptFiles, withKeptBoards } from "../lesson/keep-board.ts";
import type { LessonConfig } from "../lesson/lesson-folder.ts";
import { LESSON_HEADER } from "../view.ts";
import type { Env } from "./visitor.ts";

const PAGE = new URL("../page/", import.meta.url);

function withLessonId(html: string, id: string): string {
  return html.replace("<title>", `<meta name="${LESSON_HEADER}" content="${id}"><title>`);
}

export async function pageRoutes({ id }: LessonConfig): Promise<Hono<Env>> {
  const html = withLessonId(readFileSync(new URL("index.html", PAGE), "utf8"), id);
  const icon = readIcon();
  const script = readFileSync(await bundle(new URL("main.tsx", PAGE), "browser"), "utf8");
  const styles = readStyles(new URL("styles/", PAGE));
  return new Hono<Env>()
    .on("GET", ["/", "/projector", "/slips", "/instructor"], (c) => c.html(html))
    .get("/page.js", (c) => c.body(script, 200, { "content-type": "text/javascript; charset=utf-8" }))
    .get("/page.css", (c) => c.body(styles, 200, { "content-type": "text/css; charset=utf-8" }))
    .get("/icon.svg", (c) => c.body(icon, 200, { "content-type": "image/svg+xml" }));
}

/** It is built when first asked for, and again when a board has been kept. */
export function workbenchRoute({ id, options, keepFolder }: LessonConfig): Handler<Env> {
  const settings = loadSettings(options);
  let making: ReturnType<typeof workbenchPage> | undefined;
  let last: { files: string; page: Promise<{ text: string; packed: Buffer }> } | undefined;
  const make = async (): Promise<{ text: string; packed: Buffer }> => {
    making ??= workbenchPage(new URL("../page/workbench.tsx", import.meta.url));
    const text = withLessonId((await making)(GROUPS_AND_LAB, withKeptBoards(settings, keepFolder)), id);
    return { text, packed: await promisify(gzip)(text) };
  };
  return async (c) => {
    const files = String(keptFiles(keepFolder));
    if (last?.files !== files) last = { files, page: make() };
    const { text, packed } = await last.page;
    // The page carries the rest of its policy, as it must when it is a file.
    c.env.outgoing.setHeader("content-security-policy", "frame-ancestors 'none'");
    if (!c.req.header("accept-encoding")?.includes("gzip")) return c.html(text);
    return c.body(packed as Uint8Array<ArrayBuffer>, 200, {
      "content-type": "text/html; charset=utf-8",
      "content-encoding": "gzip",
    });
  };
}
