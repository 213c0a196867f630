// A worker whose tools each misbehave in one way.
import { threadId } from "node:worker_threads";
import { z } from "zod";
import { checkDeadline } from "../../src/base/deadline.ts";
import { takeOrders } from "../../src/guard/work.ts";
import { defineTool } from "../../src/tools/define.ts";
import { expression } from "../../src/tools/fields.ts";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const recurse = (depth) => (depth === 0 ? 0 : 1 + recurse(depth - 1));

function forever(step) {
  for (let count = 0; ; count++) step(count);
}

const counter = {
  name: "counter",
  memoryMegabytes: 256,
  stuckSeconds: 2,
  idleSeconds: 2,
  async start() {
    await pause(300);
    let count = 0;
    return async (request) => {
      if (count === 0 && request === "slow") await pause(1_500);
      if (request === "hang") forever(() => {});
      if (request === "throw") throw new Error("refused");
      return ++count;
    };
  },
};

const kept = [];

const BEHAVIOURS = {
  locate: () => ({ pid: process.pid, threadId }),
  sleep: ({ amount }) => pause(amount),
  hang: () => forever(() => {}),
  poll: () => forever(checkDeadline),
  recurse: ({ amount }) => recurse(amount),
  fill_heap: () => forever((count) => kept.push(new Map([[count, new Array(1000).fill(count)]]))),
  fill_buffers: () => forever(() => kept.push(new Uint8Array(2 ** 20).fill(1))),
  exit: () => process.exit(1),
  print() {
    console.log("stray");
    process.stdout.write("stray\n");
  },
  async report(_args, { progress }) {
    for (const fraction of [0.25, 0.5]) await pause(150).then(() => progress(fraction, "step"));
  },
  ask: ({ request, amount }, { services }) => services.ask(counter, request, amount ?? 30_000),
};

const tools = Object.entries(BEHAVIOURS).map(([name, behave]) =>
  defineTool({
    name: `am_${name}`,
    description: name,
    arguments: {
      expression: expression.optional(),
      amount: z.number().optional(),
      request: z.string().optional(),
    },
    canRunLong: true,
    example: {},
    run: async (args, context) => ({ status: "solved", result: await behave(args, context) }),
  }),
);

takeOrders(tools, [counter]);
