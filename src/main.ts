#!/usr/bin/env node
// Claude Desktop loads this file with `import()`, so it runs whether or not it is the main module.
import { runCommand } from "./cli/command.ts";

void runCommand(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
