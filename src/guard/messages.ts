// What passes between the guard and a worker, as JSON.
import type { Served, ServiceTerms } from "../base/service.ts";
import type { Outcome } from "../replies/reply.ts";
import type { JobCell } from "./watchdog.ts";

export interface CallOrder {
  kind: "call";
  tool: string;
  arguments: unknown;
  defaultSeconds: number;
}

export type Order =
  /** A call that is run again has less time left, and its services' answers by their tickets. */
  | (CallOrder & { milliseconds: number; answers: Record<string, Served> })
  /** The answer to the worker's own `ask`. */
  | { kind: "served"; served: Served }
  | { kind: "load"; service: string }
  | { kind: "serve"; request: unknown; milliseconds: number };

export type Report =
  | { kind: "ready" }
  | { kind: "parsed"; parsed: Readonly<Record<string, unknown>> }
  | { kind: "progress"; fraction: number; message: string | undefined }
  | { kind: "ask"; ticket: string; terms: ServiceTerms; request: unknown; milliseconds: number }
  | { kind: "done"; outcome: Outcome }
  | { kind: "loaded" }
  | { kind: "served"; served: Served }
  | Death;

export interface Death {
  kind: "died";
  cause: "memory" | "crash";
}

/** What a worker thread is started with. */
export interface WorkerData {
  readonly job: JobCell;
  /** It is in a child process, and talks to the guard through that process's pipes. */
  readonly hasPipes: boolean;
}

/** A worker somewhere, in a child process or in this one. It never keeps this process alive. */
export interface Runner {
  send(order: Order): void;
  /** Nothing more is heard from it. */
  kill(): void;
}

export interface RunnerSettings {
  /** The path of the worker's script. */
  readonly script: string;
  readonly memoryMegabytes: number;
}

/** The first report is `ready` and the last is `died`. */
export type Listener = (report: Report) => void;
