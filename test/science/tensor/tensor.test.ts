import { describe, expect, test } from "vitest";
import { checkContraction } from "../../../src/science/tensor/contract.ts";
import { checkNorm } from "../../../src/science/tensor/geodesic.ts";
import { call } from "../../support/call.ts";
import { areEqual, treesOf } from "../../support/matrices.ts";

const tensor = (operation, metric, more = {}) => call("am_tensor", { operation, metric, ...more });

test.each([
  ["kretschmann", "Schwarzschild", "48*M^2/r^6"],
  ["kretschmann", "Reissner–Nordström", "8*(6*M^2*r^2 - 12*M*Q^2*r + 7*Q^4)/r^8"],
  ["ricci_scalar", "de Sitter", "12/L^2"],
  ["ricci_scalar", "anti-de Sitter space", "-12/L^2"],
  ["ricci_scalar", "Schwarzschild-de Sitter", "4*Lambda"],
  ["ricci_scalar", "FLRW", "6*(a*a_tt + a_t^2 + k)/a^2"],
  ["ricci_scalar", "ds^2 = -dt^2 + a^2(t)(dx^2 + dy^2 + dz^2)", "6*(a*a_tt + a_t^2)/a^2"],
  [
    "ricci_scalar",
    String.raw`-\mathrm{d}t^2 + a^2(t)\left[\frac{\mathrm{d}r^2}{1-kr^2} + r^2\mathrm{d}\Omega^2\right]`,
    "6*(a*a_tt + a_t^2 + k)/a^2",
  ],
  ["ricci_scalar", "dx^2 + f'(x)^2*dy^2", "-2*f_xxx/f_x"],
  ["ricci_scalar", "-dt^2 + dx^2 + f(t - x)^2*dy^2", "0"],
  ["ricci_scalar", "2-sphere", "2/a^2"],
  ["ricci_scalar", "a^2*(-(dt + exp(x)*dy)^2 + dx^2 + exp(2x)*dy^2/2 + dz^2)", "-1/a^2"],
  ["ricci_scalar", "hyperbolic plane", "-2"],
  ["ricci_scalar", "ds² = dθ² + sin²θ dφ²", "2"],
  ["ricci_scalar", "ds^2 = d\\theta^2 + \\sin^2\\theta\\, d\\phi^2", "2"],
  ["ricci_scalar", "exp(2*f(x, y))*(dx^2 + dy^2)", "-2*exp(-2*f)*(f_xx + f_yy)"],
  ["ricci_scalar", "-cosh(rho)^2*dt^2 + drho^2 + sinh(rho)^2*dphi^2", "-6"],
])("%s of %s", async (operation, metric, expected) => {
  const reply = await tensor(operation, metric);
  expect(reply).toMatchObject({ status: "solved", evidence: "proved" });
  expect(await areEqual(reply.result, expected)).toBe(true);
});

test.each([
  ["ricci", "Kerr"],
  ["riemann", "Minkowski"],
  ["riemann", "spherical"],
  ["riemann", "cylindrical"],
  ["einstein", "-(1 - 2M/r) dv^2 + 2dvdr + r^2 dOmega^2", ["v", "r", "theta", "phi"]],
  ["einstein", "-(1 - 2M/r) dv^2 + 2dvdr + r^2 dOmega^2"],
  ["ricci", "(x^2 - y^2)*du^2 + 2*du*dv + dx^2 + delta*dy^2/delta"],
  ["ricci", "-dt^2 + t^(4/3)*(dx^2 + dy^2) + t^(-2/3)*dz^2"],
])("%s of %s vanishes", async (operation, metric, coordinates) => {
  const { components, checks } = await tensor(operation, metric, { coordinates });
  expect(components).toEqual({});
  expect(checks.map(({ verdict }) => verdict)).toEqual(["pass", "pass", "pass"]);
});

test("components read as in a textbook", async () => {
  expect((await tensor("christoffel", "Schwarzschild")).components).toMatchObject({
    "r,t,t": "M*(r - 2*M)/r^3",
    "theta,phi,phi": "-sin(theta)*cos(theta)",
    "phi,theta,phi": "cot(theta)",
  });
  expect((await tensor("riemann", "unit sphere")).components["theta,phi,theta,phi"]).toBe(
    "sin(theta)^2",
  );
  expect(
    (await tensor("christoffel", "polar", { coordinates: ["rho", "phi"] })).components[
      "rho,phi,phi"
    ],
  ).toBe("-rho");
});

test("at is substituted, where the result has a value", async () => {
  const horizon = { at: { r: 2, M: 1 } };
  expect(await tensor("kretschmann", "Schwarzschild", horizon)).toMatchObject({
    result: "3/4",
    values: { kretschmann: { value: 0.75 } },
  });
  expect((await tensor("christoffel", "Schwarzschild", horizon)).error).toMatch(/singular point/);
});

