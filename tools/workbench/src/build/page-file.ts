// One HTML file that holds all that it needs, and may ask nothing of any other site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import {
  type OutputKind,
  oneLine,
  openInBrowser,
  openOutput,
  ROOT,
  UserError,
  userPath,
} from "@class2048/common";
import { licencesOf } from "@class2048/handout";
import { cachedFile } from "@class2048/loader";
import { readIcon, readStyles } from "@class2048/page-kit/assets";
import { readEngineFiles } from "@class2048/sandbox";
import { strToU8, type Zippable, zip } from "fflate";

const GENERATOR = '<meta name="generator" content="class2048">';

interface PageSources {
  title: string;
  script: URL;
  worker: URL;
  /** A folder. */
  styles: URL;
}

interface Code {
  script: string;
  worker: string;
  licences: string;
}

async function compileCode({ script, worker }: PageSources): Promise<Code> {
  const id = createHash("sha256").update(`${script} ${worker}`).digest("hex").slice(0, 12);
  const path = await cachedFile(`${basename(script.pathname, ".tsx")}-${id}.json`, async () => {
    const { compile } = await import("@class2048/loader/compile");
    const [page, thread] = await Promise.all([
      compile(fileURLToPath(script), "browser"),
      compile(fileURLToPath(worker), "worker"),
    ]);
    const inputs = [...page.inputs, ...thread.inputs];
    const licences = licencesOf(inputs.filter(isLibrary));
    return { code: JSON.stringify({ script: page.code, worker: thread.code, licences }), inputs };
  });
  return JSON.parse(readFileSync(path, "utf8"));
}

/** An install by npm is itself inside a node_modules folder. */
function isLibrary(path: string): boolean {
  return /^\.\.|node_modules/.test(relative(ROOT, path));
}

function policyFor(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    // The editor writes its own styles.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Does the slow part once. What it gives makes the page for some data. */
export async function preparePage(sources: PageSources): Promise<(data: object) => string> {
  const [{ script, worker, licences }, { wasm, guestCode }] = await Promise.all([
    compileCode(sources),
    readEngineFiles(),
  ]);
  // runtime/embedded.tsx unpacks this. It is zipped on other threads, since a lesson's votes may be coming in.
  const runtime = await promisify<Zippable, Uint8Array>(zip)({
    "worker.js": strToU8(worker),
    "guest.js": strToU8(guestCode),
    "quickjs.wasm": new Uint8Array(wasm),
    "LICENSES.txt": strToU8(licences),
  });
  const top = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR}
<meta http-equiv="content-security-policy" content="${policyFor(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${sources.title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(readIcon())}">
<style>${readStyles(sources.styles)}</style>
</head>
<body>
<div id="page"><p>This page needs JavaScript, and a browser from 2023 or later. If this is a preview, download the file and open it in a browser.</p></div>
<script type="text/plain" id="runtime">${Buffer.from(runtime).toString("base64")}</script>`;
  return (data) => `${top}
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

const MAX_BYTES = 5_000_000;

/** The two pages are told apart by the first field of their data. A take-home page holds solutions. */
function pageKind(name: string, firstField: string): OutputKind {
  const data = `\n<script type="application/json" id="data">{"${firstField}":`;
  return { name, matches: (bytes) => bytes.includes(GENERATOR) && bytes.includes(data) };
}

export const WORKBENCH_PAGE: OutputKind = pageKind("the workbench", "settings");
export const TAKE_HOME_PAGE: OutputKind = pageKind("the class's game", "id");

/** Call it before the page is built. `inputs` are the files and folders that the command reads. */
export function openPage(
  typed: string,
  kind: OutputKind,
  inputs: (string | undefined)[],
): (page: string, opens?: boolean) => void {
  if (!/\.html?$/i.test(typed))
    throw new UserError(`"${typed}" does not end in .html. Name the page to write.`);
  const write = openOutput(typed, kind, inputs);
  return (page, opens) => {
    const bytes = Buffer.byteLength(page);
    if (bytes > MAX_BYTES)
      throw new UserError(
        `The page would be over ${MAX_BYTES / 1e6} MB. Take out some boards, or files that are not code.`,
      );
    write(page);
    console.log(
      `Wrote ${kind.name} to ${oneLine(typed)} (${(bytes / 1e6).toFixed(1)} MB). It needs no network.`,
    );
    if (opens) openInBrowser(userPath(typed));
  };
}
