// The workbench in Chromium, beside vitest.
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { launchBrowser } from "@class2048/test-kit/browser";
import { paste, verdict, writePage } from "@class2048/test-kit/workbench";
import type { Page } from "playwright-core";
import { writeBaselineSuites } from "./baseline.ts";
import { compareVerdicts, report } from "./compare.ts";

/** The search for a line and the step-through go on after a verdict. They must not slow the other side. */
const REST_MS = 1500;

/** From the summary's saying "Grading…" to its showing the verdict, by the page's own clock. */
function timeNextVerdict(): Promise<number> {
  return new Promise((resolve) => {
    const summary = document.querySelector("[data-state]") as HTMLElement;
    let startedAt = Number.NaN;
    const observer = new MutationObserver(() => {
      if (summary.dataset.state === "grading") startedAt = performance.now();
      if (summary.dataset.state !== "graded") return;
      observer.disconnect();
      resolve(performance.now() - startedAt);
    });
    observer.observe(summary, { attributeFilter: ["data-state"] });
  });
}

async function compare(page: Page, suites: string, group: Group): Promise<boolean> {
  await verdict(page);
  const timeEdit = async (source: string, isRight: boolean): Promise<number> => {
    const timing = page.evaluate(timeNextVerdict);
    await paste(page, `${source}\n// typed at ${performance.now()}`);
    const [ms, summary] = [await timing, await verdict(page)];
    if (summary.includes("passing") !== isRight) throw new Error(`A wrong verdict: ${summary}`);
    await sleep(REST_MS);
    return ms;
  };
  return compareVerdicts("Pause to verdict", group, suites, timeEdit);
}

export async function measure(): Promise<boolean> {
  const suites = writeBaselineSuites();
  const [url, browser] = await Promise.all([writePage("workbench"), launchBrowser()]);
  const met = [report("The file, MB", statSync(new URL(url)).size / 1e6, 2, "5 at the most")];
  try {
    for (const group of GROUPS_AND_LAB) {
      const page = await browser.newPage();
      await page.goto(`${url}#${group.id}`);
      met.push(await compare(page, suites, group));
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return met.every(Boolean);
}
