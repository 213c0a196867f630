import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const ask = (costs, more = {}) => call("am_assign", { costs, ...more });

it("adds decimal costs exactly", async () => {
  const reply = await ask([
    [0.1, 1],
    [1, 0.2],
  ]);
  expect(reply).toMatchObject({ evidence: "proved", values: { total: { value: 0.3 } } });
});

it("maximises under rules, which it echoes, and names the spare row", async () => {
  const reply = await ask(
    [
      [9, 1],
      [8, 7],
      [2, 6],
    ],
    {
      rows: ["A", "B", "__proto__"],
      maximize: true,
      forbidden: [{ row: "A", column: 1 }],
      allowed: [{ row: 2, columns: [1] }],
    },
  );
  expect(reply.assignment).toEqual([
    { row: "B", column: 1, cost: 8 },
    { row: "__proto__", column: 2, cost: 6 },
  ]);
  expect(reply.unassigned).toEqual({ rows: ["A"] });
  expect(reply.parsed.allowed).toEqual([{ row: "B", columns: [1] }]);
});

it("names the rows, or the columns, that cannot all be placed", async () => {
  const wide = await ask([
    [4, null, null],
    [3, 5, 6],
    [2, null, null],
  ]);
  expect(wide).toMatchObject({ feasible: false, bottleneck: { rows: [1, 3], columns: [1] } });
  const tall = await ask([
    [1, 2],
    [null, null],
    [null, null],
  ]);
  expect(tall).toMatchObject({ evidence: "proved", bottleneck: { rows: [1], columns: [1, 2] } });
});

it.each([
  [[], {}, /at least one/],
  [[[1, 2], [3]], {}, /row 2/],
  [[[1e200]], {}, /null/],
  [[[1]], { rows: ["a", "b"] }, /2 labels/],
  [[[1, 2]], { columns: ["a", "a"] }, /twice/],
  [[[1]], { forbidden: [{ row: 0, column: 1 }] }, /no row 0/],
])("refuses %j with %j", async (costs, more, error) => {
  expect((await ask(costs, more)).error).toMatch(error);
});
