import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { buildSync } from "esbuild";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { BUNDLING } from "../../scripts/bundling.mjs";
import { startGuard } from "../../src/guard/guard.ts";

const scratch = mkdtempSync(join(tmpdir(), "assay-guard-"));
const script = join(scratch, "dist", "worker.mjs");
const open = [];

beforeAll(() => {
  buildSync({ ...BUNDLING, entryPoints: ["test/guard/faulty-worker.ts"], outfile: script });
});
afterEach(() => {
  for (const guard of open.splice(0)) guard.close();
});
afterAll(() => rmSync(scratch, { recursive: true }));

function start(options) {
  const guard = startGuard({ script, memoryMegabytes: 128, ...options });
  open.push(guard);
  const call = async (name, args = {}, how = {}) =>
    (await guard.call(`am_${name}`, args, how)).reply;
  return { guard, call };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

// These race real clocks, which a stall of the machine can upset.
describe.each(["process", "thread"])("with each worker in a %s", { retry: 2 }, (isolation) => {
  test.each([
    ["hang", { timeout_seconds: 0.1 }, "timeout", /time budget of 0.1 s/],
    ["poll", { timeout_seconds: 0.1 }, "timeout", /time budget of 0.1 s/],
    ["recurse", { amount: 1e9 }, "declined", /nested too deeply/],
    ["fill_heap", {}, "timeout", /memory/],
    ["fill_buffers", {}, "timeout", /memory/],
    ["exit", {}, "failed", /worker stopped/],
  ])("%s costs one call, which still echoes its parse", async (name, args, status, cause) => {
    const { call } = start({ isolation });
    const reply = await call(name, { expression: "2x", ...args });

    expect(reply).toMatchObject({ status, parsed: { expression: "2*x" } });
    expect(reply.note ?? reply.error).toMatch(cause);
    expect((await call("locate")).status).toBe("solved");
  });

  test("the worker is warm, deep-stacked, and kept when it stops on request", async () => {
    const { call } = start({ isolation });
    const { result: place } = await call("locate");

    expect(place.pid === process.pid).toBe(isolation === "thread");
    expect((await call("recurse", { amount: 200_000 })).result).toBe(200_000);
    await call("poll", { timeout_seconds: 0.05 });
    expect((await call("locate")).result).toEqual(place);
  });

  test("a slow call blocks nobody, and can be cancelled", async () => {
    const { call } = start({ isolation });
    const controller = new AbortController();
    const slow = call("hang", {}, { signal: controller.signal });

    expect((await Promise.race([slow, call("locate")])).status).toBe("solved");
    controller.abort();
    expect(await slow).toMatchObject({ status: "declined", note: "the call was cancelled" });
    expect((await call("locate", {}, { signal: controller.signal })).status).toBe("declined");
    expect((await call("locate")).status).toBe("solved");
  });

  test("time in the queue is not charged", async () => {
    const { call } = start({ isolation });
    const ahead = [1, 2, 3, 4].map(() => call("sleep", { amount: 1_600 }));
    const last = call("recurse", { amount: 1, timeout_seconds: 0.5 });

    for (const reply of await Promise.all([...ahead, last])) expect(reply.status).toBe("solved");
  });

  test("progress reaches the caller", async () => {
    const onProgress = vi.fn();
    await start({ isolation }).call("report", {}, { onProgress });
    expect(onProgress.mock.calls.flat()).toEqual([0.25, "step", 0.5, "step"]);
  });

  test("closing answers every call", async () => {
    const { guard, call } = start({ isolation });
    await call("locate");
    const inFlight = [call("hang"), call("hang")];
    guard.close();

    for (const reply of await Promise.all([...inFlight, call("locate")])) {
      expect(reply).toMatchObject({ status: "failed", error: "Assay was closed" });
    }
  });

  test("a service outlives calls, and is replaced when stuck or idle", async () => {
    const { call } = start({ isolation });
    const ask = async (args) => (await call("ask", args)).result;

    expect(await ask({ amount: 10 })).toEqual({ kind: "starting" });
    expect(await ask({})).toEqual({ kind: "answered", response: 1 });
    expect(await ask({ request: "throw" })).toEqual({ kind: "unanswered", reason: "refused" });
    expect(await ask({})).toEqual({ kind: "answered", response: 2 });

    expect((await ask({ request: "hang", amount: 100 })).kind).toBe("late");
    expect(await ask({})).toEqual({ kind: "answered", response: 1 });

    await pause(2_200);
    expect(await ask({})).toEqual({ kind: "answered", response: 1 });
  });

  test("calls that wait for a service give up their workers, and are answered later", async () => {
    const { call } = start({ isolation });
    const order = [];
    const noted = (name, args) => call(name, args).finally(() => order.push(name));

    const waiting = [1, 2, 3, 4, 5].map((k) =>
      noted("ask", { request: "slow", amount: 30_000 + k }),
    );
    await noted("locate");
    const replies = await Promise.all(waiting);

    expect(order[0]).toBe("locate");
    expect(replies.map(({ result }) => result.response).sort()).toEqual([1, 2, 3, 4, 5]);
  });

  test("a worker cannot write to stdout, and an idle one keeps no program alive", () => {
    const { stdout, status } = spawnSync(process.execPath, [program(isolation, "print")], {
      encoding: "utf8",
      timeout: 30_000,
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^\d+\nsolved\n$/);
  });
});

/** A program that prints its first worker's process id, and then the status of one call. */
function program(isolation, name) {
  const contents = `
    import { startGuard } from "./src/guard/guard.ts";
    const guard = startGuard(${JSON.stringify({ script, isolation })});
    console.log(String((await guard.call("am_locate", {})).reply.result.pid));
    console.log((await guard.call("am_${name}", {})).reply.status);`;
  const outfile = join(scratch, `${isolation}-${name}.mjs`);
  const define = { "import.meta.url": JSON.stringify(import.meta.url) };
  buildSync({ ...BUNDLING, stdin: { contents, resolveDir: "." }, outfile, define });
  return outfile;
}

test("a busy child dies with its parent", async () => {
  const parent = spawn(process.execPath, [program("process", "hang")]);
  const child = Number(await once(parent.stdout, "data"));
  await pause(200);

  expect(isRunning(child)).toBe(true);
  parent.kill("SIGKILL");
  await eventually(() => expect(isRunning(child)).toBe(false));
});

test("a child whose parent went before it started does not stay", async () => {
  const orphaning = `
    const child = require("node:child_process").fork("dist/host.cjs", [process.argv[1], "128"], {
      execArgv: [], stdio: ["ignore", "ignore", "ignore", "ipc"] });
    require("node:fs").writeSync(1, String(child.pid));
    process.exit();`;
  const child = Number(spawnSync(process.execPath, ["-e", orphaning, script]).stdout);

  expect(child).toBeGreaterThan(0);
  await eventually(() => expect(isRunning(child)).toBe(false));
});

test("a killed child costs one call", async () => {
  const { call } = start({ isolation: "process" });
  const { pid } = (await call("locate")).result;
  const doomed = call(
    "report",
    {},
    { onProgress: () => isRunning(pid) && process.kill(pid, "SIGKILL") },
  );

  expect((await doomed).status).toBe("failed");
  expect((await call("locate")).result.pid).not.toBe(pid);
});

test("a call sent just as an idle child dies goes to another", async () => {
  const { call } = start({ isolation: "process" });
  const { pid } = (await call("locate")).result;
  process.kill(pid, "SIGKILL");

  const { status, result } = await call("locate");
  expect(status).toBe("solved");
  expect(result.pid).not.toBe(pid);
});

test("where no child can be forked, a thread does the work", async () => {
  const { execPath } = process;
  process.execPath = join(scratch, "no-node-here");
  const { call } = start({ isolation: "process" });
  process.execPath = execPath;

  expect((await call("locate")).result.pid).toBe(process.pid);
});

test("where no worker starts at all, calls fail and do not wait", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const { call } = start({ isolation: "thread", script: join(scratch, "missing.js") });

  expect(await call("locate")).toEqual({ status: "failed", error: "no worker could be started" });
  log.mockRestore();
});

test("arguments that are not JSON fail", async () => {
  const { call } = start({ isolation: "process" });
  expect((await call("locate", { amount: 1n })).status).toBe("failed");
  expect((await call("locate")).status).toBe("solved");
});
