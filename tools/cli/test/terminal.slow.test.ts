import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, cleanEnvironment, makeClass, SAMPLES, until } from "@class2048/test-kit";
import { describe, expect, onTestFinished, test } from "vitest";

const hasTmux = spawnSync("tmux", ["-V"]).status === 0;
if (!hasTmux) console.warn("tmux is not installed, so the tests in a real terminal are skipped.");

function openTerminal(args, command = ["play", "--seed", "7"], after = 'stty -a | grep -o ".icanon";') {
  const socket = `class2048-${randomUUID()}`;
  const tmux = (...words) =>
    spawnSync("tmux", ["-u", "-L", socket, ...words], { encoding: "utf8", env: cleanEnvironment() }).stdout;
  onTestFinished(() => tmux("kill-server"));
  const script = `"$@"; echo "exit $?"; ${after} read -r _`;
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    "sh",
    "-c",
    script,
    "sh",
    process.execPath,
    BIN,
    ...command,
    ...args,
  );
  const screen = () => tmux("capture-pane", "-p");
  return {
    tmux,
    screen,
    press: (...keys) => tmux("send-keys", ...keys),
    sees: (text) => until(text, () => screen().includes(text)),
  };
}

describe.skipIf(!hasTmux && !process.env.CI)("in a real terminal", () => {
  test("keys move, explain and undo", async () => {
    const { screen, press, sees } = openTerminal(["--from", join(SAMPLES, "class")]);
    await sees("Q quit");
    const opening = screen();
    press("Left");
    await sees("group 6's flipHorizontally");
    press("e", "e", "e");
    await sees("Step 2 of 8: moveRight, by group 2");
    press("u");
    await sees("Q quit");
    press("u");
    await until("the opening position", () => screen() === opening);
    expect(opening).toContain("Score 0");
  });

  test("a large board fits a small window", async () => {
    const { tmux, screen, sees } = openTerminal(["--size", "8"]);
    await sees("Q quit");
    tmux("resize-window", "-x", "42", "-y", "12");
    const rowsOf = () =>
      screen()
        .split("\n")
        .filter((line) => /^( +[·24]){8}$/.test(line));
    await until("eight whole rows", () => rowsOf().length === 8 && screen().includes("Score 0"));
    expect(rowsOf()[0].length).toBeLessThan(42);
  });

  test.each([
    [
      "2",
      "moveRight-one-sweep",
      /› moveRight\n +✓ 8\/8 +6 of the 7 lines are met\n +✗ 0\/2 +Several tiles.*> 4 \|/s,
    ],
    ["4", "combineRight-textbook-pairs", /› combineRight\n +✓ 9\/9 .*\n +✗ 0\/1 +A run is packed/],
    ["7", "isOver-three-by-three", /› isOver\n.*✗ 0\/0.5 +Looks at every cell/s],
  ])("grade %s keeps the rubric and the first failure of %s on one screen", async (id, name, rubric) => {
    const from = makeClass({ [id]: readFileSync(join(SAMPLES, "attempts", "wrong", `${name}.ts`), "utf8") });
    // The line that says "exit 1" takes the row of pnpm's own last line.
    const { screen, sees } = openTerminal([id, "--from", from], ["grade"], "");
    await sees("exit 1");
    expect(screen()).toMatch(rubric);
    expect(screen()).toMatch(/given +expected +got.*Hint:.*Try:/s);
  });

  test("try --steps goes forward, back and to the end of an endless loop", async () => {
    const source =
      "export function moveRight(grid) {\n  let col = 0;\n  grid[0][col] = 0;\n  while (true) col++;\n}";
    const from = makeClass({ 2: source });
    const { tmux, screen, press, sees } = openTerminal(
      ["2 . / . .", "--steps", "--from", from],
      ["try", "moveRight"],
    );
    await sees("Step 1 of");
    press("Right");
    await sees("Set [0][0] from 2 to 0.");
    expect(screen()).toMatch(/> +3 \|.*0 \|\[\.\]/s);
    expect(screen()).toContain("col = 0");
    press("Left");
    await sees("Step 1 of");
    press("l");
    await sees("The code went on");
    tmux("resize-window", "-x", "30", "-y", "8");
    await sees("← → F L");
    tmux("resize-window", "-x", "80", "-y", "24");
    press("q");
    await sees("exit 1\n icanon");
    expect(tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim()).toBe("0 1");
  });

  test.each([
    ["q", 0],
    ["C-c", 0],
    ["SIGTERM", 143],
  ])("%s restores the terminal", async (ending, code) => {
    const { tmux, screen, press, sees } = openTerminal(["--size", "8"]);
    await sees("Q quit");
    if (ending === "SIGTERM")
      spawnSync("pkill", ["-TERM", "-P", tmux("display", "-p", "#{pane_pid}").trim()]);
    else press(ending);
    await sees("icanon");
    expect(screen()).toContain(`exit ${code}\n icanon`);
    expect(tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim()).toBe("0 1");
  });
});
