import { expect, test } from "vitest";
import { call } from "../../support/call.ts";

const described = (data) => call("am_statistics", { operation: "describe", data });

test.for([[1, 2, 6], "1,2,6", "[1,2,6]", "1, 2, 6"])("%j is a column", async (data) => {
  const { values } = await described(data);
  expect([values.n.value, values.mean.value]).toEqual([3, 3]);
});

test.each([
  [{ x: [1, "two"] }, /data.x\[2\]: expected number/],
  [[[1], [2]], /data: expected record or string/],
  ["1,200,300", /not a table/],
])("%j is refused, with the cause", async (data, cause) => {
  expect((await described(data)).error).toMatch(cause);
});

test.each([
  ["a summary under the data", "item,x\na,1\nb,2\nc,6\nAverage,3.0\nSD,2.6\nMax,6"],
  ["a category named like a summary", "rating,x\nGood,1\nAverage,2\nPoor,6"],
  ["one that comes last", "rating,x\nGood,1\nPoor,2\nAverage,6"],
  ["a long name that starts like one", "surgery,x\nPartial,1\nNone,2\nTotal hip,6"],
  ["a state named SD", "state,x\nND,1\nNE,2\nSD,6"],
])("%s is told from a row of data", async (_what, data) => {
  const { values } = await described(data);
  expect([values.n.value, values.mean.value]).toEqual([3, 3]);
});

test.each([
  ["chi_square", "group,yes,no\nA,20,30\nB,35,15", ["yes", "no"]],
  ["fisher_exact", "no,yes\n1,5\n2,3", ["no", "yes"]],
  ["t_test", "patient,control\n14,9\n11,8\n17,10", ["patient", "control"]],
  ["t_test", "patient,before,after\n1,14,9\n2,11,8\n3,17,10", ["before", "after"]],
])("%s of %j takes the columns %j", async (operation, data, names) => {
  const { parsed } = await call("am_statistics", { operation, data });
  expect(parsed.data.map((column) => column.split(":")[0])).toEqual(names);
});

test("a rising column that may number the rows is asked about", async () => {
  const data = "patient,control\n11,9\n14,8\n17,10";
  const { error } = await call("am_statistics", { operation: "t_test", data });
  expect(error).toMatch(/patient may be a sample or the numbers of the rows/);
});
