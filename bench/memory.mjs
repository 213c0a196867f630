// The proportional set size of an idle server and its workers, which only Linux reports.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const SETTLING_MILLISECONDS = 2000;

function megabytesOfFamily(pid) {
  const [, kilobytes] = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"));
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((total, child) => total + megabytesOfFamily(child), kilobytes / 1024);
}

export async function memory() {
  if (process.platform !== "linux") return;
  const transport = new StdioClientTransport({ command: process.execPath, args: ["dist/main.js"] });
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  try {
    // The second worker starts only after the first reply.
    await client.callTool({ name: "am_verify_equal", arguments: { left: "2*x", right: "x + x" } });
    await setTimeout(SETTLING_MILLISECONDS);
    console.log(`\nIdle, all processes: ${Math.round(megabytesOfFamily(transport.pid))} MB (PSS)`);
  } finally {
    await client.close();
  }
}
