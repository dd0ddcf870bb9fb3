import axe from "axe-core";
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from "playwright-core";

/** Thrown by any page's script. */
export const pageErrors: Error[] = [];

/** Each page is a browser of its own, as far as cookies and storage go. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions): Promise<Page> {
  return openTab(await browser.newContext(options), url);
}

export async function openTab(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => pageErrors.push(error));
  await page.goto(url, { waitUntil: "commit" });
  return page;
}

/** Fails unless the text appears. */
export function shows(place: Locator, text: string | RegExp): Promise<void> {
  return place.filter({ hasText: text }).waitFor({ state: "attached" });
}

export function fitsTheScreen(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight;
  });
}

export async function swipeLeft(page: Page): Promise<void> {
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 260, y: 270 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 100, y: 280 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function dropFile(page: Page, name: string, text: string, on: string = "main"): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent(on, "drop", { dataTransfer });
}

/** What axe-core rates serious or critical, in light and in dark. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Not a script tag, which the page's content security policy would refuse.
  await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    // With no motion, no colour is measured halfway through a fade.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    for (const { id, impact, nodes } of violations) {
      if (impact !== "serious" && impact !== "critical") continue;
      faults.push(...nodes.map((node) => `${colorScheme}, ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
  return faults;
}
