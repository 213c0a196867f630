// The pipes between the guard and the worker thread of a child process: JSON, a message a line.
// They go past the child's main thread, where each message would cost a copy and a wake-up.
import type { Readable } from "node:stream";
import { LineSplitter } from "../base/lines.ts";

/** The child's file descriptors. */
export const ORDERS = 0;
export const REPORTS = 4;

export function lineOf(message: object): string {
  return `${JSON.stringify(message)}\n`;
}

export function readMessages<Message>(pipe: Readable, hear: (message: Message) => void): void {
  const lines = new LineSplitter((line) => hear(JSON.parse(line)));
  pipe.on("data", (chunk: Buffer) => lines.push(chunk));
}
