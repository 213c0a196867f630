import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/base/random.ts";
import { freeVariables } from "../../../src/expr/traverse.ts";
import { equationOf, parseInLaw } from "../../../src/science/physics/parsed-laws.ts";
import { Residual } from "../../../src/science/physics/residual.ts";
import { findRoots } from "../../../src/science/physics/roots.ts";
import { lawsNamed } from "../../../src/science/physics/search.ts";
import { isInRange } from "../../../src/science/physics/solve.ts";
import { LAWS } from "../../../src/science/physics/table.ts";
import { analyse } from "../../../src/science/units/analysis.ts";
import { readUnit } from "../../../src/science/units/read.ts";

function rootsOf(law, unknown, point) {
  const known = new Map([...point].filter(([name]) => name !== unknown));
  const { range } = law.variables[unknown];
  const { roots } = findRoots(new Residual(equationOf(law), unknown, known), range);
  return roots.map(({ value }) => value).filter((x) => isInRange(x, range));
}

/** Values of order 1 that satisfy the law. The constants vary too: only its form matters here. */
function pointOn(law) {
  const random = seededRandom(1);
  const [first] = Object.keys(law.variables);
  for (let tries = 0; tries < 50; tries++) {
    const point = new Map();
    for (const [name, { range }] of Object.entries(law.variables)) {
      const low = Math.max(0, range.low);
      point.set(name, low + Math.min(2, range.high - low) * (0.1 + 0.8 * random()));
    }
    const [root] = rootsOf(law, first, point);
    if (root) return point.set(first, root);
  }
  throw new Error("no point satisfies it");
}

test("the table is large, and no name is used twice", () => {
  expect(LAWS.length).toBeGreaterThan(200);
  expect(new Set(LAWS.map(({ name }) => name)).size).toBe(LAWS.length);
});

describe.each(LAWS)("$name", (law) => {
  test("has consistent dimensions, and declares exactly its variables", () => {
    const units = Object.entries(law.variables).map(([name, { unit }]) => [name, readUnit(unit)]);
    expect(analyse(equationOf(law), new Map(units))).toMatchObject({ consistent: true });

    const limits = [law.requires, law.holdsFor]
      .filter(Boolean)
      .map((text) => parseInLaw(law, text));
    const names = Object.keys(law.variables).sort();
    expect(freeVariables(equationOf(law)).sort()).toEqual(names);
    expect(freeVariables(equationOf(law), ...limits).sort()).toEqual(names);
    expect(lawsNamed(law.name).exact).toContain(law);
  });

  test("declares its range, or why it has none", () => {
    expect([law.holdsFor, law.unbounded].filter(Boolean)).toHaveLength(1);
  });

  test("gives back each of its variables from the others", () => {
    const point = pointOn(law);
    for (const [name, value] of point) {
      const errors = rootsOf(law, name, point).map((root) => Math.abs(root / value - 1));
      expect(Math.min(...errors), name).toBeLessThan(1e-6);
    }
  });
});
