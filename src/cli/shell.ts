// One call from a shell.

import { readFileSync, writeFileSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { nearestWord } from "../base/spelling.ts";
import type { OfferedTool } from "../guard/offer.ts";
import { type Outcome, type Reply, VERDICTS } from "../replies/reply.ts";
import { decodeWholly } from "../search/decode.ts";
import { commandName, readToolWords } from "./arguments.ts";
import { EXIT } from "./exit.ts";
import type { CommandLine } from "./flags.ts";
import { harmless, toReadable } from "./readable.ts";

const SHORT_COMMANDS = new Map(Object.entries({ ask: "solve-problem", check: "check-text" }));

const TICK_MILLISECONDS = 500;
const CLEAR_LINE = "\r\x1b[K";

export function findCommand(word: string, tools: readonly OfferedTool[]): OfferedTool {
  const byCommand = new Map(tools.map((tool) => [commandName(tool.declaration.name), tool]));
  const tool = byCommand.get(SHORT_COMMANDS.get(word) ?? commandName(word));
  if (tool) return tool;
  const nearest = nearestWord(word, [...byCommand.keys(), "mcp", "setup", "ask", "check"]);
  throw new InputError(`unknown command "${word}"; the nearest is "${nearest}"`);
}

export async function callFromShell(tool: OfferedTool, { words, flags }: CommandLine) {
  const out = flags.get("out");
  const wantsPlot = out !== undefined && "plot" in tool.declaration.arguments;
  const args = {
    ...(wantsPlot && { plot: true }),
    ...readToolWords(tool.declaration, words.slice(1)),
  };

  const { reply, picture } = await callShowingProgress(tool, withDataRead(args));
  console.log(flags.has("json") ? JSON.stringify(reply) : toReadable(reply));

  handlePicture(picture, out);
  return exitCodeOf(reply);
}

/** One line that is neither JSON nor a list of numbers names a file; `-` is standard input. */
function withDataRead(args: Record<string, unknown>): Record<string, unknown> {
  const { data } = args;
  if (typeof data !== "string" || /\n|^\s*[[{]|^[-\d.]+[,; ][-\d.,; ]+$/.test(data)) return args;
  try {
    return { ...args, data: decodeWholly(readFileSync(data === "-" ? 0 : data)) };
  } catch (error) {
    throw new InputError(`data: ${data} could not be read (${(error as Error).message})`);
  }
}

export function handlePicture(picture: string | undefined, out: string | undefined): void {
  if (picture && out) savePicture(picture, out);
  else if (picture) console.error("assay: there is a picture too; --out FILE saves it");
  else if (out) console.error(`assay: this call drew no picture, so ${out} was not written`);
}

export async function callShowingProgress(tool: OfferedTool, args: unknown): Promise<Outcome> {
  if (!process.stderr.isTTY) return tool.call(args);

  const began = performance.now();
  let stage = "working";
  const ticker = setInterval(() => {
    const seconds = Math.round((performance.now() - began) / 1000);
    const line = `${seconds} s: ${stage}`.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(CLEAR_LINE + line);
  }, TICK_MILLISECONDS);

  const outcome = await tool.call(args, {
    onProgress(fraction, message = "") {
      stage = `${Math.round(100 * fraction)}% ${harmless(message)}`;
    },
  });
  clearInterval(ticker);
  process.stderr.write(CLEAR_LINE);
  return outcome;
}

function savePicture(picture: string, path: string): void {
  try {
    writeFileSync(path, picture, "base64");
  } catch (error) {
    throw new InputError(`cannot write ${path} (${(error as NodeJS.ErrnoException).code})`);
  }
}

export function exitCodeOf(reply: Reply): number {
  if (reply.status === "failed") return EXIT.badInput;
  if (reply.status !== "solved" && reply.status !== "unchanged") return EXIT.noAnswer;
  return VERDICTS.some((field) => reply[field] === false) ? EXIT.claimIsFalse : EXIT.answered;
}
