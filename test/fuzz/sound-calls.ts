// Calls that work, for the fuzzer to spoil: each tool's example, and one for each other way of calling it.
import { readFileSync } from "node:fs";
import { TOOLS } from "../../src/tools/catalogue.ts";

const lines = readFileSync(new URL("calls.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

export const SOUND_CALLS: [tool: string, args: object][] = [
  ...TOOLS.map(({ name, example }) => [name, example]),
  ...lines.map((line) => JSON.parse(line)),
];
