import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { findOwnModule, ROOT } from "./own-modules.js";

/** @satisfies {import("esbuild").BuildOptions} */
export const SHARED_OPTIONS = {
  absWorkingDir: ROOT,
  outdir: "node_modules/.cache/class2048",
  target: "es2022",
  tsconfigRaw: {},
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "silent",
  bundle: true,
  metafile: true,
  write: false,
};

/** @satisfies {import("esbuild").BuildOptions} */
export const NODE = {
  platform: "node",
  format: "esm",
  // Bundled CommonJS libraries still ask for Node's own modules with require().
  banner: {
    js: 'import { createRequire as $require } from "node:module"; const require = $require(import.meta.url);',
  },
};

/** @type {Record<import("./index.js").Platform, import("esbuild").BuildOptions>} */
const PLATFORMS = {
  // Less to parse on every start. Names stay, for stack traces.
  node: { ...NODE, minifyWhitespace: true, lineLimit: 500 },
  sandbox: { platform: "neutral", format: "iife", minify: true, banner: { js: '"use strict";' } },
  browser: { platform: "browser", format: "esm", minify: true },
  // A page opened from a disk cannot start a worker that is a module.
  worker: {
    platform: "browser",
    format: "iife",
    minify: true,
    define: { "import.meta.url": "location.href" },
  },
};

/** @type {import("esbuild").Plugin} */
const workspace = {
  name: "workspace",
  setup({ onResolve, onLoad }) {
    /** @param {string} path @returns {import("esbuild").OnResolveResult} */
    const keepOutside = (path) => ({ path: pathToFileURL(path).href, external: true });

    // These libraries look for files of their own beside themselves.
    onResolve({ filter: /^(esbuild|playwright-core)$/ }, ({ path }) =>
      keepOutside(createRequire(import.meta.url).resolve(path)),
    );

    onResolve({ filter: /^@class2048\/loader/ }, ({ path }) => keepOutside(findOwnModule(path)));
    onResolve({ filter: /^@class2048\// }, ({ path }) => ({ path: findOwnModule(path) }));

    // import.meta.url goes on meaning the source file, so that a file can find its neighbours.
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!existsSync(path)) return undefined;
      const url = JSON.stringify(pathToFileURL(path).href);
      return { loader: "ts", contents: readFileSync(path, "utf8").replaceAll("import.meta.url", () => url) };
    });
  },
};

/**
 * @param {string} entry
 * @param {import("./index.js").Platform} platform
 * @returns {Promise<{ code: string, inputs: string[] }>}
 */
export async function compile(entry, platform) {
  const { outputFiles, metafile } = await build({
    ...PLATFORMS[platform],
    ...SHARED_OPTIONS,
    entryPoints: [entry],
    plugins: [workspace],
  });
  const sources = Object.keys(metafile.inputs).map((input) => resolve(ROOT, input));
  const settings = [fileURLToPath(import.meta.url), join(ROOT, "package.json")];
  return { code: outputFiles[0].text, inputs: [...sources.filter(existsSync), ...settings] };
}
