// Decides what a command line asks for. Each branch loads only what it needs, and the guard starts
// before any of them, so that its first child boots while this thread is still loading.
import { version } from "../../package.json";
import { InputError } from "../base/errors.ts";
import { nearestWord } from "../base/spelling.ts";
import { type Guard, startGuard } from "../guard/guard.ts";
import type { OfferedTool } from "../guard/offer.ts";
import { offerTools } from "../offer.ts";
import { DEFAULT_SECONDS } from "../tools/budget.ts";
import { EXIT } from "./exit.ts";
import { type CommandLine, FLAGS, idleFlagIn, offeringOf, readCommandLine } from "./flags.ts";

/** Gives the exit code. */
export async function runCommand(argv: readonly string[]): Promise<number> {
  try {
    return await dispatch(readCommandLine(argv));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`assay: ${error.message}\nSee assay --help.`);
    return EXIT.badInput;
  }
}

async function dispatch(line: CommandLine): Promise<number> {
  if (line.flags.has("version")) {
    console.log(version);
    return EXIT.answered;
  }
  if (line.words[0] === "setup" && !line.flags.has("help")) {
    (await import("./setup.ts")).printSetup(line);
    return EXIT.answered;
  }

  const guard = startGuard({
    timeoutSeconds: Number(line.flags.get("timeout") ?? DEFAULT_SECONDS),
  });
  try {
    return await useTools(line, guard);
  } finally {
    guard.close();
  }
}

async function useTools(line: CommandLine, guard: Guard): Promise<number> {
  const [command = "mcp", ...rest] = line.words;
  const offering = offeringOf(line);
  const idle = idleFlagIn(offering);
  if (idle) console.error(`assay: ${idle}`);
  const tools = await offerTools(guard, offering);

  if (line.flags.has("help") || command === "help") {
    console.log(await helpOn(command === "help" ? rest[0] : command, tools));
    return EXIT.answered;
  }
  if (command !== "mcp" && !command.startsWith("-")) {
    const { callFromShell, findCommand } = await import("./shell.ts");
    const tool = findCommand(command, tools);
    if (command === "ask") return (await import("./ask.ts")).askFromShell(tool, line);
    if (command === "check") return (await import("./check.ts")).checkFromShell(tool, line);
    return callFromShell(tool, line);
  }

  refuseStray(command === "mcp" ? rest[0] : command);
  if (line.flags.has("selftest")) {
    const { runSelftest } = await import("../../selftest/run.ts");
    return (await runSelftest(guard)) ? EXIT.answered : EXIT.claimIsFalse;
  }
  if (process.stdin.isTTY) console.error("assay: serving MCP on stdio; for other uses see --help");
  await (await import("../server/server.ts")).serve(tools, process.stdin, process.stdout);
  return EXIT.answered;
}

async function helpOn(topic = "mcp", tools: readonly OfferedTool[]): Promise<string> {
  const { CHECK_HELP, generalHelp, toolHelp } = await import("./help.ts");
  const { findCommand } = await import("./shell.ts");
  if (topic === "check") return CHECK_HELP;
  return topic === "mcp" || topic === "setup"
    ? generalHelp(tools.map(({ declaration }) => declaration))
    : toolHelp(findCommand(topic, tools).declaration);
}

function refuseStray(word: string | undefined): void {
  if (word === undefined) return;
  const nearest = nearestWord(word.replace(/^-+/, ""), Object.keys(FLAGS));
  throw new InputError(`unknown flag "${word}"; the nearest is --${nearest}`);
}
