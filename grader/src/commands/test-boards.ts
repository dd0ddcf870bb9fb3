// What a package's `pnpm test` asks for, through bin/board-tests.js: each board's name, and why it fails if it does.
import { oneLine } from "@class2048/common";
import { compileProgram } from "@class2048/sandbox";
import type { Command } from "commander";
import { readFixtures } from "../core/intake/read-fixtures.ts";
import { OWN_BOARDS_FILE } from "../core/intake/work.ts";
import { startTrying } from "../core/try-case.ts";
import { findingLines, type TextStyle } from "../reports/finding-text.ts";
import { configOption, loadSettings } from "../workspace/load-settings.ts";
import { selectGroups } from "../workspace/targets.ts";
import { findWorkspace, readGroup } from "../workspace/workspace.ts";

/** Vitest does not wrap a message. */
const STYLE: TextStyle = { width: 80, colour: false };

interface BoardTest {
  name: string;
  failure?: string;
}

export function define(command: Command): void {
  command.argument("<package>", "a group's number or package, or lab").addOption(configOption()).action(run);
}

async function run(target: string, { config }: { config?: string }): Promise<void> {
  const [group] = selectGroups([target]);
  const settings = { ...loadSettings({ config }), hiddenFixtures: [] };
  const work = await readGroup(findWorkspace(undefined), group);
  const own = readFixtures(work.boards ?? "", settings.merge);
  const tryOne = await startTrying(await compileProgram(work.sources), group, settings);

  const tests: BoardTest[] = [];
  const sources = [
    ["example", settings.fixtures],
    [OWN_BOARDS_FILE, own.cases],
  ] as const;
  for (const task of group.tasks)
    for (const [source, cases] of sources)
      for (const given of cases.filter((each) => each.task === task)) {
        // The test has the name, so the message need not.
        const { tried } = await tryOne({ ...given, name: undefined }, false);
        const failure = tried.isRight ? undefined : findingLines(tried.finding, STYLE).join("\n");
        tests.push({ name: `${task.name}, ${source}: ${oneLine(given.name ?? "")}`, failure });
      }
  for (const { line, message } of own.problems)
    tests.push({
      name: `${OWN_BOARDS_FILE}, line ${line}`,
      failure: `The mistake is in your test, not in your code: ${oneLine(message)}.`,
    });
  console.log(JSON.stringify(tests));
}
