import { expect, test } from "vitest";
import { call } from "../support/call.ts";

test.each(["x + y = 1\nx - y = 2", "x + y = 1\r\n\r\n-y + x = 2", "x + y\n= 1\nx -\ny = 2"])(
  "each line of %j that is an equation stands alone",
  async (equations) => {
    expect((await call("am_solve_system", { equations })).solutions).toEqual([["3/2", "-1/2"]]);
  },
);

test("constraints may stand one to a line", async () => {
  const problem = { operation: "maximize", objective: "x + y", constraints: "x <= 1\ny <= 2" };
  expect((await call("am_optimize", problem)).exact.objective).toBe("3");
});

test("where one statement is wanted, two lines are not multiplied together", async () => {
  const reply = await call("am_verify_equal", { left: "x = 1\ny = 2", right: "x = 1 and y = 2" });
  expect(reply.equal).not.toBe(false);
});
