// Problems in statistics and control, for SciPy and python-control to judge.
import { mapValues } from "../../src/base/records.ts";

const decimal = (draw, low, high) => Number((low + draw.random() * (high - low)).toPrecision(3));
const positive = (draw) => draw.pick([draw.integer(1, 40), decimal(draw, 0.3, 12)]);
const chance = (draw) => decimal(draw, 0.02, 0.98);

/** The shape parameters of each, and a span of arguments that reaches well into its tails. */
const DISTRIBUTIONS = {
  norm: (draw) => [[decimal(draw, -5, 5), positive(draw)], -30, 30],
  t: (draw) => [[positive(draw)], -12, 12],
  chi2: (draw) => [[positive(draw)], -1, 90],
  f: (draw) => [[positive(draw), positive(draw)], -1, 20],
  expon: (draw) => [[decimal(draw, -2, 2), positive(draw)], -3, 60],
  gamma: (draw) => [[positive(draw), 0, positive(draw)], -1, 100],
  beta: (draw) => [[positive(draw), positive(draw)], -0.1, 1.1],
  binom: (draw) => [[draw.integer(1, 60), chance(draw)], -1, 45],
  poisson: (draw) => [[positive(draw)], -1, 60],
};

function distribution(draw) {
  const name = draw.pick(Object.keys(DISTRIBUTIONS));
  const isDiscrete = name === "binom" || name === "poisson";
  const method = draw.pick([isDiscrete ? "pmf" : "pdf", "cdf", "sf", "ppf", "isf"]);
  const [parameters, low, high] = DISTRIBUTIONS[name](draw);
  const place = isDiscrete ? draw.integer(low, high) : decimal(draw, low, high);
  const share = draw.pick([chance(draw), chance(draw), 0.001, 0.999, 1e-6]);
  const argument = method === "ppf" || method === "isf" ? share : place;
  return { expression: `${name}.${method}(${[argument, ...parameters].join(", ")})` };
}

/** Rounded, so that there are ties. `centre` may be far from zero. */
function sample(draw, count, centre) {
  const [shift, spread] = [decimal(draw, -2, 2), decimal(draw, 0.5, 4)];
  const noise = () => draw.random() + draw.random() + draw.random() - 1.5;
  return draw.list(count, () => Number((centre + shift + 2 * spread * noise()).toFixed(2)));
}

function table(count, column) {
  return Object.fromEntries([..."abcde"].slice(0, count).map((name) => [name, column()]));
}

function statistics(draw) {
  const centre = draw.pick([0, 0, 20, 5000]);
  const size = () => draw.pick([draw.integer(3, 9), draw.integer(5, 60)]);
  const ragged = (count) => table(count, () => sample(draw, size(), centre));
  const even = (count, rows) => table(count, () => sample(draw, rows, centre));
  const counts = (count, rows, least, most) =>
    table(count, () => draw.list(rows, () => draw.integer(least, most)));
  const level = { confidence: draw.pick([0.8, 0.9, 0.95, 0.99]) };
  const side = { alternative: draw.pick(["two-sided", "less", "greater"]) };
  const trials = draw.pick([draw.integer(1, 30), draw.integer(30, 2000)]);

  const [operation, rest] = draw.pick([
    () => ["describe", { data: ragged(1), ...level }],
    () => ["t_test", { data: ragged(1), mean: centre, ...level, ...side }],
    () => ["t_test", { data: ragged(2), ...level, ...side }],
    () => ["t_test", { data: even(2, size()), paired: true, ...level, ...side }],
    () => ["anova", { data: ragged(draw.integer(2, 5)) }],
    () => ["chi_square", { data: counts(draw.integer(1, 4), draw.integer(2, 5), 1, 80) }],
    () => ["fisher_exact", { data: counts(2, 2, 0, draw.pick([6, 30, 300])), ...side }],
    () => ["correlation", { data: even(2, size() + 1), ...level, ...side }],
    () => [
      "proportion",
      { trials, successes: draw.integer(0, trials), p: chance(draw), ...level, ...side },
    ],
    () => {
      const model = draw.pick(["a ~ b", "a ~ b + c", "a ~ b + c + d", "a ~ b + c - 1"]);
      return ["regression", { data: even(4, size() + 3), model, ...level }];
    },
  ])();
  return { operation, ...rest };
}

/** Stable and proper, with repeated poles, and zeros on either side. */
function transfer(draw) {
  const lag = () => `(s + ${draw.pick([1, 2, decimal(draw, 0.2, 8)])})`;
  const pair = () => `(s^2 + ${decimal(draw, 0.4, 5)}*s + ${decimal(draw, 0.5, 25)})`;
  const cubic = () => `(s^3 + ${draw.integer(3, 6)}*s^2 + ${draw.integer(4, 9)}*s + 3)`;
  const below = draw.list(draw.integer(1, 3), () => draw.pick([lag, pair, pair, cubic])());
  const above = draw.list(draw.integer(0, below.length), () => `(s + ${draw.nonZero(9)}.25)`);
  return `${[draw.nonZero(9), ...above].join("*")}/(${below.join("*")})`;
}

function control(draw) {
  const [states, inputs] = [draw.integer(2, 5), draw.pick([1, 1, 2])];
  const matrix = (rows, columns) =>
    draw.list(rows, () => draw.list(columns, () => draw.pick([0, 1, 1]) * decimal(draw, -4, 4)));
  const weights = (size) =>
    draw.list(size, (j) => draw.list(size, (k) => (j === k ? positive(draw) : 0)));
  const plant = () => ({ A: matrix(states, states), B: matrix(states, inputs) });
  const poles = () => {
    const [decay, frequency] = [draw.integer(1, 5), draw.integer(1, 5)];
    const real = draw.list(states - 2, (k) => `${-k - decimal(draw, 1, 1.9)}`);
    return [`-${decay} + ${frequency}*i`, `-${decay} - ${frequency}*i`, ...real];
  };
  return draw.pick([
    () => ({ operation: "step", system: transfer(draw) }),
    () => ({ operation: "lqr", ...plant(), Q: weights(states), R: weights(inputs) }),
    () => ({ operation: "place", ...plant(), poles: poles() }),
    () => ({
      operation: "discretize",
      system: transfer(draw),
      period: decimal(draw, 0.05, 1),
      method: draw.pick(["zoh", "tustin"]),
    }),
  ])();
}

const nudged = (figure) => (Array.isArray(figure) ? figure.map(nudged) : figure * 1.001 + 1e-3);

function withNudgedValues(reply) {
  return { ...reply, values: mapValues(reply.values, ({ value }) => ({ value: nudged(value) })) };
}

export const SCIENCE_KINDS = {
  distribution: {
    tool: "am_evaluate",
    draw: distribution,
    spoil: ({ approximate }) => ({ approximate: String(nudged(Number(approximate))) }),
  },
  statistics: { tool: "am_statistics", draw: statistics, spoil: withNudgedValues },
  control: { tool: "am_control", draw: control, spoil: withNudgedValues },
};
