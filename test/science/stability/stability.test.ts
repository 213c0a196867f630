import { describe, expect, test } from "vitest";
import { polesOf } from "../../../src/procedures/stability/poles.ts";
import { loopIn, polynomialIn } from "../../../src/procedures/stability/transfer.ts";
import { judge } from "../../../src/procedures/stability/verdict.ts";
import { checkByWinding } from "../../../src/science/stability/delay.ts";
import { checkRange } from "../../../src/science/stability/findings.ts";
import { checkMargins, delayedMargins } from "../../../src/science/stability/margins.ts";
import { checkPoles } from "../../../src/science/stability/poles.ts";
import { FrequencyResponse } from "../../../src/science/stability/response.ts";
import { call } from "../../support/call.ts";
import { rowsOf, square, treeOf } from "../../support/matrices.ts";

const stability = (args) => call("am_stability", args);
const LORENZ = {
  system: ["10*(y - x)", "x*(r - z) - y", "x*y - 8*z/3"],
  variables: ["x", "y", "z"],
};

test.each([
  ["0, 0; 0, 0", false, "marginal"],
  ["0, 1; 0, 0", false, "unstable"],
  ["0, 1, 0, 0; -1, 0, 0, 0; 0, 0, 0, 1; 0, 0, -1, 0", false, "marginal"],
  ["0, 1, 1, 0; -1, 0, 0, 1; 0, 0, 0, 1; 0, 0, -1, 0", false, "unstable"],
  ["0, 0, 0, 0; 0, 0, 0, 0; 0, 0, -1, 1; 0, 0, 0, -1", false, "marginal"],
  ["cos(1), -sin(1); sin(1), cos(1)", true, "marginal"],
  ["-1, 0; 0, -1", true, "marginal"],
  ["-1, 1; 0, -1", true, "unstable"],
])("the matrix %s (discrete: %s) is %s", async (matrix, discrete, verdict) => {
  expect(await stability({ matrix: rowsOf(matrix), discrete })).toMatchObject({
    verdict,
    evidence: "proved",
  });
});

test("a large matrix is judged in floating point only when it is far from the boundary", async () => {
  const chain = (end) =>
    square(22, (i, j) => (i === j ? (i % 21 === 0 ? end : -2) : Number(Math.abs(i - j) === 1)));
  expect(await stability({ matrix: chain(-2) })).toMatchObject({
    verdict: "stable",
    evidence: "tested",
  });
  expect(await stability({ matrix: chain(-1) })).toMatchObject({
    verdict: "marginal",
    evidence: "proved",
  });
});

test.each([
  [{ loop: "K/(s*(s + 2)*(s + 5))" }, "0 < K < 70"],
  [{ polynomial: "s^4 + 3s^3 + 3s^2 + 2s + K" }, "0 < K < 14/9"],
  [{ polynomial: "s^2 - s + K" }, "false"],
  [{ polynomial: "z^2 - z + K", discrete: true }, "0 < K < 1"],
  [
    { system: ["r*x*(1 - x)"], variables: ["x"], at: { x: "1 - 1/r" }, discrete: true },
    "1 < r < 3",
  ],
  [
    { ...LORENZ, at: { x: "sqrt(8*(r - 1)/3)", y: "sqrt(8*(r - 1)/3)", z: "r - 1" } },
    "1 < r < 470/19",
  ],
])("%j is stable when %s", async (args, range) => {
  expect(await stability(args)).toMatchObject({ status: "solved", stable_when: range });
});

