// Problems that are as much reading as mathematics: pasted text, whole solutions, answers and code.
// Each is drawn with its meaning, which only the judge is shown.
import { forms, nudged } from "./draw.ts";

/** Ways of writing the same thing, side by side. Each `#1` and `#2` is one level in. */
const table = (text) => forms(text).map((row) => row.split(/\s+~\s+/));

const [PLAIN, LATEX, UNICODE] = [0, 1, 2];
const NOTATIONS = table(String.raw`
  (#1) + (#2) ~ #1 + #2 ~ #1 + #2
  (#1) - (#2) ~ #1 - \left(#2\right) ~ #1 − (#2)
  (#1)*(#2) ~ (#1)(#2) ~ (#1) × (#2)
  (#1)*(#2) ~ \bigl(#1\bigr) \cdot \left[#2\right] ~ (#1)·(#2)
  (#1)/(#2) ~ \frac{#1}{#2} ~ (#1) ÷ (#2)
  3*(#1)/2 ~ \tfrac32\,(#1) ~ 3(#1)/2
  (#1)/2 ~ {#1 \over 2} ~ ½(#1)
  (#1)^2 ~ (#1)^{2} ~ (#1)²
  (#1)^(-1) ~ \left(#1\right)^{-1} ~ (#1)⁻¹
  -(#1)^2 ~ -(#1)^2 ~ –(#1)²
  sqrt(abs(#1)) ~ \sqrt{\left|#1\right|} ~ √(abs(#1))
  cbrt(#1) ~ \sqrt[3]{#1} ~ ∛(#1)
  floor(#1) ~ \lfloor #1 \rfloor ~ ⌊#1⌋
  2*pi*(#1) ~ 2\pi (#1) ~ 2π(#1)
  sin(#1)^2 ~ \sin^2(#1) ~ sin²(#1)
  ln(1 + (#1)^2)/ln(2) ~ \log_2\left(1 + (#1)^2\right) ~ log₂(1 + (#1)²)`);
const NUMERALS = table(String.raw`
  7 ~ 7 ~ 7; 3 ~ 3 ~ 3; 12 ~ 12 ~ 12; 0.25 ~ 0.25 ~ .25; 1200 ~ 1{,}200 ~ 1.2 × 10³
  2/3 ~ \dfrac{2}{3} ~ ⅔; 10 ~ \binom{5}{2} ~ 10; 24 ~ 4! ~ 4!; 1/2 ~ \sin 30^\circ ~ sin 30°`);

