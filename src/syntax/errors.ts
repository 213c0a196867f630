import { InputError } from "../base/errors.ts";

export interface Fault {
  readonly cause: string;
  readonly fix: string;
  /** Counted from 0. Left out where the fault lies in no one place. */
  readonly offset?: number | undefined;
}

/** Text that cannot be read. The message gives the cause, the position and a fix. */
export class ParseError extends InputError {
  readonly fault: Fault;
  /** Which of the texts that were read together is at fault. */
  readonly index: number;

  constructor(text: string, fault: Fault, index = 0) {
    super(`${fault.cause}${place(text, fault.offset)}: ${fault.fix}`);
    this.fault = fault;
    this.index = index;
  }
}

const EXCERPT_RADIUS = 12;

function place(text: string, offset: number | undefined): string {
  if (offset === undefined) return "";
  const excerpt = text.slice(Math.max(0, offset - EXCERPT_RADIUS), offset + EXCERPT_RADIUS).trim();
  return ` at position ${offset + 1}${excerpt && `, near "${excerpt.replace(/\s+/g, " ")}"`}`;
}