describe("geodesics", () => {
  const falling = {
    at: { M: 1 },
    start: { position: [0, 10, "pi/2", 0], velocity: ["sqrt(5)/2", 0, 0, 0] },
  };

  test("in the plane they are straight", async () => {
    const { equations, values } = await tensor("geodesic", "polar", {
      start: { position: [1, 0], velocity: [0, 1] },
      until: 1,
    });
    expect(equations).toEqual(["r'' = r*theta'^2", "theta'' = -2*r'*theta'/r"]);
    expect(values.position.value[0]).toBeCloseTo(Math.SQRT2, 9);
    expect(values.position.value[1]).toBeCloseTo(Math.PI / 4, 9);
  });

  test("a fall from rest takes the proper time of the cycloid", async () => {
    const { values } = await tensor("geodesic", "Schwarzschild", { ...falling, until: "r = 5" });
    expect(values.parameter.value).toBeCloseTo(Math.sqrt(1000 / 8) * (Math.PI / 2 + 1), 7);
    expect(values.norm.value).toBe(-1);
  });

  test("one that meets the horizon is declined there", async () => {
    expect(await tensor("geodesic", "Schwarzschild", { ...falling, until: 100 })).toMatchObject({
      status: "declined",
      note: expect.stringMatching(/r = 2,/),
    });
  });

  test("a drifting norm fails its check", () => {
    expect(checkNorm([-4, 3], [-9, 8]).verdict).toBe("pass");
    expect(checkNorm([-4, 3], [-9, 8.001]).verdict).toBe("fail");
  });
});

describe("contraction", () => {
  const matrix = [
    [1, 2],
    [3, "x"],
  ];

  test.each([
    [
      "ij,jk->ik",
      [
        matrix,
        [
          [0, 1],
          [1, 0],
        ],
      ],
      [
        ["2", "1"],
        ["x", "3"],
      ],
    ],
    ["ii", [matrix], "x + 1"],
    [
      "ji",
      [matrix],
      [
        ["1", "3"],
        ["2", "x"],
      ],
    ],
    ["i,ij,j->", [[1, 1], matrix, [1, -1]], "2 - x"],
    [
      "ijk,k->ji",
      [
        [matrix, matrix],
        [1, 0],
      ],
      [
        ["1", "1"],
        ["3", "3"],
      ],
    ],
  ])("%s", async (indices, tensors, result) => {
    expect((await call("am_tensor", { operation: "contract", indices, tensors })).result).toEqual(
      result,
    );
  });

  test("a wrong entry fails its check", () => {
    const [entries, right, wrong] = treesOf("1, 2; 5; 6");
    const square = {
      operands: [1, 2].map(() => ({ letters: ["i"], entries })),
      sizes: new Map([["i", 2]]),
      output: [],
    };
    expect([right, wrong].map((result) => checkContraction(square, result).verdict)).toEqual([
      "pass",
      "fail",
    ]);
  });
});

test.each([
  [
    {
      operation: "ricci",
      metric: [
        [1, "x"],
        ["x", "x^2"],
      ],
      coordinates: ["x", "y"],
    },
    /singular/,
  ],
  [
    {
      operation: "ricci",
      metric: [
        [1, "x"],
        [0, 1],
      ],
      coordinates: ["x", "y"],
    },
    /symmetric/,
  ],
  [{ operation: "ricci", metric: [[1]] }, /coordinates/],
  [{ operation: "ricci", metric: "dx^2 + dy", coordinates: ["x", "y"] }, /two of dx, dy/],
  [{ operation: "ricci", metric: "Swarzschild" }, /Schwarzschild/],
  [{ operation: "ricci", metric: "Kerr", at: { m: 1 } }, /has only/],
  [{ operation: "ricci" }, /it takes metric/],
  [{ operation: "geodesic", metric: "sphere", start: { position: [1, 0] }, until: 1 }, /velocity/],
  [{ operation: "contract", indices: "i,i", tensors: [[1, 2], [1]] }, /runs to 2/],
  [{ operation: "contract", indices: "ij", tensors: [[[1, 2], [1]]] }, /ragged/],
])("%j fails with its cause", async (args, cause) => {
  expect((await call("am_tensor", args)).error).toMatch(cause);
});

test("a metric with a kink has its curvature only off it", async () => {
  const brane = (at) =>
    tensor("ricci_scalar", "exp(-2*abs(y))*(-dt^2 + dx^2 + dz^2 + dw^2) + dy^2", { at });
  expect((await brane()).conditions).toEqual(["y != 0"]);
  expect((await brane({ y: 1 })).result).toBe("-20");
  expect((await brane({ y: 0 })).status).toBe("declined");
  const cusp = await tensor("ricci_scalar", "(1 + sqrt(y^2))^2*dx^2 + dy^2", { at: { y: 0 } });
  expect(cusp.status).toBe("declined");
});

test("a value at a singular point is only a limit", async () => {
  const cone = (r) => tensor("ricci_scalar", "dr^2 + r^2*dtheta^2/4", { at: { r } });
  expect([(await cone(0)).is_limit, (await cone(1)).is_limit]).toEqual([true, undefined]);
});
