import { expect, test } from "vitest";
import { readTable } from "../../../src/science/tables.ts";
import { call } from "../../support/call.ts";
import cases from "./scipy.json";

test.each(cases)("$arguments.operation $arguments.alternative is as SciPy has it", async (one) => {
  const { status, values } = await call("am_statistics", one.arguments);
  expect(status).toBe("solved");
  for (const [name, expected] of Object.entries(one.values)) {
    const found = [values[name].value].flat();
    for (const [k, figure] of [expected].flat().entries()) {
      expect(Math.abs(found[k] - figure), name).toBeLessThanOrEqual(1e-8 * Math.abs(figure));
    }
  }
});

test.each([
  "a,b\n1.5,1200\n-2,\n",
  "Trial 7, June\r\n\r\na;b\r\n1,5;1.200\r\n−2;NA\r\n",
  '\ufeff"a","b"\n"1.5","1,200"\n,\n-2,\n',
  "a\tb\n1.5\t1200\n-2\n",
  "| a | b |\n|--:|---|\n| 1.5 | 1200 |\n| -2 | |\n",
  "run,a,b\nfirst,1.5,1200\nsecond,-2,\nTotal,-0.5,1200\n",
])("%j is the same table", (text) => {
  expect(readTable(text).columns).toEqual([
    { name: "a", unit: "", cells: [1.5, -2] },
    { name: "b", unit: "", cells: [1200, undefined] },
  ]);
});

test.each([
  [{ operation: "describe", data: 'a\n"1,200"\n"3,400"\n' }, /thousands or decimals/],
  [{ operation: "describe", data: "a,b\n1,2\n3,four\n" }, /line 3: "four"/],
  [{ operation: "t_test", data: { a: "[1, 2] mm", b: "[1, 2] kg" } }, /different units/],
  [{ operation: "t_test", data: { a: [1, 2, 4] } }, /needs `mean`/],
  [{ operation: "anova", data: { a: [1, 2], b: [3, 5] }, paired: true }, /paired is for t_test/],
  [{ operation: "chi_square", data: { a: [0.2, 0.8], b: [3, 5] } }, /count/],
  [
    {
      operation: "regression",
      data: { y: [1, 2, 4, 4], a: [1, 2, 3, 5], b: [2, 4, 6, 10] },
      model: "y ~ a + b",
    },
    /combination/,
  ],
])("%j fails, and says why", async (args, cause) => {
  expect(await call("am_statistics", args)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(cause),
  });
});

test("a mean to test against is never taken in another unit than the data", async () => {
  const against = (data, mean) => call("am_statistics", { operation: "t_test", data, mean });
  const converted = { x: "[9, 11, 13] mm" };
  expect((await against(converted, 10)).error).toMatch(/with its unit/);
  for (const [data, mean] of [
    [converted, "1 cm"],
    ["x (mm)\n9\n11\n13", "1 cm"],
    ["x,y\nmm,\n9\n11\n13", 10],
    ["```csv\nx\n9 degC\n11 degC\n13 degC\n```", "50 degF"],
    ["9, 11, 13", 10],
  ]) {
    expect((await against(data, mean)).values.statistic.value).toBeCloseTo(Math.sqrt(3) / 2, 9);
  }
});

test("a Poisson quantile is the least count that reaches the chance", async () => {
  // With a mean of 4 the distribution function is 0.9489 at 7, and 0.9786 at 8.
  expect((await call("am_evaluate", { expression: "poisson.ppf(0.95, 4)" })).approximate).toBe("8");
});

test.each([
  ["chi_square", "group,pass,fail,Total\nA,30,10,40\nB,20,20,40", { a: [30, 20], b: [10, 20] }],
  ["anova", "run,A,B\n1,5,7\n2,4,9\n3,6,8", { a: [5, 4, 6], b: [7, 9, 8] }],
  ["t_test", "group,score\n0,5\n1,7\n0,4\n1,10", { a: [5, 4], b: [7, 10] }],
])("%s takes no total, row number or group code for a sample", async (operation, pasted, plain) => {
  const valuesOf = async (data) => (await call("am_statistics", { operation, data })).values;
  expect(await valuesOf(pasted)).toEqual(await valuesOf(plain));
});

test("a pasted column that may number groups is not taken for a sample", async () => {
  const data = "diet,gain\n1,5.2\n1,4.8\n2,7.1\n2,6.6";
  const reply = await call("am_statistics", { operation: "t_test", data });
  expect(reply).toMatchObject({ status: "failed", error: expect.stringMatching(/^diet may be/) });
});

test.each([
  ["np.std([1, 3, 5], ddof=1)", "2"],
  ["np.var([1, 3, 5], ddof=0)", "8/3"],
])("%s is %s", async (expression, expected) => {
  expect((await call("am_evaluate", { expression })).result).toBe(expected);
});
