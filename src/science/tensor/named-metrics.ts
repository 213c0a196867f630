// Metrics that go by a name, with G = c = 1 and the signature −+++.

export interface NamedMetric {
  readonly names: readonly [string, ...string[]];
  readonly coordinates: readonly string[];
  readonly element: string;
}

const SPHERICAL = ["t", "r", "theta", "phi"];
const SPHERE = "(dtheta^2 + sin(theta)^2*dphi^2)";
const SIGMA = "(r^2 + a^2*cos(theta)^2)";

const staticMetric = (names: NamedMetric["names"], lapse: string): NamedMetric => ({
  names,
  coordinates: SPHERICAL,
  element: `-(${lapse})*dt^2 + dr^2/(${lapse}) + r^2*${SPHERE}`,
});

/** In Boyer and Lindquist's coordinates. */
const rotatingMetric = (names: NamedMetric["names"], delta: string): NamedMetric => ({
  names,
  coordinates: SPHERICAL,
  element:
    `-(${delta})/${SIGMA}*(dt - a*sin(theta)^2*dphi)^2 + ${SIGMA}/(${delta})*dr^2 + ${SIGMA}*dtheta^2` +
    ` + sin(theta)^2/${SIGMA}*((r^2 + a^2)*dphi - a*dt)^2`,
});

export const NAMED_METRICS: readonly NamedMetric[] = [
  {
    names: ["Minkowski"],
    coordinates: ["t", "x", "y", "z"],
    element: "-dt^2 + dx^2 + dy^2 + dz^2",
  },
  staticMetric(["Schwarzschild"], "1 - 2*M/r"),
  staticMetric(["Reissner-Nordstrom", "Reissner-Nordstroem"], "1 - 2*M/r + Q^2/r^2"),
  rotatingMetric(["Kerr"], "r^2 - 2*M*r + a^2"),
  rotatingMetric(["Kerr-Newman"], "r^2 - 2*M*r + a^2 + Q^2"),
  staticMetric(["de Sitter", "dS"], "1 - r^2/L^2"),
  staticMetric(["anti-de Sitter", "AdS"], "1 + r^2/L^2"),
  staticMetric(["Schwarzschild-de Sitter", "Kottler"], "1 - 2*M/r - Lambda*r^2/3"),
  {
    names: [
      "FLRW",
      "FRW",
      "Friedmann",
      "Robertson-Walker",
      "Friedmann-Robertson-Walker",
      "Friedmann-Lemaitre-Robertson-Walker",
    ],
    coordinates: SPHERICAL,
    element: `-dt^2 + a(t)^2*(dr^2/(1 - k*r^2) + r^2*${SPHERE})`,
  },
  {
    names: ["2-sphere", "sphere", "two-sphere", "S2"],
    coordinates: ["theta", "phi"],
    element: `a^2*${SPHERE}`,
  },
  { names: ["unit sphere", "unit 2-sphere"], coordinates: ["theta", "phi"], element: SPHERE },
  {
    names: ["hyperbolic plane", "Poincare half-plane"],
    coordinates: ["x", "y"],
    element: "(dx^2 + dy^2)/y^2",
  },
  {
    names: ["Euclidean", "Cartesian"],
    coordinates: ["x", "y", "z"],
    element: "dx^2 + dy^2 + dz^2",
  },
  { names: ["polar"], coordinates: ["r", "theta"], element: "dr^2 + r^2*dtheta^2" },
  { names: ["cylindrical"], coordinates: ["r", "phi", "z"], element: "dr^2 + r^2*dphi^2 + dz^2" },
  { names: ["spherical"], coordinates: ["r", "theta", "phi"], element: `dr^2 + r^2*${SPHERE}` },
];

function plainly(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\b(?:the|metric|spacetime|space|coordinates)\b|[\s_\p{Pd}\p{M}]/gu, "");
}

export function metricNamed(text: string): NamedMetric | undefined {
  const wanted = plainly(text);
  return NAMED_METRICS.find(({ names }) => names.some((name) => plainly(name) === wanted));
}
