// The worker's side of the guard: it carries out orders, either calls or one service's requests.

import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { parentPort, workerData } from "node:worker_threads";
import { millisecondsLeft, startBudget } from "../base/deadline.ts";
import { OutOfTime } from "../base/errors.ts";
import type { Served, Service, ServicePort } from "../base/service.ts";
import type { Tool } from "../tools/define.ts";
import { runTool } from "../tools/run.ts";
import type { Order, Report, WorkerData } from "./messages.ts";
import { lineOf, ORDERS, REPORTS, readMessages } from "./pipes.ts";
import { beginJob, endJob } from "./watchdog.ts";

const PROGRESS_MILLISECONDS = 100;

/** A call asks one thing at a time. If it loses its worker meanwhile, it is never resumed here. */
let resume: ((served: Served) => void) | undefined;
let lastProgressAt = 0;

const { job, hasPipes }: WorkerData = workerData;

/** It is on its way when this returns, although the work that follows may never yield. */
function report(message: Report): void {
  if (hasPipes) writeFileSync(REPORTS, lineOf(message));
  else parentPort?.postMessage(message);
}

function finish(message: Report): void {
  report(message);
  endJob(job);
}

function servicePort(answers: Readonly<Record<string, Served>>): ServicePort {
  return {
    ask: ({ start: _start, ...terms }, request, patience) =>
      new Promise((resolve) => {
        resume = resolve as (served: Served) => void;
        const ticket = JSON.stringify([terms.name, request]);
        const milliseconds = Math.max(0, Math.min(patience, millisecondsLeft()));
        const known = answers[ticket];
        if (known) resume(known);
        else report({ kind: "ask", ticket, terms, request, milliseconds });
      }),
  };
}

function progress(fraction: number, message?: string): void {
  if (performance.now() < lastProgressAt + PROGRESS_MILLISECONDS) return;
  lastProgressAt = performance.now();
  if (Number.isFinite(fraction)) report({ kind: "progress", fraction, message });
}

async function serve(respond: (request: never) => unknown, request: unknown): Promise<Served> {
  try {
    return { kind: "answered", response: await respond(request as never) };
  } catch (error) {
    if (error instanceof OutOfTime) return { kind: "late" };
    return { kind: "unanswered", reason: error instanceof Error ? error.message : "it failed" };
  }
}

/** A worker's stdout is the server's own where it runs as a thread, and only JSON-RPC may go there. */
function silenceStdout(): void {
  process.stdout.write = () => true;
}

export function takeOrders(tools: readonly Tool[], services: readonly Service[]): void {
  let respond: (request: never) => unknown;

  async function carryOut(order: Order): Promise<void> {
    if (order.kind !== "served") beginJob(job);
    switch (order.kind) {
      case "call": {
        lastProgressAt = performance.now();
        const outcome = await runTool(order.tool, order.arguments, {
          tools,
          services: servicePort(order.answers),
          milliseconds: order.milliseconds,
          defaultSeconds: order.defaultSeconds,
          progress,
          onParsed: (parsed) => report({ kind: "parsed", parsed }),
          onFault: (error) => console.error(`assay: a fault in ${order.tool}:`, error),
        });
        return finish({ kind: "done", outcome });
      }
      case "served":
        return resume?.(order.served);
      case "load": {
        const service = services.find(({ name }) => name === order.service);
        if (!service) throw new Error(`the service ${order.service} is not listed`);
        respond = await service.start();
        return finish({ kind: "loaded" });
      }
      case "serve":
        startBudget(order.milliseconds);
        return finish({ kind: "served", served: await serve(respond, order.request) });
    }
  }

  silenceStdout();
  if (hasPipes) readMessages(new Socket({ fd: ORDERS, writable: false }), carryOut);
  else parentPort?.on("message", carryOut);
  report({ kind: "ready" });
}
