import { expect, it } from "vitest";
import { call } from "../../support/call.ts";

const ask = (operation, value, more = {}) =>
  call("am_number_theory", { operation, value, ...more });

it.each([
  ["factorize", "2^67 - 1", {}, "193707721*761838257287"],
  ["factorize", "-360", {}, "-2^3*3^2*5"],
  ["factorize", "1", {}, "1"],
  ["totient", "1", {}, "1"],
  ["totient", "10^12", {}, "400000000000"],
  ["count_divisors", "10!", {}, "270"],
  ["gcd", "-12", { value_b: "0" }, "12"],
  ["lcm", "-4", { value_b: "6" }, "12"],
  ["mod_pow", "3", { value_b: "-2", modulus: "7" }, "4"],
  ["mod_pow", "0", { value_b: "0", modulus: "1" }, "0"],
  ["mod_inverse", "-3", { modulus: "7" }, "2"],
  ["is_prime", "2^521 - 1", {}, true],
  ["is_prime", "2^127 - 1", {}, true],
  ["is_prime", "2^128 + 1", {}, false],
  ["is_prime", "3317044064679887385961981", {}, false],
  ["is_prime", "-7", {}, false],
])("proves %s of %s", async (operation, value, more, result) => {
  expect(await ask(operation, value, more)).toMatchObject({ result, evidence: "proved" });
});

it("calls a prime without a certificate tested", async () => {
  const reply = await ask("is_prime", "10^300 + 331", { timeout_seconds: 1 });
  expect(reply).toMatchObject({ result: true, evidence: "tested" });
});

it("says when there is no inverse", async () => {
  const reply = await ask("mod_inverse", "6", { modulus: "9" });
  expect(reply).toMatchObject({ status: "solved", exists: false });
});

it.each([
  ["factorize", "0", {}, /no prime factorisation/],
  ["factorize", "2.5", {}, /integer/],
  ["factorize", "x + 1", {}, /variable/],
  ["is_prime", "pi", {}, /integer/],
  ["is_prime", "1/0", {}, /no value/],
  ["is_prime", "9^9^9", {}, /limit/],
  ["totient", "-5", {}, /positive/],
  ["gcd", "4", {}, /value_b/],
  ["gcd", "4", { value_b: "6", modulus: "5" }, /not modulus/],
  ["mod_inverse", "4", { modulus: "0" }, /at least 1/],
])("refuses %s of %s", async (operation, value, more, error) => {
  expect((await ask(operation, value, more)).error).toMatch(error);
});