describe("nonlinear systems", () => {
  const atZero = (side) => stability({ system: [side], variables: ["x"], at: { x: 0 } });

  test("a linearisation that cannot tell is declined", async () => {
    expect(await atZero("x^3")).toMatchObject({ status: "declined", linear_verdict: "marginal" });
    const nilpotent = await stability({
      system: ["y", "-x^3 - y^3"],
      variables: ["x", "y"],
      at: { x: 0, y: 0 },
    });
    expect(nilpotent.status).toBe("declined");
    expect(nilpotent.verdict).toBeUndefined();
  });

  test("a kink is not linearised, unless it is of higher order", async () => {
    expect((await atZero("-x + 2*abs(x)")).status).toBe("declined");
    expect((await atZero("-x + sign(x)")).status).toBe("declined");
    expect((await atZero("-x + x*abs(x)")).verdict).toBe("stable");
  });

  test("the point must be an equilibrium, of a system that does not change with time", async () => {
    expect((await atZero("1 - x")).error).toMatch(/not an equilibrium/);
    expect((await atZero("-t*x")).status).toBe("declined");
  });
});

describe("loops", () => {
  test("margins", async () => {
    // (1 + iω)³ is −8 at ω = √3, and has size 2√2 at ω = 1, where its angle is 135 degrees.
    const { values } = await stability({ loop: "2*sqrt(2)/(s + 1)^3" });
    expect(values.gain_margin.value).toBeCloseTo(2 * Math.SQRT2, 9);
    expect(values.gain_margin_frequency.value).toBeCloseTo(Math.sqrt(3), 9);
    expect(values.phase_margin.value).toBeCloseTo(Math.PI / 4, 9);
    expect(
      (await stability({ loop: "1/(z - 0.5)", discrete: true })).values.gain_margin.value,
    ).toBe(1.5);
  });

  test("an integrator with a delay of 1 is stable below the gain π/2", async () => {
    const reply = await stability({ loop: "1.57*exp(-s)/s" });
    expect(reply).toMatchObject({ status: "solved", verdict: "stable" });
    expect(reply.values.gain_margin.value).toBeCloseTo(Math.PI / 2 / 1.57, 9);
    expect(await stability({ loop: "1.58*exp(-s)/s" })).toMatchObject({
      status: "solved",
      verdict: "unstable",
    });
  });

  test("a cancelled unstable pole still counts", async () => {
    expect((await stability({ loop: "(s - 1)/((s - 1)*(s + 2))" })).verdict).toBe("unstable");
  });

  test.each([{ loop: "10/(s*(s + 1)*(s + 5))" }, { polynomial: "s^2 + s + 1" }])(
    "%j is drawn",
    async (args) => {
      expect((await stability({ ...args, plot: true })).picture.subarray(1, 4).toString()).toBe(
        "PNG",
      );
    },
  );
});

describe("a corrupted result fails its check", () => {
  const systemOf = (text) => ({ coefficients: polynomialIn(treeOf(text), "s"), discrete: false });

  test("poles", () => {
    const { poles } = polesOf(systemOf("s^2 - 1")).claim;
    expect(checkPoles(poles, judge(systemOf("s^2 - 1")).claim).verdict).toBe("pass");
    expect(checkPoles(poles, { inside: 2, boundary: 0, outside: 0 }).verdict).toBe("fail");
  });

  test("range", () => {
    const system = systemOf("s^3 + 7*s^2 + 10*s + K");
    expect(checkRange({ of: system, when: treeOf("0 < K < 70"), edges: [0, 70] }, []).verdict).toBe(
      "pass",
    );
    expect(checkRange({ of: system, when: treeOf("0 < K < 71"), edges: [0, 71] }, []).verdict).toBe(
      "fail",
    );
  });

  test("margins and winding", () => {
    const loop = treeOf("exp(-s)/s");
    const response = new FrequencyResponse(loopIn(loop, "s"), false);
    const { gain, phase } = delayedMargins(response);
    const corrupted = {
      gain: { ...gain, size: gain.size * 1.001 },
      phase: { ...phase, size: -phase.size },
    };
    expect(checkMargins(corrupted, loop, "s").map(({ verdict }) => verdict)).toEqual([
      "fail",
      "fail",
    ]);
    expect([0, 2].map((count) => checkByWinding(response, count).verdict)).toEqual([
      "pass",
      "fail",
    ]);
  });
});

