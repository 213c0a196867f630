// One call of the planner: its deadline, its count of tool calls, and its stream of events.

import { setMaxListeners } from "node:events";
import type { CallOptions } from "../guard/guard.ts";
import type { OfferedTool } from "../guard/offer.ts";
import type { ChatModel } from "../model/client.ts";
import type { Outcome, Reply } from "../replies/reply.ts";
import { outOfTime } from "../tools/budget.ts";
import { Clock } from "./clock.ts";
import { DEFAULT_PLAN_SECONDS, type Request } from "./declaration.ts";

/** The model must leave this much of the time, so that the strategies can still take over. */
const RESERVE = { share: 0.25, mostSeconds: 5 };

/** The events of a small plan. Their number is not known ahead, so progress only nears 1. */
const USUAL_EVENTS = 6;

type Arguments = Readonly<Record<string, unknown>>;

export interface Means {
  readonly tools: readonly OfferedTool[];
  readonly model?: ChatModel | undefined;
  /** Whether `am_search` has the user's documents. */
  readonly hasLibrary?: boolean | undefined;
}

export class Run {
  readonly request: Request;
  readonly means: Means;
  readonly tools: ReadonlyMap<string, OfferedTool>;
  readonly modelSignal: AbortSignal;

  readonly #signal: AbortSignal;
  readonly #options: CallOptions;
  readonly #seconds: number;
  readonly #clock = new Clock();
  /** For each call in flight, whether it is still queueing. */
  readonly #inFlight = new Map<object, boolean>();
  readonly #cleanUps: (() => void)[] = [];
  #calls = 0;
  #events = 0;

  constructor(request: Request, options: CallOptions, means: Means) {
    this.request = request;
    this.means = means;
    this.tools = new Map(means.tools.map((tool) => [tool.declaration.name, tool]));
    this.#options = options;

    const seconds = request.timeout_seconds ?? DEFAULT_PLAN_SECONDS;
    this.#seconds = seconds;
    this.#signal = this.#signalAfter(seconds);
    this.modelSignal = this.#signalAfter(
      seconds - Math.min(seconds * RESERVE.share, RESERVE.mostSeconds),
    );
  }

  /** Why no more tools can be called, once that is so. */
  get exhaustion(): Reply | undefined {
    const cap = this.request.max_tool_calls;
    if (this.#signal.aborted || this.#calls < cap) return this.interruption;
    return { status: "declined", note: `the cap of ${cap} tool calls ran out; see max_tool_calls` };
  }

  /** The deadline or the caller's cancellation, once either has come. */
  get interruption(): Reply | undefined {
    if (!this.#signal.aborted) return undefined;
    if (!this.#options.signal?.aborted) return outOfTime(this.#seconds);
    return { status: "declined", note: "the call was cancelled" };
  }

  /** A call that counts towards the cap. */
  async call(tool: string, args: Arguments): Promise<Outcome> {
    const refusal = this.exhaustion;
    if (refusal) return { reply: refusal };
    this.#calls += 1;
    return this.#dispatch(tool, args);
  }

  /** A call that only reads text or restates a figure, and is not counted. */
  async consult(tool: string, args: Arguments): Promise<Reply> {
    return (await this.#dispatch(tool, args)).reply;
  }

  /** A call on the way to a plan or a check, where parsing is free. */
  async probe(tool: string, args: Arguments): Promise<Reply> {
    return tool === "am_parse" ? this.consult(tool, args) : (await this.call(tool, args)).reply;
  }

  tell(event: string): void {
    this.#events += 1;
    this.#options.onProgress?.(this.#events / (this.#events + USUAL_EVENTS), event);
  }

  end(): void {
    this.#clock.stop();
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  async #dispatch(name: string, args: Arguments): Promise<Outcome> {
    const tool = this.tools.get(name);
    if (!tool) return { reply: { status: "declined", note: `${name} is not offered here` } };

    // A caller who asks for time means it for the goals too, which otherwise have the default.
    const left = this.#seconds - this.#clock.milliseconds / 1000;
    const sharesTime = tool.declaration.canRunLong && this.request.timeout_seconds && left > 0;
    const given = sharesTime ? { timeout_seconds: left, ...args } : args;

    const ticket = {};
    const onQueue = (isWaiting: boolean | undefined): void => {
      if (isWaiting === undefined) this.#inFlight.delete(ticket);
      else this.#inFlight.set(ticket, isWaiting);
      this.#clock.setRunning(
        this.#inFlight.size === 0 || [...this.#inFlight.values()].includes(false),
      );
    };
    onQueue(false);
    const outcome = await tool.call(given, { signal: this.#signal, onQueue });
    onQueue(undefined);
    const { status, parsed } = outcome.reply;
    const isCutShort = status === "declined" || status === "timeout";
    const interruption = isCutShort && this.interruption;
    return interruption ? { reply: { ...interruption, parsed } } : outcome;
  }

  #signalAfter(seconds: number): AbortSignal {
    const controller = new AbortController();
    const cancel = () => controller.abort();
    const expire = () => controller.abort(new DOMException("out of time", "TimeoutError"));
    // Each goal in flight listens to it.
    setMaxListeners(0, controller.signal);

    const { signal } = this.#options;
    this.#clock.ringAt(seconds * 1000, expire);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);

    this.#cleanUps.push(() => signal?.removeEventListener("abort", cancel));
    return controller.signal;
  }
}
