// Runs tools where a hang, an overflow or a want of memory costs one call and nothing else.
// It loads no schema and no mathematics, so it can start its first child before anything else loads.
import { packagePath } from "../base/assets.ts";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Served, ServicePort, ServiceTerms } from "../base/service.ts";
import type { Outcome } from "../replies/reply.ts";
import { DEFAULT_SECONDS, isBudget } from "../tools/budget.ts";
import { type AskService, type CallOptions, guardedCall } from "./call.ts";
import { type Isolation, Launcher } from "./launcher.ts";
import { Pool } from "./pool.ts";
import { SideProcess } from "./side-process.ts";

export type { CallOptions };

export interface GuardOptions {
  /** The budget of a call that asks for none. */
  readonly timeoutSeconds?: number | undefined;
  readonly memoryMegabytes?: number;
  readonly isolation?: Isolation | undefined;
  /** The worker's script, for a set of tools other than Assay's own. */
  readonly script?: string;
}

export interface Guard {
  /** Never rejects: whatever goes wrong becomes a status. */
  call(tool: string, args: unknown, options?: CallOptions): Promise<Outcome>;
  readonly services: ServicePort;
  /** The budget of a call that asks for none. */
  readonly timeoutSeconds: number;
  /** Ends every process and thread. Calls in flight end as `failed`. */
  close(): void;
}

export function startGuard({
  timeoutSeconds = DEFAULT_SECONDS,
  memoryMegabytes = LIMITS.memoryMegabytes,
  isolation,
  script = packagePath("dist", "worker.cjs"),
}: GuardOptions = {}): Guard {
  if (!isBudget(timeoutSeconds)) {
    throw new InputError(`the timeout is in seconds, above 0 and up to ${LIMITS.timeoutSeconds}`);
  }
  const launcher = new Launcher(script, isolation);
  const pool = new Pool(launcher, memoryMegabytes);
  const sideProcesses = new Map<string, SideProcess>();
  let isClosed = false;

  const askService: AskService = (terms: ServiceTerms, request, milliseconds) => {
    if (isClosed) return Promise.resolve({ kind: "unanswered", reason: "it was closed" });
    const side = sideProcesses.get(terms.name) ?? new SideProcess(terms, launcher);
    sideProcesses.set(terms.name, side);
    return side.ask(request, Math.min(milliseconds, LIMITS.timeoutSeconds * 1000));
  };

  return {
    call: (tool, args, options = {}) =>
      guardedCall(
        { kind: "call", tool, arguments: args, defaultSeconds: timeoutSeconds },
        options,
        pool,
        askService,
      ),
    services: { ask: (...question) => askService(...question) as Promise<Served<never>> },
    timeoutSeconds,
    close() {
      isClosed = true;
      pool.close();
      for (const side of sideProcesses.values()) side.close();
    },
  };
}
