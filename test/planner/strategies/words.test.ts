// The one rule: a word that the plan does not account for must decline the problem.
import fc from "fast-check";
import { expect, test } from "vitest";
import { TELLINGS } from "../../../src/planner/strategies/physical/tellings.ts";
import { listed } from "../../../src/planner/strategies/reading/phrases.ts";
import { CLASSES } from "../../../src/science/physics/laws/cues/index.ts";
import { answers, ask } from "./support.ts";
import { TEXTBOOK } from "./textbook.ts";

const FORMULAS: [string, number][] = [
  ["What is the slope of the curve y = x^3 - 4x at x = 3?", 23],
  ["Find the area under y = 4 - x^2 between x = 0 and x = 2.", 16 / 3],
  ["What is the limit of sin(3x)/x as x goes to 0?", 3],
  ["Find the determinant of the matrix [[2, 1], [5, 4]].", 3],
  ["If dy/dt = 3y and y(0) = 2, find y(1).", 2 * Math.exp(3)],
  ["What is the minimum of x^2 - 6x + 11?", 2],
  ["What is the gcd of 84 and 126?", 42],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the least total cost?", 5],
  ["The speed limit is 70 mph. What is that in km/h?", 70 * 0.44704],
];

const WORDS = `not never twice half double another extra less almost except opposite backwards
  hollow rough tilted leaking relative unequal underwater reversed squared zorbly flumped wug`.split(
  /\s+/,
);

answers([...TEXTBOOK, ...FORMULAS]);

test.each([...TEXTBOOK, ...FORMULAS].map(([problem], seed) => [problem, seed] as const))(
  "a word is put into %s",
  async (problem, seed) => {
    const parts = problem.split(" ");
    const insertion = fc.tuple(fc.nat(parts.length - 1), fc.constantFrom(...WORDS));
    for (const [place, word] of fc.sample(insertion, { seed, numRuns: 3, unbiased: true })) {
      const changed = parts.toSpliced(place, 0, word).join(" ");
      expect((await ask(changed)).status, changed).not.toBe("solved");
    }
  },
);

test("every class and every link in the cues stands for something", () => {
  const kinds =
    `NAME NOUN SYMBOL FIGURE WORD PAUSE END UNIT WORLD PLANET MOON ALIEN HOME LOW SOLAR GAS
    LIQUID SOLID ISOTOPE DAY DATE YEAR`.split(/\s+/);
  const phrases = TELLINGS.flatMap(({ says, slots }) => [
    ...["cue", "about", "things"].flatMap(says),
    ...slots.flatMap(({ givenBy, askedBy = "" }) => [...givenBy, askedBy]),
  ]).flatMap(listed);
  const classes = [...phrases, ...Object.values(CLASSES)].flatMap(
    (phrase) => phrase.replace(/ => .*/, "").match(/(?<!')\b[A-Z]{3,}\b/g) ?? [],
  );
  expect(classes.filter((name) => !(name in CLASSES) && !kinds.includes(name))).toEqual([]);

  const outputs = TELLINGS.flatMap(({ name, slots }) =>
    slots.map((slot) => `<${name}.${slot.name}`),
  );
  expect(phrases.filter((one) => one.startsWith("<") && !outputs.includes(one))).toEqual([]);
});
