// The list of what goes in the students' copy. What is not named here stays out.

import { posix } from "node:path";
import { type Files, list } from "@class2048/common";
import { loadConfig } from "@class2048/grader";
import { GROUPS, GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { parseDocument } from "yaml";
import { codeIn, copyOf, readOwn, template, toJson } from "./files.ts";
import { groupFiles } from "./group-files.ts";
import { toolFiles } from "./tool-files.ts";

const INSTALL_FIRST = "node ../../bin/install.js &&";
const INSTALLING_SCRIPTS = { test: `${INSTALL_FIRST} vitest run`, typecheck: `${INSTALL_FIRST} tsc` };

/** Each package.json by folder, depending only on packages that are handed out too. */
function readManifests(): Map<string, Manifest> {
  const packages = ["grid", "game", ...GROUPS_AND_LAB.map((group) => group.package)];
  const read = (name: string): [string, Manifest] => {
    const original: Manifest = JSON.parse(readOwn(`packages/${name}/package.json`));
    const { scripts, dependencies = {}, devDependencies: _forMaintainers, ...rest } = original;
    const kept = Object.entries(dependencies).filter(([each]) => packages.includes(each.split("/")[1]));
    const manifest: Manifest = { ...rest, dependencies: Object.fromEntries(kept) };
    if (name === "game") manifest.exports = "./src/game.ts";
    if (scripts?.grade) manifest.scripts = { ...scripts, ...INSTALLING_SCRIPTS };
    return [`packages/${name}`, manifest];
  };
  return new Map(packages.map(read));
}

function groupTableRow({ id, title, package: folder, tasks }: Group): string {
  return `| ${id} | [${title}](packages/${folder}/README.md) | ${list(tasks.map(({ name }) => `\`${name}\``))} |`;
}

export async function handoutFiles(config?: string): Promise<Files> {
  const manifests = readManifests();
  const { merge } = loadConfig(config);
  // The tool gets the commands that the students have a script for, and the one that their tests call.
  const { scripts } = JSON.parse(template("package.json"));
  return Object.assign(
    {
      "README.md": template("README.md").replace("<!-- groups -->", GROUPS.map(groupTableRow).join("\n")),
      "package.json": template("package.json"),
      "pnpm-workspace.yaml": template("pnpm-workspace.yaml"),
      "pnpm-lock.yaml": withWorkspaceLinks(template("pnpm-lock.yaml"), manifests),
      "bin/install.js": template("install.js"),
      // These have other names in the template, where git, npm and editors would act on them.
      "tsconfig.json": template("tsconfig.root.json"),
      "vitest.config.js": template("vitest-config.js"),
      ".gitignore": template("gitignore"),
      ".gitattributes": template("gitattributes"),
      ".github/workflows/grade.yml": template("grade.yml"),
    },
    await toolFiles([...Object.keys(scripts), "test-boards"], { config }),
    copyOf([
      "bin/board-tests.js",
      "docs/students.md",
      "tsconfig.base.json",
      ...codeIn("packages/grid/src"),
      "packages/grid/README.md",
      "packages/game/README.md",
      "packages/game/src/game.ts",
      "packages/game/src/class-functions.ts",
    ]),
    ...GROUPS_AND_LAB.map((group) => groupFiles(group, merge)),
    ...[...manifests].map(([folder, manifest]) => ({ [`${folder}/package.json`]: toJson(manifest) })),
  );
}

interface Manifest {
  name: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  [field: string]: unknown;
}

/**
 * The template's lock file pins the libraries. This adds the links between our own packages, given
 * by folder, so that pnpm finds nothing to change and no group ever commits a new lock file.
 */
function withWorkspaceLinks(lockFile: string, manifests: Map<string, Manifest>): string {
  const lock = parseDocument(lockFile);
  const folders = new Map([...manifests].map(([folder, { name }]) => [name, folder]));
  for (const folder of [...manifests.keys()].sort()) {
    const links = Object.entries(manifests.get(folder)?.dependencies ?? {}).map(([name, specifier]) => [
      name,
      { specifier, version: `link:${posix.relative(`/${folder}`, `/${folders.get(name)}`)}` },
    ]);
    lock.setIn(["importers", folder], links.length > 0 ? { dependencies: Object.fromEntries(links) } : {});
  }
  return lock.toString({ singleQuote: true, lineWidth: 0, flowCollectionPadding: false });
}
