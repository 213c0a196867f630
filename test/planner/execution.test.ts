// Scheduling, budgets, doubt and memory, over a tool that does as it is told.
import { once } from "node:events";
import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { remembering } from "../../src/planner/memory.ts";
import { goal, plannerWith, scriptedTool } from "./support.ts";

const SOLVED = { status: "solved", result: "1", evidence: "proved", method: "exactly" };

/** Replies with its `reply` argument. One with a `gate` waits until that is opened. */
function rig() {
  const started = [];
  const gates = new Map();
  const tool = scriptedTool("am_do", async ({ gate, reply }, { signal }) => {
    started.push(gate);
    if (gate) {
      await Promise.race([new Promise((open) => gates.set(gate, open)), once(signal, "abort")]);
    }
    return signal.aborted ? { status: "declined" } : { ...SOLVED, ...reply };
  });

  async function open(gate) {
    while (!gates.has(gate)) await tick();
    gates.get(gate)();
    await tick();
  }
  return { solve: plannerWith({ tools: [tool] }), started, open };
}

const gated = (id, after?) => goal(id, "am_do", { gate: id }, after);
const replying = (id, reply = {}, after?) => goal(id, "am_do", { reply }, after);
const statuses = ({ goals }) => goals.map(({ status }) => status);

test("a goal starts when its own inputs are ready, whatever else still runs", async () => {
  const { solve, started, open } = rig();
  const reply = solve({
    plan: [gated("slow"), gated("a"), gated("b", ["a"]), gated("z", ["slow", "b"])],
  });

  await open("a");
  expect(started).toEqual(["slow", "a", "b"]);
  for (const gate of ["b", "slow", "z"]) await open(gate);
  expect((await reply).status).toBe("solved");
});

test("no more goals run at once than are allowed", async () => {
  const { solve, started, open } = rig();
  const reply = solve({ plan: [..."abcd"].map((id) => gated(id)), max_concurrent_goals: 2 });

  await open("b");
  expect(started).toEqual(["a", "b", "c"]);
  for (const gate of "acd") await open(gate);
  expect((await reply).status).toBe("solved");
});

const CHAIN = [replying("a"), gated("b", ["a"]), replying("c", {}, ["b"])];

test("at the deadline, the finished goals come back", async () => {
  const reply = await rig().solve({ plan: CHAIN, timeout_seconds: 0.2 });
  expect(reply).toMatchObject({ status: "timeout", confidence: 0 });
  expect(statuses(reply)).toEqual(["solved", "timeout", "declined"]);
  expect(reply.goals[0].found).toEqual({ result: "1" });
});

test("so they do at the cap on calls", async () => {
  const reply = await rig().solve({ plan: CHAIN, max_tool_calls: 1 });
  expect(reply).toMatchObject({ status: "declined", note: expect.stringMatching(/cap of 1 /) });
  expect(statuses(reply)).toEqual(["solved", "declined", "declined"]);
});

test("events come in order, and cancelling stops the work", async () => {
  const stop = new AbortController();
  const events = [];
  const onProgress = (fraction, event) => {
    events.push([fraction, event]);
    if (event.startsWith("b: calling")) stop.abort();
  };
  const reply = await rig().solve({ plan: CHAIN }, { signal: stop.signal, onProgress });

  expect(reply.note).toBe("goal b: the call was cancelled");
  expect(events.slice(0, 2).map(([, event]) => event)).toEqual(["a: calling am_do", "a: solved"]);
  expect(events.every(([fraction], k) => fraction > (events[k - 1]?.[0] ?? 0))).toBe(true);
});

test.each([
  [{}, { status: "solved", evidence: "proved", confidence: 1 }],
  [{ status: "unchanged" }, { status: "solved", confidence: 1 }],
  [{ evidence: "bounded" }, { evidence: "bounded", method: "goal a: exactly", confidence: 0.99 }],
  [{ evidence: "tested" }, { evidence: "tested", confidence: 0.9 }],
  [{ conditions: ["x != 1"] }, { conditions: ["x != 1"], confidence: 1 }],
  [{ warnings: ["log-base: natural"] }, { warnings: ["log-base: natural"], confidence: 0.9 }],
  [{ complete: false }, { complete: false, confidence: 0.9 }],
  [
    { status: "suspect", note: "why" },
    { status: "suspect", note: "goal a: why", confidence: 0.3 },
  ],
  [{ status: "conflict" }, { status: "conflict", result: "1" }],
  [
    { status: "declined", retry: true },
    { status: "declined", retry: true, confidence: 0 },
  ],
])("%j travels through goals, and through turns", async (doubt, expected) => {
  const { solve } = rig();
  const plan = [replying("a", doubt), replying("b", {}, ["a"]), replying("c", {}, ["b"])];
  const reply = await solve({ plan, conversation: "c" });
  expect(reply).toMatchObject(expected);
  expect("evidence" in reply).toBe(reply.status === "solved");

  const later = await solve({ plan: [replying("d", {}, ["b"])], conversation: "c" });
  if (reply.status === "declined") expect(later.status).toBe("failed");
  else expect([later.status, later.confidence]).toEqual([reply.status, reply.confidence]);
});

test("a goal that the answer does not rest on only warns", async () => {
  const plan = [replying("a", { status: "failed", error: "bad" }), replying("b")];
  const { status, warnings } = await rig().solve({ plan });
  expect([status, warnings]).toEqual(["solved", [expect.stringMatching(/^other-goal: a.*bad$/)]]);
});

test("turns sent together are taken in order, and the oldest conversation is forgotten", async () => {
  const { solve } = rig();
  const follow = (conversation) => solve({ plan: [replying("b", {}, ["a"])], conversation });
  const [, second] = await Promise.all([
    solve({ plan: [replying("a")], conversation: "0" }),
    follow("0"),
  ]);
  expect(second.status).toBe("solved");

  for (let k = 1; k <= 64; k++) await solve({ plan: [replying("a")], conversation: `${k}` });
  expect([(await follow("1")).status, (await follow("0")).status]).toEqual(["solved", "failed"]);
});

test("a conversation is bounded in turns and in size", () => {
  const after = (count, length) => {
    let memory = { turns: [], notes: "kept" };
    for (let k = 0; k < count; k++) {
      memory = remembering(memory, { problem: `${k}`.padEnd(length), goals: [] }, undefined);
    }
    return [memory.turns.map(({ problem }) => Number(problem)), memory.notes];
  };
  expect(after(30, 1)[0]).toHaveLength(20);
  expect(after(5, 90_000)).toEqual([[3, 4], "kept"]);
  expect(after(1, 300_000)).toEqual([[], "kept"]);
});
