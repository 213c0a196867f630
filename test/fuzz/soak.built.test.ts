// Keeps the built server busy while calls time out, are cancelled and lose their workers.
// ASSAY_RUNS and ASSAY_SEED make a longer run.
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { range } from "../../src/base/lists.ts";
import { TOOLS } from "../../src/tools/catalogue.ts";
import { runs, startChance } from "./chance.ts";
import { startServer } from "./server.ts";

const CALLS = runs(50);
const CLIENTS = 5;
/** In calls. Each mishap comes once in so many. */
const MISHAP_PERIOD = Math.min(500, CALLS);
/** Memory takes about this many calls to level off. */
const WARM_UP_CALLS = 5_000;

/** Stops when it is asked to. */
const SLOW = { operation: "factorize", value: "(2^521 - 1)*(2^607 - 1)" };
/** Spends seconds in single steps, so its worker has to be killed. */
const STUBBORN = { operation: "is_prime", value: "2^86243 - 1" };

function processes() {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,stat="], { encoding: "utf8" });
  return table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith("Z"))
    .map(([pid, parent, kilobytes]) => ({
      pid: +pid,
      parent: +parent,
      megabytes: kilobytes / 1024,
    }));
}

/** Watches a server and its children. */
function watch(server) {
  const seen = new Set<number>();
  const sizes: number[] = [];

  function children() {
    const found = processes().filter(({ parent }) => parent === server.pid);
    for (const { pid } of found) seen.add(pid);
    return found;
  }

  return {
    children,
    sizes,
    survivors: () => processes().filter(({ pid }) => seen.has(pid)),
    weigh() {
      const family = [...processes().filter(({ pid }) => pid === server.pid), ...children()];
      sizes.push(family.reduce((total, { megabytes }) => total + megabytes, 0));
    },
  };
}

function median(sizes: number[]): number {
  return Math.round(sizes.toSorted((a, b) => a - b)[sizes.length >> 1]);
}

async function soak(server, family) {
  const chance = startChance();
  const counts = { answered: 0, timeouts: 0, cancellations: 0, kills: 0, lost: 0 };

  /** The reply must match, unless its worker was killed. */
  async function ask(tool, args, expected) {
    const reply = await server.call(tool, args).reply;
    const isLost = /the worker stopped/.test(reply.error);
    counts[isLost ? "lost" : reply.status === "timeout" ? "timeouts" : "answered"]++;
    if (!isLost) expect(reply).toMatchObject(expected);
  }

  const timeOut = (args) =>
    ask("am_number_theory", { ...args, timeout_seconds: 0.05 }, { status: "timeout" });

  async function cancel() {
    const call = server.call("am_number_theory", { ...SLOW, timeout_seconds: 600 });
    await pause(chance.below(100));
    call.cancel();
    counts.cancellations++;
  }

  function killWorker() {
    const victim = chance.pick(family.children());
    if (victim) {
      process.kill(victim.pid, "SIGKILL");
      counts.kills++;
    }
    return everyday(0);
  }

  /** Most replies depend on `n`, so that one given to the wrong request shows. */
  function everyday(n) {
    const { name, example } = chance.pick(TOOLS);
    return chance.either(
      () => ask("am_evaluate", { expression: `${n}^2 + 1` }, { result: `${n ** 2 + 1}` }),
      () => ask("am_solve", { constraints: [`2*x = ${2 * n}`] }, { solutions: [`${n}`] }),
      () =>
        ask(
          "am_check_text",
          { text: `So ${n} + 1 = ${n + 1}, and 7 × ${n} = ${7 * n + 1}.` },
          { findings: [{ quote: `7 × ${n} = ${7 * n + 1}` }] },
        ),
      () =>
        ask(
          "am_prove",
          { claim: `x^2 + ${n} >= 0` },
          { parsed: { claim: `x^2 + ${n} >= 0` }, holds: true },
        ),
      () => ask("am_evaluate", { expression: `tr([[${n}, 1], [0, 1]])` }, { result: `${n + 1}` }),
      () => ask("am_evaluate", { expression: `Math.max(${n}, -1)` }, { result: `${n}` }),
      () => ask("am_parse", { expression: `(${n} +` }, { status: "failed" }),
      () => ask(name, example, { status: "solved" }),
    );
  }

  /** Runs out of time in the midst of loading, which must not spoil the worker for later calls. */
  function hurry() {
    const { name, example } = chance.pick(TOOLS.filter(({ canRunLong }) => canRunLong));
    const status = expect.stringMatching(/solved|timeout|declined|unchanged/);
    return ask(name, { ...example, timeout_seconds: 0.001 }, { status });
  }

  const mishaps = [() => timeOut(SLOW), cancel, hurry, killWorker, () => timeOut(STUBBORN)];
  const gap = Math.floor(MISHAP_PERIOD / mishaps.length);
  let made = 0;

  async function client() {
    while (made < CALLS) {
      const n = ++made;
      if (n % gap === 0) family.weigh();
      await (n % gap === 0 ? mishaps[(n / gap) % mishaps.length]() : everyday(n));
    }
  }
  await Promise.all(range(CLIENTS).map(client));
  return counts;
}

test.skipIf(process.platform === "win32").for(["process", "thread"])(
  "with each worker in a %s, every request is answered once and nothing is left behind",
  { timeout: 120_000 + CALLS * 100 },
  async (isolation, { onTestFinished }) => {
    const server = startServer(["--timeout", "60"], { ASSAY_ISOLATION: isolation });
    onTestFinished(server.kill);
    // A first child that dies before it is ready means that none can be forked.
    await server.call("am_parse", { expression: "x" }).reply;
    const family = watch(server);
    const counts = await soak(server, family);
    family.weigh();

    expect(counts.lost).toBeLessThanOrEqual(counts.kills);
    expect(await server.close()).toBe(0);
    expect([server.strayLines, server.takeLog()]).toEqual([[], ""]);
    await vi.waitFor(() => expect(family.survivors()).toEqual([]), { timeout: 20_000 });

    if (!process.env.ASSAY_RUNS) return;
    const quarter = family.sizes.length >> 2;
    const megabytes = range(4).map((k) =>
      median(family.sizes.slice(k * quarter, (k + 1) * quarter)),
    );
    console.log(isolation, counts, "megabytes, by quarter:", megabytes);
    if (CALLS >= 4 * WARM_UP_CALLS) expect(megabytes[3]).toBeLessThan(1.15 * megabytes[1]);
  },
);
