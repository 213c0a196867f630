// JSON-RPC, a message a line. People pipe it by hand, so every line gets an answer: bad JSON, a
// batch, a last line with no newline. Requests in flight are finished when the input ends.
import type { Readable, Writable } from "node:stream";
import { JSONRPCMessageSchema } from "@modelcontextprotocol/core";
import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import { parseExactJson } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { LineSplitter } from "../base/lines.ts";
import { isRecord } from "../base/records.ts";
import { refusal, refusalOfParams } from "./refusals.ts";

/** Takes a request's response, or nothing if the request was cancelled. */
type Deliver = (response?: object) => void;

export class LineTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;

  readonly #input: Readable;
  readonly #output: Writable;
  /** More than one waits under an id where a client reuses it. */
  readonly #inFlight = new Map<RequestId, Deliver[]>();
  readonly #subscriptions = new Set<RequestId>();
  readonly #onFinished: () => void;
  #hasEnded = false;
  #isClosed = false;

  /** `onFinished` is called when there is nothing left to answer, or nobody left to answer to. */
  constructor(input: Readable, output: Writable, onFinished: () => void) {
    this.#onFinished = onFinished;
    this.#input = input;
    this.#output = output;
  }

  async start(): Promise<void> {
    const tooLong = `a line may have at most ${LIMITS.lineBytes} bytes`;
    const lines = new LineSplitter((line) => this.#receiveLine(line.trim()), {
      mostBytes: LIMITS.lineBytes,
      onTooLong: () => this.#write(refusal(ProtocolErrorCode.InvalidRequest, tooLong)),
    });
    const end = () => {
      lines.end();
      this.#hasEnded = true;
      this.#finishIfIdle();
    };
    this.#input.on("data", (chunk: Buffer | string) => lines.push(chunk));
    this.#input.on("end", end).on("error", end);
    this.#output.on("error", this.#onFinished);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ("method" in message || message.id === undefined) this.#write(message);
    else this.#settle(message.id, message);
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#input.destroy();
    this.onclose?.();
  }

  #receiveLine(line: string): void {
    if (!line) return;
    let value: unknown;
    try {
      value = parseExactJson(line);
    } catch {
      this.#write(
        refusal(ProtocolErrorCode.ParseError, "the line is not JSON; send one message a line"),
      );
      return;
    }

    if (Array.isArray(value) && value.length > 0) void this.#receiveBatch(value);
    else this.#receive(value, (response) => response && this.#write(response));
  }

  async #receiveBatch(batch: readonly unknown[]): Promise<void> {
    const settled = await Promise.all(
      batch.map((value) => new Promise((deliver) => this.#receive(value, deliver))),
    );
    const responses = settled.filter(Boolean);
    if (responses.length > 0) this.#write(responses);
  }

  #receive(value: unknown, deliver: Deliver): void {
    const { data: message } = JSONRPCMessageSchema.safeParse(value);
    if (!message) {
      const why = 'not a JSON-RPC message: it needs "jsonrpc": "2.0" and a "method"';
      deliver(
        refusal(ProtocolErrorCode.InvalidRequest, why, isRecord(value) ? value.id : undefined),
      );
      return;
    }

    if ("method" in message && "id" in message) {
      this.#receiveRequest(message, deliver);
      return;
    }

    deliver();
    this.onmessage?.(message);
    if ("method" in message && message.method === "notifications/cancelled") {
      this.#settle(message.params?.requestId as RequestId);
    }
  }

  #receiveRequest(request: JSONRPCRequest, deliver: Deliver): void {
    const refused = refusalOfParams(request);
    if (refused) {
      deliver(refused);
      return;
    }
    // A subscription is answered only when the connection closes, so it must not hold it open.
    if (request.method === "subscriptions/listen") this.#subscriptions.add(request.id);
    this.#inFlight.set(request.id, [...(this.#inFlight.get(request.id) ?? []), deliver]);
    this.onmessage?.(request);
  }

  #settle(id: RequestId, response?: object): void {
    const [deliver, ...others] = this.#inFlight.get(id) ?? [];
    if (others.length > 0) this.#inFlight.set(id, others);
    else this.#inFlight.delete(id);
    this.#subscriptions.delete(id);
    deliver?.(response);
    this.#finishIfIdle();
  }

  #finishIfIdle(): void {
    const isIdle = this.#inFlight.size === this.#subscriptions.size;
    if (this.#hasEnded && isIdle) setImmediate(this.#onFinished);
  }

  #write(message: object): void {
    if (this.#output.writable) this.#output.write(`${JSON.stringify(message)}\n`);
  }
}
