import type { z } from "zod";
import type { ServicePort } from "../base/service.ts";
import type { Expr } from "../expr/tree.ts";
import type { Answer, Proven } from "../replies/reply.ts";
import type { Stated } from "../replies/stated.ts";
import type { Choices } from "../syntax/meaning/choices.ts";
import type { ReadOptions, Side, Text } from "../syntax/read.ts";
import type { Read } from "./fields.ts";

export type PartOptions = Pick<
  ReadOptions,
  "choices" | "declared" | "running" | "odes" | "coordinates"
>;

export interface EachRead {
  readonly sides: readonly (Side | Error)[];
  readonly assume: readonly Expr[];
  readonly kinds: Readonly<Record<string, string>>;
}

/** What the worker hands an operation besides its arguments. */
export interface CallContext {
  /**
   * Parses text that only the tool knows how to cut up. Its warnings join the reply's. Without
   * `objects`, primes are parts of names, and anything but scalars and statements is declined.
   */
  parse(texts: readonly string[], options?: PartOptions & { objects?: boolean }): Promise<Expr[]>;
  /** Reads formulas of which some may be unreadable. `assume` is that argument, read beside them. */
  readEach(texts: readonly Text[], options?: PartOptions): Promise<EachRead>;
  /** Sets `parsed[name]`. It reaches the caller even if the call later times out. */
  echo(name: string, understood: unknown): void;
  /** Reports how far a long run has come, from 0 to 1. */
  progress(fraction: number, message?: string): void;
  /** Reaches what outlives a call. */
  readonly services: ServicePort;
}

/** All that the listing, the shell command and the reference page know of a tool. */
export interface Declaration<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly name: `am_${string}`;
  /** A routing prompt: when to call, and where a model would wrongly trust itself. */
  readonly description: string;
  /** A shell call fills the required arguments by position, in this order. */
  readonly arguments: Shape;
  /** Adds `timeout_seconds` to the arguments. */
  readonly canRunLong?: true;
  /** It copes with unknown functions, sequences, matrices and sets. Other tools decline them. */
  readonly takesObjects?: true;
  /** How its text is read where that is in doubt. */
  readonly reads?: Pick<
    ReadOptions,
    "isClaim" | "physical" | "keepsSlips" | "wantsNumbers" | "needsUnknown"
  >;
  /** Arguments for the reference page. The tests run them. */
  readonly example: Readonly<Record<string, unknown>>;
}

type Unparsed<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
type Arguments<Shape extends z.ZodRawShape> = Read<Unparsed<Shape>>;

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape, Proof = unknown>
  extends Declaration<Shape> {
  /** Runs in the worker. It imports its mathematics when called, so the main thread never does. */
  run(args: Arguments<Shape>, context: CallContext): Promise<Answer | Proven<NoInfer<Proof>>>;
  /** The arguments that are put another way before they are read. */
  respell?(
    args: Unparsed<Shape>,
    ways: typeof import("./respelling.ts"),
    choices: Choices,
  ): Partial<Unparsed<Shape>> | undefined;
  /** The tool that takes these arguments in its place, where a mode reads them in another way. */
  standIn?(given: unknown): Tool | undefined;
  /** The file of `replies/` that states its theorems. It is given the same parsed arguments. */
  replies?(): Promise<{ state: (args: Arguments<Shape>, proof: Proof) => Stated }>;
}

/** Checks an operation against its own schema, and gives it the type that all tools share. */
export function defineTool<Shape extends z.ZodRawShape, Proof = never>(
  tool: Tool<Shape, Proof>,
): Tool {
  return tool as unknown as Tool;
}
