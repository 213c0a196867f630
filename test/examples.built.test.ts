import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

/** What each must print. The figures are from the textbook formulas. */
const PRINTS = {
  "derivation.mjs": [/Answer: 0\.0028977\d* m\*K/, /replayed: 0\.0028977/],
  "events.mjs": [/mass: calling[\s\S]*density: solved/, /density of Mars is 391\d/],
  "simulation.mjs": [/Answer: 4\.7697 rad\/s/, /t = 0\.3932/],
  "stability.mjs": [/verdict: marginal/, /rates -2,1/],
  "trajectory.mjs": [/Answer: 5\.59\d* km\/s/, /3622\.1 kg of propellant/],
};

test("every example is listed here", () => {
  expect(readdirSync("examples").sort()).toEqual(Object.keys(PRINTS));
});

test.each(Object.entries(PRINTS))("%s runs", (name, patterns) => {
  const printed = execFileSync(process.execPath, [`examples/${name}`], { encoding: "utf8" });
  for (const pattern of patterns) expect(printed).toMatch(pattern);
});
