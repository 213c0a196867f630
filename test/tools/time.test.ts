import { expect, onTestFinished, test, vi } from "vitest";
import { attempt, checkDeadline } from "../../src/base/deadline.ts";
import { Unsupported } from "../../src/base/errors.ts";
import { Clock } from "../../src/planner/clock.ts";
import { fillIn } from "../../src/planner/references.ts";
import { shortenReply } from "../../src/replies/shorten.ts";
import { defineTool } from "../../src/tools/define.ts";
import { call } from "../support/call.ts";

function afterSearching(search, answer) {
  const run = async () => {
    attempt(1, search);
    return answer();
  };
  const tools = [
    defineTool({ name: "am_search", description: "", arguments: {}, example: {}, run }),
  ];
  return call("am_search", {}, { tools });
}

function endless() {
  for (;;) checkDeadline();
}

function nothingFound() {
  throw new Unsupported("nothing was found");
}

test("a search that the clock stopped is a timeout, and one that ended is a decline", async () => {
  expect((await afterSearching(endless, nothingFound)).status).toBe("timeout");
  expect((await afterSearching(endless, () => ({ status: "unchanged" }))).status).toBe("timeout");
  expect((await afterSearching(nothingFound, nothingFound)).status).toBe("declined");
});

test("an answer found after a search was stopped says so", async () => {
  const reply = await afterSearching(endless, () => ({ status: "solved", result: 1 }));
  expect(reply).toMatchObject({
    status: "solved",
    warnings: [expect.stringMatching(/^out-of-time/)],
  });
});

test.each([
  ["am_integrate", { expression: "x^x", from: "0", to: "1" }],
  ["am_solve", { constraints: ["x*exp(x) > 1"] }],
  ["am_simplify", { expression: "(x^2 - 1)/(x - 1) + sin(x)^2 + cos(x)^2" }],
  ["am_check_text", { text: "$1 + 1 = 2$, $2*3 = 6$ and $(x + 1)^2 = x^2 + 1$." }],
])(
  "wherever the machine stalls, %s replies the same or says that time ran out",
  async (tool, args) => {
    let [readings, stallsAt, stall] = [0, 0, 0];
    const clock = vi.spyOn(performance, "now");
    onTestFinished(() => clock.mockRestore());
    clock.mockImplementation(() => (++readings > stallsAt ? stall : 0));
    const idle = await call(tool, args);
    expect(idle.status).toBe("solved");

    const total = readings;
    for (const share of [0.1, 0.4, 0.7]) {
      for (stall of [5000, 19_900]) {
        [readings, stallsAt] = [0, share * total];
        const busy = await call(tool, args);
        if (!/"timeout"|out-of-time/.test(JSON.stringify(busy))) expect(busy).toEqual(idle);
      }
    }
  },
);

test("a plan's clock counts nothing while it stands still", async () => {
  const clock = new Clock();
  let hasRung = false;
  clock.setRunning(false);
  const before = clock.milliseconds;
  const rung = new Promise((resolve) => clock.ringAt(before + 1, resolve)).then(
    () => (hasRung = true),
  );
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect([clock.milliseconds, hasRung]).toEqual([before, false]);

  clock.setRunning(true);
  await rung;
  clock.stop();
});

test("a value that was cut is not passed on to a later goal", () => {
  const reply = shortenReply({ status: "solved", result: "1".repeat(2_000_000) });
  expect(() => fillIn({ expression: "{{a.result}} + 1" }, () => reply)).toThrow(/was cut/);
});
