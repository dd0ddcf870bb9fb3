import { configDefaults, defineConfig } from "vitest/config";
import students from "./tools/handout/template/vitest-config.js";

const SLOW_TESTS = ["**/*.slow.test.ts", "**/*.browser.test.ts"];

// Vitest finds this file from any folder below it, and the patterns are relative to where it was started.
export default defineConfig({
  plugins: students.plugins,
  oxc: { jsx: { importSource: "preact" } },
  test: {
    ...students.test,
    // Many tests start the real command. These limits only end one that would otherwise hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // A worker loads the grader and its engine once, not once a file. So a test must undo what it stubs.
    isolate: false,
    exclude: [...configDefaults.exclude, "fixtures/**", "**/.class2048/**", "**/baseline-*/**"],
    projects: [
      { extends: true, test: { name: "quick", exclude: SLOW_TESTS } },
      { extends: true, test: { name: "slow", include: SLOW_TESTS } },
    ],
  },
});
