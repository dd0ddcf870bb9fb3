// The list of what goes in the Gradescope zip.
import { type Files, type OutputKind, unlessThrown } from "@class2048/common";
import { hiddenFolder, type SettingsOptions } from "@class2048/grader";
import { GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { strFromU8, unzipSync } from "fflate";
import { copyOf, readOwn, toJson } from "./files.ts";
import { fixturesIn, toolFiles } from "./tool-files.ts";

const HIDDEN_FOLDER = "fixtures/hidden";
const PACKAGE_NAME = "class2048-autograder";

export const AUTOGRADER_ZIP: OutputKind = {
  name: "an autograder",
  matches: (bytes) => {
    const unpack = (): Uint8Array =>
      unzipSync(bytes, { filter: ({ name }) => name === "package.json" })["package.json"];
    return unlessThrown(() => JSON.parse(strFromU8(unpack())).name) === PACKAGE_NAME;
  },
};

export async function autograderFiles(groups: Group[], options: SettingsOptions): Promise<Files> {
  const { seed } = options;
  const hidden = hiddenFolder(options);
  const { version } = JSON.parse(readOwn("package.json"));
  const batchArguments = [
    ...groups.map((group) => group.id),
    ...(seed === undefined ? [] : ["--seed", seed]),
    ...(hidden === undefined ? [] : ["--fixtures", HIDDEN_FOLDER]),
  ];
  return {
    "setup.sh": readOwn("tools/handout/autograder/setup.sh"),
    run_autograder: readOwn("tools/handout/autograder/run_autograder").replace(
      "{{arguments}}",
      batchArguments.join(" "),
    ),
    "package.json": toJson({ name: PACKAGE_NAME, version, private: true, type: "module" }),
    ...(await toolFiles(["batch"], options)),
    // The starters tell a group's work from the rest of a clone.
    ...copyOf(GROUPS_AND_LAB.map((group) => `packages/${group.package}/starter/index.ts`)),
    ...(hidden !== undefined && fixturesIn(hidden, HIDDEN_FOLDER)),
  };
}
