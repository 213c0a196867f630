// One call from end to end, in whichever thread runs it: validate, read, operate, render.
import { startBudget } from "../base/deadline.ts";
import { InputError, OutOfTime, Unsupported } from "../base/errors.ts";
import type { ServicePort } from "../base/service.ts";
import { nearestWord } from "../base/spelling.ts";
import { budgetOf, INTERNAL_FAULT, outOfMemory, outOfTime } from "./budget.ts";
import type { CallContext, Tool } from "./define.ts";
import { CallReader } from "./reading.ts";
import { doubted, render } from "./render.ts";
import type { Answer, Outcome } from "./reply.ts";
import { schemaOf } from "./schema.ts";
import { validate } from "./validate.ts";

/** What surrounds a call. */
export interface Surroundings extends Pick<CallContext, "progress"> {
  readonly tools: readonly Tool[];
  readonly services: ServicePort;
  /** The budget of a call that asks for none. */
  readonly defaultSeconds: number;
  /** Hears the echo whenever it grows, so that it survives if the call does not. */
  onParsed(parsed: Readonly<Record<string, unknown>>): void;
  /** Hears of a bug, whose details the reply leaves out. */
  onFault(error: unknown): void;
}

const UNKNOWN_FUNCTION =
  "an unknown function was read as a product, so this may not answer what was meant";

/** Never rejects: whatever goes wrong becomes a status. */
export async function runTool(
  name: string,
  given: unknown,
  around: Surroundings,
): Promise<Outcome> {
  const seconds = budgetOf(given, around.defaultSeconds);
  const reader = new CallReader(around.onParsed);
  startBudget(seconds * 1000);
  try {
    const answer = await operate(findTool(name, around.tools), given, reader, around);
    // An answer in hand is printed even if the time has just run out.
    startBudget(Number.POSITIVE_INFINITY);
    return render(answer, reader);
  } catch (error) {
    startBudget(Number.POSITIVE_INFINITY);
    const answer = answerForError(error, seconds);
    if (!answer) around.onFault(error);
    return render(answer ?? INTERNAL_FAULT, reader);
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
  given: unknown,
  reader: CallReader,
  { progress, services }: Surroundings,
): Promise<Answer> {
  const args = await reader.readArguments(validate(schemaOf(tool), given));
  const answer = await tool.run(args, {
    parse: (texts, options) => reader.parse(texts, options?.declared),
    echo: (argument, understood) => reader.echo(argument, understood),
    progress,
    services,
  });

  const isMisread = reader.warnings.some((warning) => warning.startsWith("unknown-function"));
  return isMisread && tool.name !== "am_parse" ? doubted(answer, UNKNOWN_FUNCTION) : answer;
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
