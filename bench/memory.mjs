// How soon a server answers, and the proportional set size of an idle one with its workers, which
// only Linux reports.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { getDefaultEnvironment, StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median, printHeading, printRow, timed } from "./measure.mjs";

const STARTS = 9;
const SETTLING_MILLISECONDS = 2000;

function megabytesOfFamily(pid) {
  const [, kilobytes] = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"));
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((total, child) => total + megabytesOfFamily(child), kilobytes / 1024);
}

const FIRST_CALL = {
  name: "am_verify_equal",
  arguments: { left: "(x + 1)^2", right: "x^2 + 2*x + 1" },
};

/** Starts a server, makes one call, and gives what `measure` finds before the server ends. */
async function session(measure) {
  const transport = new StdioClientTransport({ command: process.execPath, args: ["dist/main.js"] });
  const client = new Client({ name: "bench", version: "1" });
  try {
    const ready = (await timed(() => client.connect(transport))).milliseconds;
    const answered = ready + (await timed(() => client.callTool(FIRST_CALL))).milliseconds;
    return await measure({ ready, answered, pid: transport.pid });
  } finally {
    await client.close();
  }
}

export async function startup() {
  const env = getDefaultEnvironment();
  const runs = [];
  for (let run = 0; run < STARTS; run++) {
    const bare = (await timed(() => spawnSync(process.execPath, ["-e", "0"], { env })))
      .milliseconds;
    runs.push(await session((times) => ({ bare, ...times })));
  }
  const middle = (name) => Math.round(median(runs.map((run) => run[name])));
  printHeading("From the start to", ["ms"]);
  printRow("the end of a bare Node", middle("bare"));
  printRow("the answer to `initialize`", middle("ready"));
  printRow("the answer to a first call", middle("answered"));
}

export async function memory() {
  if (process.platform !== "linux") return;
  const megabytes = await session(async ({ pid }) => {
    // The second worker starts only after the first reply.
    await setTimeout(SETTLING_MILLISECONDS);
    return megabytesOfFamily(pid);
  });
  console.log(`\nIdle, all processes: ${Math.round(megabytes)} MB (PSS)`);
}
