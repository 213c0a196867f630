// Each is run at several tolerances on both sides, so that times can be compared at equal error.

const MU = 0.012277471;
const ARENSTORF_PERIOD = "17.0652165601579625588917206249";
const ARENSTORF_SPEED = "-2.00158510637908252240537862224";

export const EQUATIONS = [
  {
    name: "Arenstorf orbit (DOP853)",
    args: {
      equations: [
        "x'' = x + 2*y' - (1 - mu)*(x + mu)/((x + mu)^2 + y^2)^(3/2) - mu*(x - 1 + mu)/((x - 1 + mu)^2 + y^2)^(3/2)",
        "y'' = y - 2*x' - (1 - mu)*y/((x + mu)^2 + y^2)^(3/2) - mu*y/((x - 1 + mu)^2 + y^2)^(3/2)",
      ],
      parameters: { mu: String(MU) },
      conditions: ["x(0) = 0.994", "y(0) = 0", "x'(0) = 0", `y'(0) = ${ARENSTORF_SPEED}`],
      at: [ARENSTORF_PERIOD],
    },
    setup: `
def rates(t, s, mu=${MU}):
    x, y, u, v = s
    near, far = ((x + mu)**2 + y*y)**1.5, ((x - 1 + mu)**2 + y*y)**1.5
    return [u, v, x + 2*v - (1 - mu)*(x + mu)/near - mu*(x - 1 + mu)/far, y - 2*u - (1 - mu)*y/near - mu*y/far]`,
    codeAt: (tolerance) =>
      `solve_ivp(rates, [0, ${ARENSTORF_PERIOD}], [0.994, 0, 0, ${ARENSTORF_SPEED}], "DOP853", rtol=${tolerance}, atol=${tolerance}).y[:2, -1]`,
    unknowns: ["x", "y"],
    // The orbit is periodic.
    truth: () => [0.994, 0],
  },
  {
    name: "Robertson kinetics (Radau)",
    args: {
      equations: [
        "a' = -0.04*a + 10000*b*c",
        "b' = 0.04*a - 10000*b*c - 30000000*b^2",
        "c' = 30000000*b^2",
      ],
      conditions: ["a(0) = 1", "b(0) = 0", "c(0) = 0"],
      at: ["100000"],
    },
    setup: `
def rates(t, s):
    a, b, c = s
    return [-0.04*a + 1e4*b*c, 0.04*a - 1e4*b*c - 3e7*b*b, 3e7*b*b]`,
    codeAt: (tolerance) =>
      `solve_ivp(rates, [0, 1e5], [1, 0, 0], "Radau", rtol=${tolerance}, atol=${tolerance}*1e-6).y[:, -1]`,
    unknowns: ["a", "b", "c"],
    truth: (tightest) => tightest,
  },
];