test.each([
  [{}, /exactly one/],
  [{ polynomial: "s + 1", loop: "1/s" }, /exactly one/],
  [{ polynomial: "sin(s) + 1" }, /not a polynomial/],
  [{ polynomial: "z - 0.5" }, /discrete/],
  [{ loop: "(1 - s)/(1 + s)" }, /well posed/],
  [{ ...LORENZ, at: { x: 0 } }, /also give y, z/],
])("%j fails with its cause", async (args, cause) => {
  expect((await stability(args)).error).toMatch(cause);
});

describe("a nonlinear system with a parameter", () => {
  const atRoot = (side) => stability({ system: [side], variables: ["x"], at: { x: "sqrt(r)" } });

  test("is stable only where its equilibrium exists", async () => {
    expect((await atRoot("-r*x + x^3")).stable_when).toBe("false");
    expect((await atRoot("r*x - x^3")).stable_when).toBe("r > 0");
  });

  test("is not judged where its poles lie on the boundary", async () => {
    const cubic = await stability({ system: ["-r*x - x^3"], variables: ["x"] });
    expect(cubic).toMatchObject({ stable_when: "r > 0", conditions: ["r != 0"] });
    expect((await stability({ system: ["y", "-k*x - y^3"], variables: ["x", "y"] })).status).toBe(
      "declined",
    );
    expect(
      (await stability({ system: ["y", "exp(k)*x - y^3"], variables: ["x", "y"] })).stable_when,
    ).toBe("false");
  });
});

test("a saturation is linearised away from its corner, and not at it", async () => {
  expect((await stability({ system: ["-min(x, 1)"] })).verdict).toBe("stable");
  expect((await stability({ system: ["-min(x, 0)"] })).status).toBe("declined");
});

test.each([
  ["(s - 1)/((s - 1)*(1 + 2/s))", "unstable"],
  ["1 + (s - 1)/((s - 1)*(s + 2))", "unstable"],
  ["(1/(s - 1))/(1 + 3/(s - 1))", "stable"],
  ["(1 + 2/s + 1/s^2)/(s + 1)", "stable"],
])("the nested loop %s is %s", async (loop, verdict) => {
  expect((await stability({ loop })).verdict).toBe(verdict);
});

test.each([
  ["(1 - s)/(2*(1 + s))", 2, undefined],
  ["(s + 1)*exp(-s)/(2*(s + 2))", 2, undefined],
  ["4/s^2", 1, 2],
])("the gain margin of %s is %d, at %s", async (loop, margin, frequency) => {
  const { status, values } = await stability({ loop });
  expect([status, values.gain_margin.value, values.gain_margin_frequency?.value]).toEqual([
    "solved",
    margin,
    frequency,
  ]);
});

// By SciPy's brentq on each of the sign changes among four million frequencies.
test.each([
  ["0.05*exp(-100*s)/((s/100)^2 + s/500 + 1)", 3.97995616375],
  ["0.1*exp(-0.47*s)*(s^2 + 0.002*s + 1.0015)/(s*(s + 1)*(s^2 + 0.002*s + 1))", 9.8112811888],
  ["0.1*exp(-s)/((s + 1)*(s^2 + 1))", 1160.18690412],
])("of all the crossings of %s, the nearest is found", async (loop, margin) => {
  expect((await stability({ loop })).values.gain_margin.value / margin).toBeCloseTo(1, 9);
});

test.each([
  ["s/(s - 1)", "unstable"],
  ["G(s) = 1/(s^2 + s + 2)", "stable"],
  ["H(z) = 1 + 2*z^-1", "stable"],
  ["z/(z + 2)", "unstable"],
])("the transfer function %s, given as system, is %s", async (system, verdict) => {
  expect((await stability({ system })).verdict).toBe(verdict);
});
