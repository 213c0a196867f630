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
