// The page in Chromium: as an MCP App under a host, with the real server, and as a file.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, startBrowser } from "../support/browser.ts";
import { assay } from "../support/command.ts";

const LOST_ROOT = { steps: ["x^2 - 3*x = 0", "x*(x - 3) = 0", "\\frac{x - 3}{2} = 0", "x = 3"] };

const MARKUP = '<img src="picture.png"> </style><script>document.body.remove()</script>';
const TEXT = `There are 12 + 5 = 17 boxes.\nSo there are $17 \\times 3 = 54$ pens.\n${MARKUP}`;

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
    // The frame has a process of its own, so focus reaches it later than the key press returns.
    await app.locator("a:focus").waitFor();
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

  async function expectMarkedText(view) {
    expect(await marksIn(view)).toEqual(["✓ checked", "✗ wrong", ""]);
    expect(await view.locator("li.wrong aside").textContent()).toContain("51");
    expect(await view.locator(".work").last().textContent()).toBe(MARKUP);
  }

  test.each([true, false])(
    "a text is marked, and stays text (host serves tools: %s)",
    async (servesTools) => {
      const { app, troubles } = await browser.showApp(
        "am_check_text",
        { text: TEXT },
        { servesTools },
      );
      if (servesTools) await app.locator(".formula.plain.checked math").waitFor();
      await expectMarkedText(app);
      expect(troubles).toEqual([]);
    },
  );

  test("`assay check --html` writes the same page, in the system's theme", async () => {
    const folder = mkdtempSync(join(tmpdir(), "assay-page-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [source, out] = [join(folder, "pens.md"), join(folder, "pens.html")];
    writeFileSync(source, TEXT);
    expect(assay(["check", source, "--html", out]).status).toBe(1);

    const { page, troubles } = await browser.open({ colorScheme: "dark" });
    await page.goto(pathToFileURL(out).href);
    await expectMarkedText(page);
    expect(await colourOf(page)).toBe("rgb(28, 29, 32)");
    expect(troubles).toEqual([]);

    expect(assay(["check", source, "--html", source]).stderr).toMatch(/would overwrite/);
    expect(assay(["check", source, "--html", join(out, "x")]).stderr).toMatch(/cannot be written/);
  });
});
