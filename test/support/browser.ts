// The Chromium that tests look at pages in: `ASSAY_CHROMIUM`, or else one on the path.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "esbuild";
import { chromium } from "playwright-core";

export const CHROMIUM =
  process.env.ASSAY_CHROMIUM ??
  ["chromium", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((path) => join(path, name)))
    .find(existsSync);

/** A browser with no network, and the built server behind an App host. */
export async function startBrowser() {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: ["dist/main.js"] }),
  );
  const { tools } = await client.listTools();
  const host = await build({
    entryPoints: ["test/support/app-host.ts"],
    bundle: true,
    write: false,
  });

  /** `troubles` gathers every request to the network, and every error in a script. */
  async function open(options = {}) {
    const page = await browser.newPage({
      offline: true,
      viewport: { width: 900, height: 600 },
      ...options,
    });
    const troubles: string[] = [];
    page.on(
      "request",
      (request) => request.url().startsWith("file:") || troubles.push(request.url()),
    );
    page.on("pageerror", (error) => troubles.push(error.message));
    return { page, troubles };
  }

  async function showApp(
    name: string,
    args: object,
    { theme = "light", servesTools = true, ...options } = {},
  ) {
    const { page, troubles } = await open(options);
    const uri = tools.find((tool) => tool.name === name)._meta.ui.resourceUri;
    const [{ text }] = (await client.readResource({ uri })).contents;
    await page.exposeFunction("callTool", (params) => client.callTool(params));
    await page.addScriptTag({ content: host.outputFiles[0].text });
    const call = { name, arguments: args };
    await page.evaluate((shown) => window.showApp(shown), { page: text, call, theme, servesTools });

    const app = page.frameLocator("iframe");
    await app.locator("section").waitFor();
    return { page, app, troubles };
  }

  return { open, showApp, close: () => Promise.all([browser.close(), client.close()]) };
}
