import { afterEach, expect, test, vi } from "vitest";
import { checkDeadline, startBudget } from "../../src/base/deadline.ts";
import { NotReady, proposeThenCheck } from "../../src/engines/propose.ts";
import { proved } from "../../src/kernel/mint.ts";
import { byTest } from "../../src/kernel/theorem.ts";

const proposer = (name, propose) => ({ name, share: 0.5, milliseconds: 30, propose });
const giving = (name, ...candidates) => proposer(name, () => candidates);

const hanging = proposer("hangs", function* () {
  yield 5;
  for (;;) checkDeadline();
});

/** Even numbers are proved, multiples of 5 tested, multiples of 3 undecided. */
function check(n) {
  if (n % 2 === 0) return proved({ kind: "even" }, { over: "real", method: "even" });
  if (n % 5 === 0) return byTest({ kind: "even" }, { over: "real", method: "sampled" });
  return n % 3 === 0 ? "unknown" : "refuted";
}

afterEach(() => startBudget(Number.POSITIVE_INFINITY));

test("a refuted candidate is dropped and an undecided one kept apart", async () => {
  const outcome = await proposeThenCheck([[giving("a", 7, 9)]], check);
  expect(outcome).toEqual({ best: undefined, held: [], undecided: [9], retry: false });
});

test("a proof is preferred to a test, and ends the search", async () => {
  const unused = vi.fn(() => []);
  const tiers = [[giving("a", 5), giving("b", 4), proposer("c", unused)]];
  expect((await proposeThenCheck(tiers, check)).best).toMatchObject({
    candidate: 4,
    proposer: "b",
  });
  expect(unused).not.toHaveBeenCalled();
});

test("a later tier runs only while nothing has held", async () => {
  const { best } = await proposeThenCheck(
    [[giving("a", 7)], [giving("b", 5)], [giving("c", 2)]],
    check,
  );
  expect(best.candidate).toBe(5);
});

test("with a cost, the cheapest of the tier wins", async () => {
  const { best } = await proposeThenCheck([[giving("a", 8), giving("b", 1, 2)]], check, (n) => n);
  expect(best.candidate).toBe(2);
});

test("a hang costs only its slice", async () => {
  startBudget(10_000);
  expect((await proposeThenCheck([[hanging]], check)).best.candidate).toBe(5);
  expect((await proposeThenCheck([[hanging, giving("b", 2)]], check)).best.candidate).toBe(2);
});

test("a proposer that is still loading asks for a retry", async () => {
  const loading = proposer("rules", () => Promise.reject(new NotReady("loading")));
  expect((await proposeThenCheck([[loading]], check)).retry).toBe(true);
});
