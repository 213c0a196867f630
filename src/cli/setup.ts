// Prints how to register this copy with a client. It changes no file.
import { homedir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../base/assets.ts";
import { InputError } from "../base/errors.ts";
import { type CommandLine, spellFlags } from "./flags.ts";
import { quoteForShell } from "./quote.ts";

/** Only what is to be run or pasted goes to stdout. Flags are passed on to the server. */
export function printSetup(line: CommandLine): void {
  const [, client, ...extra] = line.words;
  const command = process.execPath;
  const args = [packagePath("dist", "main.js"), ...spellFlags(line)];

  if (client === "claude-code" && extra.length === 0) {
    const server = [command, ...args].map((word) => quoteForShell(word, process.platform));
    console.log(`claude mcp add assay --scope user -- ${server.join(" ")}`);
  } else if (client === "claude-desktop" && extra.length === 0) {
    console.error(`Merge this into ${desktopConfigPath()}, and restart Claude Desktop:`);
    console.log(JSON.stringify({ mcpServers: { assay: { command, args } } }, null, 2));
  } else {
    throw new InputError("setup takes one client: claude-code or claude-desktop");
  }
}

function desktopConfigPath(): string {
  const folder =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Application Support")
      : (process.env.APPDATA ?? join(homedir(), ".config"));
  return join(folder, "Claude", "claude_desktop_config.json");
}