/** `leaf` gives a row, as `rows` holds them. */
function written(draw, rows, leaf, depth) {
  if (depth === 0) return leaf();
  const parts = draw.list(2, () => written(draw, rows, leaf, draw.integer(0, depth - 1)));
  return draw.pick(rows).map((form, way) => form.replace(/#(\d)/g, (_, k) => parts[k - 1][way]));
}

const constant = (draw, depth) => written(draw, NOTATIONS, () => draw.pick(NUMERALS), depth);

function pasted(draw) {
  const ways = constant(draw, 3);
  const latex = draw.pick(["$#$", "\\[ # \\]", "$$\\boxed{#}$$", "\\(#\\)."]);
  const text = draw.pick([latex.replace("#", () => ways[LATEX]), ways[UNICODE]]);
  return { expression: ways[PLAIN], digits: 15, text };
}

/** An equation, true or a little off, and a line of a solution that states it. */
function claim(draw) {
  const [a, b, c] = draw.list(3, () => draw.integer(2, 60));
  const off = draw.pick([0, 0, 0, 1, -2, 10]);
  return draw.pick(
    table(String.raw`
      ${a}*${b} = ${a * b + off} ~ That is ${a} × ${b} = ${a * b + off} chairs.
      ${a} + ${b}*${c} = ${a + b * c + off} ~ In all, $${a} + ${b} \cdot ${c} = ${a + b * c + off}$.
      ${a}/100*${50 * b} = ${(a * b) / 2 + off} ~ Now ${a}% of ${50 * b} = ${(a * b) / 2 + off}.
      1/${a} + 1/${b} = ${a + b + off}/${a * b} ~ \[ \frac{1}{${a}} + \frac{1}{${b}} = \frac{${a + b + off}}{${a * b}} \]
      sqrt(${a * a * b}) = ${a + off}*sqrt(${b}) ~ - **Root:** \( \sqrt{${a * a * b}} = ${a + off}\sqrt{${b}} \)
      ${a * b} - ${a}*${c} = ${a * (b - c) + off} ~ She has \$${a * b} - ${a} * \$${c} = ${a * (b - c) + off} left.
      (x + ${a})*(x - ${b}) = x^2 + (${a - b})*x - (${a * b + off}) ~ Expanding, $(x + ${a})(x - ${b}) = x^2 + (${a - b})x - (${a * b + off})$.
      ${a}*${b}^3/3 = ${a * b ** 3 + off}/3 ~ Then $\int_0^{${b}} ${a}t^2\,dt = \frac{${a * b ** 3 + off}}{3}$.
      ${a}*${b}*x^${b - 1} = ${a * b + off}*x^${b - 1} ~ Also $\frac{d}{dx}(${a}x^{${b}}) = ${a * b + off}x^{${b - 1}}$.`),
  );
}

function solution(draw) {
  const claims = draw.list(4, () => claim(draw));
  return {
    claims: claims.map(([meaning]) => meaning),
    text: claims.map(([, line]) => line).join("\n"),
  };
}

const RESPONSES = forms(String.raw`
  So the answer is $#$.
  First 3 + 4 = 7, and so $\boxed{#}$
  We get \[ x = \boxed{#}. \] This took 2 steps.
  I thought \boxed{99}, but no. The final answer is $#$.`);

function answer(draw) {
  const reference = constant(draw, 1);
  const same = [`2*(${reference[PLAIN]})/2`, `\\frac{2(${reference[LATEX]})}{2}`];
  const given = draw.pick([reference, same, constant(draw, 1), constant(draw, 0)]);
  return {
    meanings: [reference[PLAIN], given[PLAIN]],
    left: reference[LATEX],
    right: draw.pick(RESPONSES).replace("#", () => given[LATEX]),
  };
}

/** On small multiples of 1/4, floating point does all of these exactly. */
const OPERATIONS = table(`
  (#1 + #2) ~ (#1 + #2); #1 - #2 ~ #1 - #2; #1 * #2 ~ #1 * #2; #1 / 4 ~ #1 / 4; (-#1) ~ (-(#1))
  #1 % 3 ~ #1 % 3; (#1) % -2 ~ (#1) % -2; #1 // 2 ~ (#1 >> 1); (#1) ** 2 ~ (#1) ** 2
  round(#1) ~ Math.round(#1); int(#1) ~ Math.trunc(#1); math.floor(#1) ~ ((#1) | 0)
  math.ceil(#1) ~ Math.ceil(#1); abs(#1) ~ Math.abs(#1); max(#1, #2) ~ Math.max(#1, #2)
  math.fmod(#1, 2) ~ Math.sign(#1); (#1 if #2 > 1 else 2) ~ (#2 > 1 ? #1 : 2)
  (#1 or #2) ~ (#1 || #2); (#1 < #2 < 3) ~ (#1 < #2 < 3); (#1 and #2) ~ (#1 && #2)`);
const PROGRAMS = [
  ["def f(x):\n    return #1", "function f(x) { return #1; }"],
  [
    "def f(x):\n    y = #1\n    if y < 0:\n        y += #2\n    return y * 2",
    "function f(x) { let y = #1; if (y < 0) { y += #2; } return y * 2; }",
  ],
  [
    "def f(x):\n    y = #1\n    for k in range(1, 6, 2):\n        y = k * (#2) - y\n    return y",
    "function f(x) { let y = #1; for (let k = 1; k < 6; k += 2) { y = k * (#2) - y; } return y; }",
  ],
];

function program(draw) {
  const leaf = () => Array(2).fill(draw.pick(["x", "x", "x", "2", "5", "2.5", "(-7)"]));
  const part = () => written(draw, OPERATIONS, leaf, 2);
  const [python, javascript] = written(draw, PROGRAMS, part, 1);
  const x = draw.integer(-14, 14) / 2;
  return draw.pick([
    () => ({ source: python, x }),
    () => ({ source: javascript, x, gives: new Function(`return ${javascript}`)()(x) }),
  ])();
}

const withNudgedValue = ({ result = 1 }) => ({ result: nudged(result) });

export const READING_KINDS = {
  pasted: {
    tool: "am_evaluate",
    draw: pasted,
    ask: ({ text }) => ({ expression: text }),
    spoil: withNudgedValue,
  },
  text: {
    tool: "am_check_text",
    draw: solution,
    ask: ({ text }) => ({ text }),
    spoil: ({ checked_lines }) => ({
      checked_lines: [1, 2, 3, 4],
      findings: checked_lines.map((line) => ({ line })),
    }),
  },
  answer: {
    tool: "am_verify_equal",
    draw: answer,
    ask: ({ left, right }) => ({ left, right, mode: "answer" }),
    spoil: ({ equal }) => ({ equal: !equal }),
  },
  code: {
    tool: "am_evaluate",
    draw: program,
    ask: ({ source, x }) => ({
      expression: source,
      substitutions: source.split(/\bx\b/).length > 2 ? { x } : {},
    }),
    spoil: withNudgedValue,
  },
  rounding: {
    tool: "am_compare_numeric",
    draw: (draw) => ({
      approximation: draw
        .nest(forms("U + U; U - U; U*U; U/U; sqrt(U*U + 1)"), ["x", "x", "x + 0.1", "x/3"], 2)
        .concat(" + x/7"),
      from: draw.pick(["0.001", "1", "-3"]),
      to: draw.pick(["2", "50"]),
      precision: draw.pick(["double", "single", "half"]),
      samples: 50,
    }),
    spoil: (reply) => ({ ...reply, max_ulp_error: 2 * reply.max_ulp_error + 1 }),
  },
};
