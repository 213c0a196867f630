// JSON to and from one server. `node:http` follows no redirect, so the key goes nowhere else, and
// unlike `fetch` it waits for a slow model as long as the caller does.
import { request as requestPlainly } from "node:http";
import { request as requestSecurely } from "node:https";
import { setTimeout as pause } from "node:timers/promises";
import { isRecord } from "../base/records.ts";
import { CircuitBreaker } from "./breaker.ts";
import { ModelError, Refusal } from "./errors.ts";

const MOST_BYTES = 32 * 2 ** 20;
const LONGEST_COMPLAINT = 300;

const BUSY = [429, 503];
/** The server is up, and will say the same again: these do not count against it. */
const REFUSING = [400, 404, 413, 422];
const RETRIES = 2;
const FIRST_PAUSE_MILLISECONDS = 500;
const LONGEST_PAUSE_MILLISECONDS = 20_000;

/** Servers that need no key are given a placeholder such as `x`, which must stay usable in maths. */
const SHORTEST_SECRET = 6;

interface Response {
  readonly status: number;
  readonly text: string;
  readonly retryAfter: string | undefined;
}

export class Connection {
  readonly #base: URL;
  readonly #key = process.env.ASSAY_API_KEY?.trim() ?? "";
  readonly #breaker = new CircuitBreaker();

  constructor(base: URL) {
    this.#base = base;
  }

  async post(route: string, body: object, signal: AbortSignal): Promise<unknown> {
    if (signal.aborted) throw new ModelError("no time was left to ask the model");
    if (!this.#breaker.allows()) {
      throw new ModelError(`${this.#name} has failed repeatedly, and is left alone for now`);
    }
    try {
      const json = this.#read(await this.#patiently(route, body, signal));
      this.#breaker.succeeded();
      return json;
    } catch (error) {
      const wasCancelled = signal.aborted && signal.reason?.name !== "TimeoutError";
      if (!wasCancelled && !(error instanceof Refusal)) this.#breaker.failed();
      throw this.#explained(error, signal);
    }
  }

  /** The text without the key, which a server may quote. */
  redact(text: string): string {
    return this.#key.length < SHORTEST_SECRET ? text : text.replaceAll(this.#key, "[key]");
  }

  get #name(): string {
    return `the model server at ${this.#base.origin}`;
  }

  /** A busy server is asked again, after as long as it says. */
  async #patiently(route: string, body: object, signal: AbortSignal): Promise<Response> {
    for (let retry = 0; ; retry++) {
      const response = await this.#exchange(route, body, signal);
      if (!BUSY.includes(response.status) || retry === RETRIES) return response;
      const wait = millisecondsIn(response.retryAfter) ?? FIRST_PAUSE_MILLISECONDS * 2 ** retry;
      if (wait > LONGEST_PAUSE_MILLISECONDS) return response;
      await pause(wait, undefined, { signal });
    }
  }

  #exchange(route: string, body: object, signal: AbortSignal): Promise<Response> {
    const url = new URL(route + this.#base.search, this.#base);
    const request = url.protocol === "https:" ? requestSecurely : requestPlainly;
    const headers = {
      "content-type": "application/json",
      ...(this.#key && { authorization: `Bearer ${this.#key}` }),
    };

    return new Promise((resolve, reject) => {
      request(url, { method: "POST", headers, signal, agent: false }, (response) => {
        const status = response.statusCode ?? 0;
        const retryAfter = response.headers["retry-after"];
        this.#collect(response).then((text) => resolve({ status, text, retryAfter }), reject);
      })
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  }

  async #collect(stream: AsyncIterable<Buffer>): Promise<string> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of stream) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new ModelError(`${this.#name} sent too long a reply`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
  }

  #read({ status, text }: Response): unknown {
    const json = parseLeniently(text);
    if (status >= 200 && status < 300) {
      if (json === undefined) throw new ModelError(`${this.#name} did not reply in JSON`);
      return json;
    }
    const complaint = this.redact(complaintIn(json) ?? text).slice(0, LONGEST_COMPLAINT);
    const message = `${this.#name} answered ${status}${complaint && `: ${complaint}`}`;
    throw REFUSING.includes(status) ? new Refusal(message) : new ModelError(message);
  }

  #explained(error: unknown, signal: AbortSignal): ModelError {
    if (error instanceof ModelError) return error;
    if (signal.aborted) return new ModelError(`${this.#name} did not reply in time`);
    const { code = "no connection" } = error as NodeJS.ErrnoException;
    return new ModelError(`${this.#name} could not be reached (${code})`);
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function millisecondsIn(retryAfter = ""): number | undefined {
  const wait = /^[\d.]+$/.test(retryAfter)
    ? 1000 * Number(retryAfter)
    : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Ollama's is `{error}`, and OpenAI's `{error: {message}}`. */
function complaintIn(json: unknown): string | undefined {
  const error = isRecord(json) ? json.error : undefined;
  const message = isRecord(error) ? error.message : error;
  return typeof message === "string" ? message : undefined;
}
