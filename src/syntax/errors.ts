import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";

export interface Fault {
  readonly cause: string;
  readonly fix: string;
  /** Counted from 0. Left out where the fault lies in no one place. */
  readonly offset?: number | undefined;
}

export const TOO_DEEP: Fault = {
  cause: `more than ${LIMITS.expressionDepth} levels of nesting`,
  fix: "name the inner parts and substitute them",
};

/** Text that cannot be read. The message gives the cause, the position and a fix. */
export class ParseError extends InputError {
  readonly text: string;
  readonly fault: Fault;
  /** Which of the texts that were read together is at fault. */
  readonly index: number;

  constructor(text: string, fault: Fault, index = 0) {
    super(`${fault.cause}${place(text, fault.offset)}: ${fault.fix}`);
    this.text = text;
    this.fault = fault;
    this.index = index;
  }
}

const EXCERPT_RADIUS = 12;

function place(text: string, offset: number | undefined): string {
  if (offset === undefined) return "";
  const excerpt = text.slice(Math.max(0, offset - EXCERPT_RADIUS), offset + EXCERPT_RADIUS).trim();
  const lines = text.slice(0, offset).split("\n");
  const line = text.trim().includes("\n") ? ` in line ${lines.length}` : "";
  const column = line ? (lines.at(-1)?.length ?? 0) : offset;
  return `${line} at position ${column + 1}${excerpt && `, near "${excerpt.replace(/\s+/g, " ")}"`}`;
}
