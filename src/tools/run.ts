// One call from end to end, in whichever thread runs it: validate, read, operate, render.

import { overrunCount, startBudget } from "../base/deadline.ts";
import { InputError, OutOfTime, Unsupported } from "../base/errors.ts";
import type { ServicePort } from "../base/service.ts";
import { nearestWord } from "../base/spelling.ts";
import { isTransform } from "../expr/operations.ts";
import { answerFrom } from "../replies/proven.ts";
import { render } from "../replies/render.ts";
import type { Answer, Outcome } from "../replies/reply.ts";
import { insist, type Stated } from "../replies/stated.ts";
import type { Choices } from "../syntax/meaning/choices.ts";
import { budgetOf, cutShort, INTERNAL_FAULT, outOfMemory, outOfTime } from "./budget.ts";
import type { CallContext, Tool } from "./define.ts";
import { CallReader, objectIn, requireScalars } from "./reading.ts";
import { type Run, underEveryReading } from "./readings.ts";
import * as respelling from "./respelling.ts";
import { schemaOf } from "./schema.ts";
import { validate } from "./validate.ts";

/** What surrounds a call. */
export interface Surroundings extends Pick<CallContext, "progress"> {
  readonly tools: readonly Tool[];
  readonly services: ServicePort;
  /** The budget of a call that asks for none. */
  readonly defaultSeconds: number;
  /** What is left of the budget, where some has been spent. */
  readonly milliseconds?: number;
  /** Hears the echo whenever it grows, so that it survives if the call does not. */
  onParsed(parsed: Readonly<Record<string, unknown>>): void;
  /** Hears of a bug, whose details the reply leaves out. */
  onFault(error: unknown): void;
}

/** Never rejects: whatever goes wrong becomes a status. */
export async function runTool(
  name: string,
  given: unknown,
  around: Surroundings,
): Promise<Outcome> {
  const seconds = budgetOf(given, around.defaultSeconds);
  let latest = new CallReader(around.onParsed);
  const answerFor = (error: unknown): Answer => {
    const answer = answerForError(error, seconds);
    if (!answer) around.onFault(error);
    return answer ?? INTERNAL_FAULT;
  };
  const finish = ({ answer, reader }: Run): Outcome => {
    const told = overrunCount() > 0 ? cutShort(answer, seconds) : answer;
    // An answer in hand is printed even if the time has just run out.
    startBudget(Number.POSITIVE_INFINITY);
    return render(told, reader);
  };

  startBudget(around.milliseconds ?? seconds * 1000);
  try {
    const named = findTool(name, around.tools);
    const tool = named.standIn?.(given) ?? named;
    const args = validate(schemaOf(tool), given);
    const runWith = async (choices: Choices): Promise<Run> => {
      const reader = new CallReader(around.onParsed, tool, choices);
      latest = reader;
      return { reader, answer: await operate(tool, args, reader, around).catch(answerFor) };
    };
    return finish(await underEveryReading(runWith, !args.tolerance));
  } catch (error) {
    return finish({ reader: latest, answer: answerFor(error) });
  }
}

function findTool(name: string, tools: readonly Tool[]): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const nearest = nearestWord(
    name,
    tools.map((candidate) => candidate.name),
  );
  throw new InputError(`unknown tool "${name.slice(0, 80)}"; the nearest is ${nearest}`);
}

async function operate(
  tool: Tool,
  given: Record<string, unknown>,
  reader: CallReader,
  { progress, services }: Surroundings,
): Promise<Answer> {
  const run = async (args: Record<string, unknown>): Promise<Answer> => {
    if (!tool.takesObjects) requireScalars(args);
    const found = await tool.run(args, {
      parse: (texts, options) => reader.parse(texts, options),
      readEach: (texts, options) => reader.readEach(texts, options),
      echo: (argument, understood) => reader.echo(argument, understood),
      progress,
      services,
    });
    return found.status ? found : answerFrom(await stated(tool, args, found.proof), found);
  };
  const runOnAny = async (args: Record<string, unknown>): Promise<Answer> => {
    const writtenOut =
      objectIn(args) && (await import("./objects.ts")).withObjects(tool, args, run);
    return (await writtenOut) ?? run(args);
  };
  const respelt = Object.entries(tool.respell?.(given, respelling, reader.choices) ?? {});
  const args = await reader.readArguments({
    ...given,
    ...Object.fromEntries(respelt.filter(([, value]) => value !== undefined)),
  });
  return objectIn(args, isTransform) && tool.name !== "am_parse"
    ? (await import("./transforms.ts")).withTransforms(tool, args, runOnAny)
    : runOnAny(args);
}

async function stated(tool: Tool, args: Record<string, unknown>, proof: unknown): Promise<Stated> {
  insist(tool.replies, "its tool states none");
  return (await tool.replies()).state(args, proof);
}

/** Undefined for an error that only a bug explains. */
function answerForError(error: unknown, seconds: number): Answer | undefined {
  if (error instanceof InputError) return { status: "failed", error: error.message };
  if (error instanceof Unsupported) return { status: "declined", note: error.message };
  if (error instanceof OutOfTime) return outOfTime(seconds);
  if (!(error instanceof RangeError)) return undefined;

  if (/call stack/.test(error.message)) {
    return { status: "declined", note: "the computation is nested too deeply for the stack" };
  }
  const isExhaustion = /BigInt (size|too big)|Invalid string length|allocation failed|maximum size/;
  return isExhaustion.test(error.message) ? outOfMemory() : undefined;
}
