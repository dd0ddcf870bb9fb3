// All that is served from disk is read here, once. No request ever names a file.
import { readFileSync } from "node:fs";
import { bundle } from "@class2048/loader";
import { readIcon, readStyles } from "@class2048/page-kit/assets";
import { Hono } from "hono";
import type { Env } from "./visitor.ts";

const PAGE = new URL("../page/", import.meta.url);

export async function pageRoutes(): Promise<Hono<Env>> {
  const html = readFileSync(new URL("index.html", PAGE), "utf8");
  const icon = readIcon();
  const script = readFileSync(await bundle(new URL("main.tsx", PAGE), "browser"), "utf8");
  const styles = readStyles(new URL("styles/", PAGE));
  return new Hono<Env>()
    .on("GET", ["/", "/projector", "/slips"], (c) => c.html(html))
    .get("/page.js", (c) => c.body(script, 200, { "content-type": "text/javascript; charset=utf-8" }))
    .get("/page.css", (c) => c.body(styles, 200, { "content-type": "text/css; charset=utf-8" }))
    .get("/icon.svg", (c) => c.body(icon, 200, { "content-type": "image/svg+xml" }));
}
