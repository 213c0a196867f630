import { expect, it } from "vitest";
import { ONE, ZERO } from "../../../src/expr/tree.ts";
import { balanceOf } from "../../../src/science/simulation/balance.ts";
import { reportBodies } from "../../../src/science/simulation/nbody.ts";
import { discretise, plateImbalance } from "../../../src/science/simulation/plate.ts";
import { refine, reportField } from "../../../src/science/simulation/refine.ts";
import { Rod } from "../../../src/science/simulation/rod.ts";

const { PI, cos, exp, sin } = Math;
const HELD = { fixes: "value", to: ZERO };

const failuresOf = ({ checks }) => checks.filter((c) => c.verdict === "fail").map((c) => c.name);

function reportOn(valueAt, imbalance) {
  const unseen = () => ({ error: 0, size: 0 });
  const solve = (level) => ({ value: valueAt(level), peak: 1, imbalance, grid: "", unseen });
  return reportField(
    refine(solve, 5, () => {}),
    { place: "", unit: "", model: "", method: "" },
  );
}

it("extrapolates values that converge, and fails those that do not", () => {
  expect(reportOn((level) => 1 + 4 ** -level, 0).values.u.value).toBe(1);
  expect(failuresOf(reportOn((level) => 1 + 0.1 * (-1) ** level, 0))).toEqual(["refinement"]);
  expect(failuresOf(reportOn(() => 1, 0.05))).toEqual(["balance"]);
});

it.each([
  [1, (rate, t) => exp(-rate * PI * PI * t)],
  [2, (rate, t) => cos(rate * PI * t)],
])("the balance of order %d in time sees a mode run at the wrong rate", (order, amplitude) => {
  const problem = { coefficient: ONE, length: 1, source: ZERO, initialVelocity: ZERO };
  const imbalanceAt = (rate) => {
    const balance = balanceOf(new Rod({ ...problem, edges: [HELD, HELD] }, 64), order);
    for (let t = 0; t < 0.4; t += 0.001) {
      const u = Float64Array.from(
        { length: 65 },
        (_, k) => amplitude(rate, t) * sin((PI * k) / 64),
      );
      balance.observe(t, u);
    }
    return balance.imbalance();
  };
  expect(imbalanceAt(1)).toBeLessThan(1e-4);
  expect(imbalanceAt(1.05)).toBeGreaterThan(0.01);
});

it("Green's identity sees a field that is too large", () => {
  const free = { fixes: "slope", to: ZERO };
  const edges = { left: HELD, right: HELD, bottom: free, top: free };
  const problem = { size: [1, 1], source: ONE, edges };
  const plate = discretise(problem, 64, 64);
  const exact = plate.start.map((_, node) => ((node % 65) / 64) * (((node % 65) / 64 - 1) / 2));
  expect(plateImbalance(problem, plate, exact)).toBeLessThan(1e-3);
  expect(
    plateImbalance(
      problem,
      plate,
      exact.map((u) => 1.05 * u),
    ),
  ).toBeGreaterThan(0.01);
});

it("each check of a binary fails for the corruption that it is there for", () => {
  const start = Float64Array.of(1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0);
  const quarterTurn = Float64Array.of(0, 1, 0, 0, -1, 0, -1, 0, 0, 1, 0, 0);
  const failures = (fine, coarse = fine) => {
    const cluster = { masses: [4, 4], gravity: 1 };
    return failuresOf(reportBodies(cluster, start, { t: 1, state: fine }, { t: 1, state: coarse }));
  };

  expect(failures(quarterTurn)).toEqual([]);
  expect(failures(quarterTurn, start)).toEqual(["second solve"]);
  expect(failures(quarterTurn.with(7, 0.01).with(10, -0.01))).toEqual(["energy"]);
  expect(failures(quarterTurn.with(7, 1e-5))).toEqual(["momentum"]);
  expect(failures(quarterTurn.with(6, 1).with(9, -1))).toEqual(["angular momentum"]);
});
