// Builds the tool ahead of time, as one file that needs neither esbuild nor node_modules.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { NODE, SHARED_OPTIONS } from "./compile.js";
import { findOwnModule, fromRoot, ROOT } from "./own-modules.js";

const PREBUILT_LOADER = "./tools/loader/src/prebuilt-loader.js";
/** How a file names another that it will import or start as a thread. */
const ENTRY_URL = /new URL\(\s*"([^"]+\.ts)",\s*import\.meta\.url/g;

/** @param {string} path From the top of the repository. @returns {boolean} */
const isLibrary = (path) => path.split("/").some((part) => part === "node_modules" || part === "..");

/** @param {string} path @param {Record<string, string>} replacements @returns {string[]} */
function entriesNamedIn(path, replacements) {
  const source = replacements[path] ?? readFileSync(join(ROOT, path), "utf8");
  return [...source.matchAll(ENTRY_URL)].map(([, name]) => fromRoot(join(ROOT, dirname(path), name)));
}

/** @param {Record<string, string>} replacements @returns {import("esbuild").Plugin} */
function workspace(replacements) {
  return {
    name: "prebuilt workspace",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^esbuild$/ }, () => ({
        errors: [{ text: "A prebuilt tool cannot use esbuild" }],
      }));
      onResolve({ filter: /^@class2048\// }, ({ path }) => ({
        path: path === "@class2048/loader" ? join(ROOT, PREBUILT_LOADER) : findOwnModule(path),
      }));

      // import.meta.url means where the source file would be, so that paths from it stay right.
      onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
        const name = fromRoot(path);
        if (isLibrary(name)) return undefined;
        const url = `new URL(${JSON.stringify(`../${name}`)}, import.meta.url).href`;
        const source = replacements[name] ?? readFileSync(path, "utf8");
        return { loader: "ts", contents: source.replaceAll("import.meta.url", () => url) };
      });
    },
  };
}

/**
 * Paths are from the top of the repository. The result must be put one folder below the top.
 * @param {string[]} entries The program, then what it imports by a computed path.
 * @param {Record<string, string>} replacements Source text to use in place of some files.
 * @returns {Promise<{ code: string, libraryFiles: string[] }>}
 */
export async function prebuild(entries, replacements) {
  const table = entries.map(
    (path) => `${JSON.stringify(path)}: () => import(${JSON.stringify(`./${path}`)})`,
  );
  const { outputFiles, metafile } = await build({
    ...SHARED_OPTIONS,
    ...NODE,
    stdin: {
      contents: `import { start } from "${PREBUILT_LOADER}"; start({ ${table} }, import.meta.url);`,
      resolveDir: ROOT,
    },
    plugins: [workspace(replacements)],
    minify: true,
    // Node prints the whole line of an uncaught error.
    lineLimit: 500,
    legalComments: "none",
  });
  const used = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([path, { bytesInOutput }]) => bytesInOutput > 0 && path !== "<stdin>")
    .map(([path]) => path);
  const named = used.filter((path) => !isLibrary(path)).flatMap((path) => entriesNamedIn(path, replacements));
  const all = [...new Set([...entries, ...named])];
  if (all.length > entries.length) return prebuild(all, replacements);
  return {
    code: outputFiles[0].text,
    libraryFiles: used.filter(isLibrary).map((path) => resolve(ROOT, path)),
  };
}
