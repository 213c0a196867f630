// Times am_search over libraries of made-up pages, through the server, and prints a Markdown table.
// Usage: node bench/search.mjs [pages ...]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const WORDS_A_PAGE = 450;
const PAGES_A_FILE = 10;
const VOCABULARY = 30_000;
const QUERIES = 60;
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((first) => [..."aiou"].map((next) => first + next));

let state = 1;

/** By Zipf's law, so that some words are on every page. */
function randomWord() {
  state = (state * 48271) % 2147483647;
  const rank = Math.floor(VOCABULARY ** (state / 2147483647));
  const digits = [...(rank * 37).toString(36).padStart(3, "0")];
  return digits.map((digit) => SYLLABLES[Number.parseInt(digit, 36)]).join("");
}

function writeLibrary(folder, count) {
  const pages = Array.from({ length: count }, () =>
    Array.from({ length: WORDS_A_PAGE }, randomWord),
  );
  for (let first = 0; first < count; first += PAGES_A_FILE) {
    const texts = pages.slice(first, first + PAGES_A_FILE).map((words) => words.join(" "));
    writeFileSync(join(folder, `${first}.txt`), texts.join("\f"));
  }
  return pages;
}

async function timed(client, words) {
  const began = performance.now();
  const args = { query: words.join(" "), timeout_seconds: 55 };
  const { structuredContent } = await client.callTool({ name: "am_search", arguments: args });
  if (structuredContent.status !== "solved") throw new Error(JSON.stringify(structuredContent));
  return performance.now() - began;
}

async function measure(count) {
  const folder = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const client = new Client({ name: "bench", version: "1" });
  try {
    const pages = writeLibrary(folder, count);
    const args = ["dist/main.js", "--library", folder];
    await client.connect(new StdioClientTransport({ command: process.execPath, args }));
    const first = await timed(client, pages[0].slice(0, 5));

    // Six words from a page, the last of them mistyped.
    const times = [];
    for (let k = 0; k < QUERIES; k++) {
      const words = pages[(k * 17) % count].slice(k, k + 6);
      times.push(await timed(client, words.with(-1, `${words.at(-1)}x`)));
    }
    times.sort((a, b) => a - b);
    return [first, times[QUERIES / 2], times[QUERIES * 0.95]];
  } finally {
    await client.close();
    rmSync(folder, { recursive: true });
  }
}

console.log("| Pages | First search, ms | Median, ms | 95th percentile, ms |\n|--:|--:|--:|--:|");
for (const count of process.argv.length > 2
  ? process.argv.slice(2).map(Number)
  : [100, 1000, 4000]) {
  console.log(`| ${[count, ...(await measure(count)).map(Math.round)].join(" | ")} |`);
}
