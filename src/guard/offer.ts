import type { Outcome } from "../replies/reply.ts";
import type { Declaration } from "../tools/define.ts";
import type { CallOptions, Guard } from "./guard.ts";

/** A tool as the server and the shell offer it, wherever it runs. */
export interface OfferedTool {
  readonly declaration: Declaration;
  /** Whether it reaches beyond this machine's processes, as one that asks a model server does. */
  readonly isOpenWorld?: boolean;
  /** Takes the arguments unvalidated, and never rejects. */
  call(args: unknown, options?: CallOptions): Promise<Outcome>;
}

/** Tools that run in the guard's workers. */
export function guardedTools(guard: Guard, declarations: readonly Declaration[]): OfferedTool[] {
  return declarations.map((declaration) => ({
    declaration,
    call: (args, options) => guard.call(declaration.name, args, options),
  }));
}
