import { expect, test } from "vitest";
import { inventedIn, sourcesIn, unfoundedIn, unusedIn } from "../../src/planner/provenance.ts";

const goals = (args) => [{ id: "g", tool: "am_physics", arguments: args }];
const given = (text) => ({ given: { x: text } });

test.each([
  ["at 400 km altitude", given("400 km"), []],
  ["at 400km", given("400000 m"), []],
  ["at 400 kilometres", given("400 km"), []],
  ["at 400 km", given("400 m"), ["400 m"]],
  ["at 400 km", given("6778 km"), ["6778 km"]],
  ["at 35,786 km", given("35786 km"), []],
  ["at 3 × 10⁸ m/s", given("3e8 m/s"), []],
  ["at 9.81 m/s²", given("9.81 m/s^2"), []],
  ["at -300 °C", given("300 degC"), ["300 degC"]],
  ["at 25 °C", given("298.15 K"), []],
  ["a 10-kg mass", given("10 kg"), []],
  ["two moles", given("2 mol"), []],
  ["at 5% a year", given("0.05"), []],
  ["from rest", given("0 m/s"), []],
  ["when it freezes", given("0 degC"), ["0 degC"]],
  ["a stone falls", given("9.81 m/s^2"), ["9.81 m/s^2"]],
  ["a stone falls", given("2 kg"), ["2 kg"]],
  ["r is [100,200,300] km", given("[100, 200, 300] km"), []],
  ["the radius", given("2*{{r.values.value}}"), []],
  ["in March 2031", given("2031-03-01"), []],
  ["soon", given("2031-03-01"), ["2031"]],
  ["a sphere", { equation: "V = 4*pi*r^3/3" }, []],
  ["a pendulum", { equation: "T = 2*pi*sqrt(L/9.8)" }, ["9.8"]],
  ["a spring", { conditions: ["x(0) = 1"] }, ["1"]],
  ["six sevens", { expression: "42" }, ["42"]],
  ["what is it", { expression: "2*2" }, ["2"]],
  ["x³ at L4", { expression: "x^3", substitutions: { x: 4 } }, ["4"]],
  ["the root of 2", { expression: "sqrt(2)", digits: 30 }, []],
])("from %j, %j invents %j", (problem, args, invented) => {
  expect(inventedIn(goals(args), sourcesIn([problem]))).toEqual(invented);
});

test.each([
  ["2 m^3 at 300 K", given("2000 L"), ["300 K"]],
  ["x^5 - 7", { expression: "x^2 - 7" }, ["5"]],
  ["W1 at L4, from 0 to 1,500", { to: "1500" }, []],
  ["gcd(100,250)", { value: "100", value_b: "250" }, []],
  ["to 30 digits", { digits: 30 }, []],
])("of %j, %j leaves %j", (problem, args, unused) => {
  expect(unusedIn(problem, goals(args))).toEqual(unused);
});

test.each([
  ["It takes 5.59 km/s, or $5594\\,\\text{m/s}$.", []],
  ["1. Burn.\n2. Coast for $2.24 \\times 10^{7}$ s.", []],
  ["It takes 5.594 m/s.", ["5.594 m/s"]],
  ["It takes 5.7 km/s.", ["5.7 km/s"]],
  ["It takes 6 km/s.", ["6 km/s"]],
  ["It takes nine months.", ["nine"]],
  ["So $v = \\sqrt17$", ["17"]],
])("%j has the unfounded %j", (prose, unfounded) => {
  const sources = sourcesIn(["5593.786301 m/s; 22366452.89 s"]);
  expect(unfoundedIn(prose, sources)).toEqual(unfounded);
});
