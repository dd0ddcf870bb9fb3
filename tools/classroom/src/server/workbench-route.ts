import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { loadSettings } from "@class2048/grader";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { workbenchPage } from "@class2048/workbench";
import type { Handler } from "hono";
import { keptFiles, withKeptBoards } from "../lesson/keep-board.ts";
import type { LessonConfig } from "../lesson/lesson.ts";
import type { Env } from "./visitor.ts";

/** It is built when first asked for, and again when a board has been kept. */
export function workbenchRoute({ options, keepFolder }: LessonConfig): Handler<Env> {
  const settings = loadSettings(options);
  let making: ReturnType<typeof workbenchPage> | undefined;
  let last: { files: string; page: Promise<{ text: string; packed: Buffer }> } | undefined;

  const make = async (): Promise<{ text: string; packed: Buffer }> => {
    making ??= workbenchPage(new URL("../page/workbench.tsx", import.meta.url));
    const text = (await making)(GROUPS_AND_LAB, withKeptBoards(settings, keepFolder));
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
