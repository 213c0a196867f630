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
  ["anova", "Year,North,South\n2019,20,25\n2020,22,26\n2021,19,24", ["North", "South"]],
  ["anova", "A,B,Mean\n1,3,2\n4,5,4.5\n2,8,5", ["A", "B"]],
  ["t_test", "pre,post,change\n60,66,6\n72,75,3\n55,64,9", ["pre", "post"]],
  ["t_test", "a,b\n1,4\n2,7\n3,9", ["a", "b"]],
  ["t_test", "Group A: 5.1, 4.9, 5.3\nGroup B: 6.1, 5.9", ["Group A", "Group B"]],
  ["correlation", "id,height,weight\n1,160,55\n2,170,68\n3,180,74", ["height", "weight"]],
])("%s of %j takes the columns %j", async (operation, data, names) => {
  const { parsed } = await call("am_statistics", { operation, data });
  expect(parsed.data.map((column) => column.split(":")[0])).toEqual(names);
});

test.each([
  ["patient,control\n11,9\n14,8\n17,10\n19,7", /patient may be a sample or number the rows/],
  ["kiln,yield\n1,9\n2,8\n3,10", /kiln may be a sample or number the rows/],
  ["group,t1,t2\nA,5.1,4.9\nB,6.1,5.9", /may be the columns, or the rows of group/],
  ["name,mean,sd\nA,5.1,1.2\nB,6.1,1.1", /table of summaries/],
  ["x\n<0.5\n3\n4", /not a table/],
])("a t-test of %j is refused, with the doubt", async (data, doubt) => {
  expect((await call("am_statistics", { operation: "t_test", data })).error).toMatch(doubt);
});

test("a currency sign is no part of a figure", async () => {
  expect((await described("price\n$1,200.50\n-$0.50")).values.mean.value).toBe(600);
});

test.each([
  // 49/25 + 49/25
  [{ observed: [18, 32, 50], expected: [25, 25, 50] }, 3.92],
  ["colour,observed,expected\nred,18,0.25\nblue,32,0.25\ngreen,50,0.5", 3.92],
  // 2 * 25/15 + 2 * 25/85
  ["variant,visitors,sales\nA,100,10\nB,100,20", 200 / 51],
])("χ² of %j is %d", async (data, statistic) => {
  const { values } = await call("am_statistics", { operation: "chi_square", data });
  expect(values.statistic.value).toBeCloseTo(statistic, 9);
});

test("rounding is not taken for variation", async () => {
  const data = { a: [1.1, 2.2, 3.3, 4.7], b: [1, 2.1, 3.2, 4.6] };
  const of = (operation, more) => call("am_statistics", { operation, data, ...more });
  expect((await of("t_test", { paired: true })).note).toMatch(/do not vary/);
  expect((await of("correlation")).values.p_value.value).toBe(0);
  expect((await of("correlation", { alternative: "less" })).values.p_value.value).toBe(1);
  expect((await of("regression", { model: "a ~ b" })).values.standard_errors.value).toEqual([0, 0]);
});

test("expected counts are no column of a contingency table", async () => {
  const data = { face: [1, 2, 3], observed: [10, 20, 30], expected: [20, 20, 20] };
  const reply = await call("am_statistics", { operation: "chi_square", data });
  expect(reply.error).toMatch(/one column of observed counts/);
});
