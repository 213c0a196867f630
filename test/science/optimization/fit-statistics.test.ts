import { expect, test } from "vitest";
import { call } from "../../support/call.ts";
import { expectNear } from "../near.ts";

const fit = async (model: string, data: unknown) =>
  (await call("am_optimize", { operation: "fit", model, data })).values;

test("a weighted line has the statistics of the normal equations", async () => {
  const values = await fit("T = a + b*t", {
    t: "[-1, 0, 1] min",
    T: "[0, 2, 1] degC",
    sigma: "0.5 degC",
  });
  expectNear([values.a.value], [274.15], 1e-7);
  expectNear([values.b.value], [0.5 / 60], 1e-7);
  expect([values.a.unit, values.b.unit]).toEqual(["K", "K/s"]);
  expectNear(
    [values.chi_square.value, values.df.value, values.r_squared.value],
    [6, 1, 0.25],
    1e-7,
  );
  expectNear(values.covariance.value.flat(), [0.25 / 3, 0, 0, 0.25 / 7200], 1e-7);
});

test("a transformed left side is what is fitted, less rows with a gap", async () => {
  const values = await fit("ln(N) = a + k*t", "t (ms);N\n-1;1\n0;8\n0,5;\n1;4\n");
  expectNear([values.a.value], [(5 * Math.LN2) / 3], 1e-7);
  expectNear([values.k.value], [1000 * Math.LN2], 1e-7);
});

test("a multiplied column in degC has two readings, and one in 1/T has one", async () => {
  const fitted = (model, data) => call("am_optimize", { operation: "fit", model, data });
  const T = "[0, 50, 100] degC";
  const { readings } = await fitted("R = R0 + b*T", { T, R: "[100, 120, 140] ohm" });
  expect(readings.map(({ values }) => values.R0.value)).toEqual([-9.26, 100]);
  const y = [273.15, 323.15, 373.15].map((kelvins) => 1000 / kelvins);
  expect((await fitted("y = b/T", { T, y })).values.b.value).toBe(1000);
});
