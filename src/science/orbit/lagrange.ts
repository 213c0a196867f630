// The equilibria of the circular restricted three-body problem. Lengths are in units of the
// separation and rates in units of the mean motion; the bodies sit at x = −μ and x = 1 − μ.
import { InputError } from "../../base/errors.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import { BODY_SOURCES, parentOf } from "../knowledge/bodies.ts";
import { type Check, checkWithin } from "../report.ts";
import { readable } from "../units/express.ts";
import { bodyNamed, type Inputs } from "./inputs.ts";
import { figure, type Outcome, vectorFigure } from "./outcome.ts";
import { marker, orbitChart } from "./pictures.ts";
import { combination, minus, norm, scaled, type Vector } from "./vector.ts";

/** Small motions in the plane go as exp(λt), where λ⁴ + bλ² + c = 0. */
interface Quartic {
  readonly b: number;
  readonly c: number;
}

const POINTS = [1, 2, 3, 4, 5];
const LEAST_RATIO = 1e-15;

function positionOf(point: number, mu: number): Vector {
  if (point > 3) return [1 / 2 - mu, ((point === 4 ? 1 : -1) * Math.sqrt(3)) / 2, 0];

  const pull = (mass: number, offset: number) => (mass * Math.sign(offset)) / offset ** 2;
  const force = (x: number) => x - pull(1 - mu, x + mu) - pull(mu, x - 1 + mu);
  const gap = Math.cbrt(mu) / 10;
  const [from, to] =
    point === 1 ? [gap - mu, 1 - mu - gap] : point === 2 ? [1 - mu + gap, 2] : [-2, -1 / 2 - mu];
  return [brentRoot(force, from, to) ?? Number.NaN, 0, 0];
}

function quarticAt(point: number, mu: number, [x]: Vector): Quartic {
  if (point > 3) return { b: 1, c: (27 / 4) * mu * (1 - mu) };

  // The tidal strength less 1, which the balance of forces lets one write with no cancellation.
  const excess = (mu * (Math.abs(x - 1 + mu) ** -3 - 1)) / (x + mu);
  return { b: 1 - excess, c: -excess * (3 + 2 * excess) };
}

function eigenvaluesOf({ b, c }: Quartic): string[] {
  const text = (x: number) => String(roundToDigits(x, 7));
  const discriminant = b * b - 4 * c;
  if (discriminant < 0) {
    const [re, im] = [-b, b].map((shift) => text(Math.sqrt(2 * Math.sqrt(c) + shift) / 2));
    return [`${re} + ${im}*i`, `${re} - ${im}*i`, `-${re} + ${im}*i`, `-${re} - ${im}*i`];
  }

  const larger = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  return [larger, c / larger]
    .sort((first, second) => second - first)
    .map((square) => (square < 0 ? `${text(Math.sqrt(-square))}*i` : text(Math.sqrt(square))))
    .flatMap((root) => [root, `-${root}`]);
}

/** Both pulls and the centrifugal force. */
function accelerationAt(r: Vector, mu: number): Vector {
  const [first, second] = [minus(r, [-mu, 0, 0]), minus(r, [1 - mu, 0, 0])];
  return minus(r, combination((1 - mu) / norm(first) ** 3, first, mu / norm(second) ** 3, second));
}

export function checkEquilibrium(r: Vector, mu: number, { b, c }: Quartic): Check[] {
  const step = 1e-4 * norm(minus(r, [1 - mu, 0, 0]));
  const slope = (direction: Vector) => {
    const [ahead, behind] = [
      combination(1, r, step, direction),
      combination(1, r, -step, direction),
    ];
    return scaled(1 / (2 * step), minus(accelerationAt(ahead, mu), accelerationAt(behind, mu)));
  };
  const [[xx, xy], [, yy]] = [slope([1, 0, 0]), slope([0, 1, 0])];
  const error =
    Math.max(Math.abs(4 - xx - yy - b), Math.abs(xx * yy - xy * xy - c)) / (1 + Math.abs(c));

  return [
    checkWithin(
      "equilibrium",
      "net acceleration in the rotating frame",
      norm(accelerationAt(r, mu)),
      1e-12,
    ),
    checkWithin("linearisation", "difference from the field's numerical derivatives", error, 1e-5),
  ];
}

function readSystem(inputs: Inputs) {
  if (inputs.oneOf("mass_ratio", "secondary") === "mass_ratio") {
    const mu = inputs.positive("mass_ratio");
    if (mu < LEAST_RATIO || mu > 1 / 2)
      throw new InputError(`mass_ratio is m2/(m1 + m2), from ${LEAST_RATIO} to 0.5`);
    return {
      mu,
      distance: inputs.positive("distance"),
      names: ["the primary", "the secondary"] as const,
    };
  }

  const [primary, secondary] = [
    bodyNamed(inputs.word("primary")),
    bodyNamed(inputs.word("secondary")),
  ];
  if (parentOf(secondary) !== primary)
    throw new InputError(`${secondary.name} does not orbit ${primary.name}`);

  const distance = inputs.positive("distance", secondary.orbit?.axis);
  inputs.assumptions.push(
    `the masses of ${primary.name} and ${secondary.name} alone (${BODY_SOURCES.mu})`,
    ...(inputs.has("distance")
      ? []
      : [`a separation of ${readable(distance, "m", 7)} (${BODY_SOURCES.orbit})`]),
  );
  return {
    mu: secondary.mu / (primary.mu + secondary.mu),
    distance,
    names: [primary.name, secondary.name] as const,
  };
}

export function lagrange(inputs: Inputs): Outcome {
  const point = Number(/^L?_?([1-5])$/i.exec(inputs.word("point"))?.[1]);
  if (!point) throw new InputError("point is one of L1, L2, L3, L4 and L5");

  const { mu, distance, names } = readSystem(inputs);
  const position = positionOf(point, mu);
  const quartic = quarticAt(point, mu, position);
  const isCentre = quartic.c > 0 && quartic.b > 0 && quartic.b ** 2 > 4 * quartic.c;
  const range = distance * norm(minus(position, [1 - mu, 0, 0]));

  const stability = isCentre
    ? "linearly stable: small motions neither grow nor decay, so the verdict is marginal"
    : "unstable";
  const mark = (label: string, r: Vector) => marker(label, scaled(distance, r));
  inputs.assumptions.push(
    "the circular restricted three-body problem, in the rotating frame with x towards the secondary; eigenvalues are those in the plane",
  );
  return {
    values: {
      r: vectorFigure(scaled(distance, position), "m"),
      mass_ratio: figure(mu),
      distance_from_secondary: figure(range, "m"),
    },
    beside: { verdict: isCentre ? "marginal" : "unstable", eigenvalues: eigenvaluesOf(quartic) },
    summary: `L${point} is ${readable(range, "m")} from ${names[1]} (mass ratio ${formatNumber(mu)}), and is ${stability}`,
    checks: checkEquilibrium(position, mu, quartic),
    method: "the balance of forces and its linearisation, checked against the vector field",
    chart: () =>
      orbitChart("Lagrange points in the rotating frame", [
        mark(names[0], [-mu, 0, 0]),
        mark(names[1], [1 - mu, 0, 0]),
        marker(
          "other points",
          ...POINTS.filter((k) => k !== point).map((k) => scaled(distance, positionOf(k, mu))),
        ),
        mark(`L${point}`, position),
      ]),
  };
}
