// The page in Chromium: as an MCP App under a host, with the real server, and as a file.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM, startBrowser } from "../support/browser.ts";

const LOST_ROOT = { steps: ["x^2 - 3*x = 0", "x*(x - 3) = 0", "\\frac{x - 3}{2} = 0", "x = 3"] };

const marksIn = async (view) =>
  (await view.locator(".mark").allInnerTexts()).map((text) => text.trim());
const colourOf = (view) =>
  view.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);

describe.skipIf(!CHROMIUM)("the page for checked work", () => {
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  beforeAll(async () => {
    browser = await startBrowser();
  }, 60_000);
  afterAll(() => browser.close(), 60_000);

  test("steps are typeset and marked in words, with the counterexample beside the wrong one", async () => {
    const { app, troubles } = await browser.showApp("am_check_steps", LOST_ROOT);

    expect(await marksIn(app)).toEqual(["", "✓ checked", "✗ wrong", "✓ checked"]);
    expect(await app.locator("li.wrong .work mfrac").count()).toBe(1);
    expect(await app.locator("li.wrong aside").textContent()).toContain("Counterexample x=0");
    expect(troubles).toEqual([]);
  });

  test("the keyboard reaches the wrong step", async () => {
    const { page, app } = await browser.showApp("am_check_steps", LOST_ROOT);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await app.locator("li:focus .label").textContent()).toBe("step 2");
  });

  test("it follows the host's theme", async () => {
    const { page, app } = await browser.showApp("am_check_steps", LOST_ROOT, { theme: "dark" });
    expect(await colourOf(app)).toBe("rgb(28, 29, 32)");
    await page.evaluate(() => window.setTheme("light"));
    await expect.poll(() => colourOf(app), { timeout: 20_000 }).toBe("rgb(255, 255, 255)");
  });

  test.each([
    ["x^2 + 1 >= 2*x", "✓ Proved"],
    ["x^2 >= x", "✗ False"],
    ["(x", "– Not checked: the input was refused"],
  ])("the claim %s is shown as %s", async (claim, verdict) => {
    const { app } = await browser.showApp("am_prove", { claim });
    expect(await app.locator(".verdict").textContent()).toBe(verdict);
  });
});
