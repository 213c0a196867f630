// `assay ask`: one problem in plain words, or with none a prompt whose turns build on each other.
import { createInterface } from "node:readline";
import type { OfferedTool } from "../guard/offer.ts";
import { readToolWords } from "./arguments.ts";
import { EXIT } from "./exit.ts";
import { type CommandLine, splitFlag, takeValue } from "./flags.ts";
import { harmless } from "./readable.ts";
import { exitCodeOf, handlePicture } from "./shell.ts";

const GREETING =
  "Ask in plain words; later questions build on earlier ones. Ctrl-D or exit ends it.";
const FAREWELL = /^(exit|quit)$/i;

type Ask = (args: object, signal?: AbortSignal) => Promise<number>;

export async function askFromShell(tool: OfferedTool, line: CommandLine): Promise<number> {
  const { question, options } = splitQuestion(line.words.slice(1));
  const settings = readToolWords(tool.declaration, options);
  const timeout_seconds = line.flags.get("timeout");
  const ask: Ask = (args, signal) =>
    takeTurn(tool, { timeout_seconds, ...args, ...settings }, line, signal);

  if (question) return ask({ problem: question });
  return "plan" in settings || "problem" in settings ? ask({}) : converse(ask);
}

/** Every option takes a value, and all the other words are the question, quoted or not. */
function splitQuestion(words: readonly string[]) {
  const [rest, question, options]: [string[], string[], string[]] = [[...words], [], []];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const flag = splitFlag(word);
    if (flag) options.push(`--${flag.name}=${flag.value ?? takeValue(flag.name, rest)}`);
    else question.push(...(word === "--" ? rest.splice(0) : [word]));
  }
  return { question: question.join(" ").trim(), options };
}

/** Gives the exit code of the last turn. Ctrl-C stops a turn, and between turns the prompt. */
async function converse(ask: Ask): Promise<number> {
  const isLive = process.stdin.isTTY;
  const lines = createInterface({
    input: process.stdin,
    ...(isLive && { output: process.stderr }),
  });
  let turn: AbortController | undefined;
  let isOpen = true;
  lines.on("SIGINT", () => (turn ? turn.abort() : lines.close()));
  lines.on("close", () => (isOpen = false));

  const invite = () => isLive && isOpen && lines.prompt();
  if (isLive) console.error(GREETING);
  invite();

  let code: number = EXIT.answered;
  for await (const line of lines) {
    const problem = line.trim();
    if (FAREWELL.test(problem)) break;
    if (problem) {
      turn = new AbortController();
      code = await ask({ problem, conversation: "shell" }, turn.signal);
      turn = undefined;
    }
    invite();
  }
  lines.close();
  return code;
}

async function takeTurn(tool: OfferedTool, args: object, line: CommandLine, signal?: AbortSignal) {
  const onProgress = (_fraction: number, event = "") => console.error(`  · ${harmless(event)}`);
  const { reply, picture } = await tool.call(args, {
    signal,
    onProgress: process.stderr.isTTY ? onProgress : undefined,
  });

  const { status, evidence, confidence, planned_by: plannedBy, explanation, error } = reply;
  const grounds = [evidence, `confidence ${confidence}`, `planned by ${plannedBy}`].filter(Boolean);
  const text = explanation
    ? `${explanation}\n${status} (${grounds.join(", ")})`
    : `${status}: ${error ?? reply.note}`;
  console.log(line.flags.has("json") ? JSON.stringify(reply) : harmless(text));

  handlePicture(picture, line.flags.get("out"));
  return exitCodeOf(reply);
}
