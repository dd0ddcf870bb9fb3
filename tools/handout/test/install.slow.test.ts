import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run, runProgram, SAMPLES, tempFolder, writeFiles } from "@class2048/test-kit";
import { beforeAll, describe, expect, test } from "vitest";
import { copyCheckout, expectNothingPrivate, readTree, succeed } from "./support.ts";

const SOURCES = {
  "a packed tarball": async (cwd) => join(cwd, (await succeed("npm", ["pack", "--silent"], { cwd })).trim()),
  "a git URL": async (cwd) => {
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Copy"]]) {
      await succeed("git", ["-c", "user.name=Test", "-c", "user.email=test@example.edu", ...args], { cwd });
    }
    return `git+${pathToFileURL(cwd)}`;
  },
};

describe.skipIf(process.platform === "win32").each(Object.keys(SOURCES))(
  "installed by npm from %s",
  (kind) => {
    const cwd = writeFiles(tempFolder(), { "package.json": "{}" });
    const class2048 = (...args) => runProgram(join(cwd, "node_modules", ".bin", "class2048"), args, { cwd });

    beforeAll(async () => {
      await succeed("npm", ["install", "--no-audit", "--no-fund", await SOURCES[kind](copyCheckout())], {
        cwd,
      });
    });

    test("holds no solution", () => {
      expectNothingPrivate(readTree(join(cwd, "node_modules", "class2048")));
    });

    test("writes the same handout as a checkout does", async () => {
      const expected = tempFolder();
      await run(["handout", expected]);
      expect((await class2048("handout", "students")).code).toBe(0);
      expect(readTree(join(cwd, "students"))).toEqual(readTree(expected));
    });

    test("writes the workbench", async () => {
      expect(await class2048("workbench", "w.html")).toMatchObject({ code: 0, stderr: "" });
    });

    test("grades a class", async () => {
      const { stdout } = await class2048("grade", "--from", join(SAMPLES, "class"), "--format", "json");
      const statuses = JSON.parse(stdout).groups.map((group) => group.status);
      expect(statuses).toHaveLength(7);
      expect(statuses).toEqual(expect.arrayContaining(["pass", "fail"]));
    });

    test("goes from submissions to a gradebook", async () => {
      await class2048(
        "batch",
        join(SAMPLES, "submissions", "groups"),
        "2",
        "--format",
        "json",
        "--out",
        "results.json",
      );
      const { stdout } = await class2048("gradebook", join(SAMPLES, "rosters", "moodle.csv"), "results.json");
      expect(stdout).toContain("Zoë Sample,00418,zsample@example.edu,10\r\n");
    });

    test("has every command, and writes the autograder", async () => {
      const commands = (await class2048("--help")).stdout.match(/(?<=^ {2})(?!help)[a-z][a-z-]+/gm);
      expect(commands).toEqual((await run(["--help"])).stdout.match(/(?<=^ {2})(?!help)[a-z][a-z-]+/gm));
      for (const name of commands) expect((await class2048(name, "--help")).code, name).toBe(0);
      expect((await class2048("gradescope", "lab")).code).toBe(0);
    });
  },
);
