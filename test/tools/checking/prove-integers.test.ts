import { describe, expect, it } from "vitest";
// Loaded here, so that no call pays for it out of its budget.
import "../../../src/checking/claims/prove.ts";
import { call } from "../../support/call.ts";

const prove = (claim: string, ...assume: string[]) => call("am_prove", { claim, assume });

describe("am_prove over the integers", () => {
  it.each([
    ["2^n > n^2", "n in ZZ", "n >= 5"],
    ["\\forall n \\geq 1: 3 \\mid 4^n - 1"],
    ["sum(1/(k*(k + 1)), k, 1, n) < 1", "n in ZZ", "n >= 1"],
    ["2^n > n^3", "n in ZZ", "n >= 10"],
    ["n! > 3^n", "n in ZZ", "n >= 7"],
    ["(1+x)^n >= 1 + n*x", "n in ZZ", "n >= 0", "x >= -1"],
    ["sum(1/k^2, k, 1, n) <= 2 - 1/n", "n in ZZ", "n >= 1"],
    ["sum(k^3, k, 1, n) = (n*(n+1)/2)^2", "n in ZZ", "n >= 1"],
    ["sum(k*k!, k, 1, n) = (n+1)! - 1", "n in ZZ", "n >= 1"],
    ["sum(1/k, k, n+1, 2*n) > 13/24", "n in ZZ", "n >= 2"],
    ["sum(1/sqrt(k), k, 1, n) >= sqrt(n)", "n in ZZ", "n >= 1"],
    ["product(1 - 1/k^2, k, 2, n) = (n+1)/(2*n)", "n in ZZ", "n >= 2"],
    ["binomial(2*n, n) <= 4^n", "n in ZZ", "n >= 0"],
    ["3^n >= 2^n + n", "n in ZZ", "n >= 0"],
    ["30 \\mid n^5 - n"],
    ["133 \\mid 11^{n+2} + 12^{2n+1}", "n in ZZ", "n >= 0"],
    ["(3^(2*n+2) - 8*n - 9) % 64 == 0", "n in ZZ", "n >= 0"],
    ["8 \\mid n^2 - 1", "n in ZZ", "n mod 2 = 1"],
    ["(a^2 + b^2) mod 4 != 3", "a in ZZ", "b in ZZ"],
    ["(a - b) \\mid a^n - b^n", "a in ZZ", "b in ZZ", "n in ZZ", "n >= 1"],
    ["a \\mid c", "a in ZZ", "b in ZZ", "c in ZZ", "a \\mid b", "b \\mid c"],
    ["a^2 ≡ b^2 (mod m)", "a in ZZ", "b in ZZ", "m in ZZ", "a ≡ b (mod m)"],
    ["((a % m) + (b % m)) % m == (a + b) % m", "a in ZZ", "b in ZZ", "m in ZZ", "m > 0"],
    ["((a % m) * (b % m)) % m == (a * b) % m", "a in ZZ", "b in ZZ", "m in ZZ", "m > 0"],
    ["(a // b) // c == a // (b*c)", "a in ZZ", "b in ZZ", "c in ZZ", "b > 0", "c > 0"],
    ["-(-a // b) == ceil(a/b)", "a in ZZ", "b in ZZ"],
    ["(a - 1) // b + 1 == ceil(a/b)", "a in ZZ", "b in ZZ", "b > 0"],
    ["(a + b - 1) // b == ceil(a/b)", "a in ZZ", "b in ZZ", "b > 0"],
    ["lo <= (lo + hi) // 2 < hi", "lo in ZZ", "hi in ZZ", "lo < hi"],
    ["floor(n/2)*ceil(n/2) = floor(n^2/4)", "n in ZZ"],
    ["floor(x) + floor(x + 1/2) = floor(2*x)"],
    ["floor(x) + floor(y) <= floor(x + y)"],
    ["gcd(21*n + 4, 14*n + 3) = 1", "n in ZZ"],
    ["gcd(a, b)*lcm(a, b) = a*b", "a in ZZ", "b in ZZ", "a > 0", "b > 0"],
    ["gcd(a, b)*lcm(a, b) = abs(a*b)", "a in ZZ", "b in ZZ"],
    ["gcd(a, b) = gcd(b, a mod b)", "a in ZZ", "b in ZZ", "b > 0"],
    ["gcd(a, lcm(b, c)) = lcm(gcd(a, b), gcd(a, c))", "a in ZZ", "b in ZZ", "c in ZZ"],
    ["a \\mid c", "a in ZZ", "b in ZZ", "c in ZZ", "gcd(a, b) = 1", "a \\mid b*c"],
    ["\\forall n \\in \\mathbb{Z}, \\exists k \\in \\mathbb{Z}: n^2+n = 2k"],
    ["\\forall x \\in \\mathbb{R}, \\exists n \\in \\mathbb{Z}: n > x"],
    ["\\exists n \\in \\mathbb{Z}: n^2 = 144"],
    ["n^2 mod 2 = 0 implies n mod 2 = 0", "n in ZZ"],
    ["n*(n+1)/2 in ZZ", "n in ZZ"],
    ["sum(k, k, 1, n) = O(n^2)"],
    ["log(n!) = O(n*log(n))"],
    ["n*sin(n) + 3 = O(n)"],
    ["2^(n+1) = O(2^n)"],
    ["3*n^2 + n = Theta(n^2)"],
    ["x^2 - 3*y^2 != 2", "x in ZZ", "y in ZZ"],
    ["0 <= a % b < b", "a in ZZ", "b in ZZ", "b > 0"],
  ])("proves %s", async (claim, ...assume) => {
    expect(await prove(claim, ...assume)).toMatchObject({ holds: true, evidence: "proved" });
  });

  it.each([
    ["n! > 3^n", "n in ZZ", "n >= 6"],
    ["(1+x)^n >= 1 + n*x", "n in ZZ", "n >= 0"],
    ["sum(1/k, k, 1, n) < 5", "n in ZZ", "n >= 1"],
    ["1.01^n < n^2", "n in ZZ", "n >= 2"],
    ["a \\mid b", "a in ZZ", "b in ZZ", "a \\mid b^2"],
    ["(a // b) // c == a // (b*c)", "a in ZZ", "b in ZZ", "c in ZZ"],
    ["floor(x) + floor(y) = floor(x + y)"],
    ["gcd(a, b)*lcm(a, b) = a*b", "a in ZZ", "b in ZZ"],
    ["gcd(n^2 + 3, (n+1)^2 + 3) = 1", "n in ZZ"],
    ["\\forall n \\in \\mathbb{Z}, \\exists k \\in \\mathbb{Z}: k^2 = n"],
    ["\\exists n \\in \\mathbb{Z}: n^2 = 2"],
    ["\\exists x \\in \\mathbb{R}: x^2 < 0"],
    ["n! = O(2^n)"],
  ])("refutes %s", async (claim, ...assume) => {
    expect(await prove(claim, ...assume)).toMatchObject({ holds: false });
  });

  it.each([
    ["2^n >= n^2", "3"],
    ["(n^2 + n + 41) mod 41 != 0", "40"],
    ["sum(1/k, k, 1, n) < 5", "83"],
  ])("gives the least point at which %s fails", async (claim, n) => {
    expect(await prove(claim, "n in ZZ", "n >= 1")).toMatchObject({
      counterexample: { at: { n } },
    });
  });
});

it.each([
  ["97 is prime", true],
  ["2^32 + 1 is prime", false],
  ["91 is not a prime number", true],
  ["1 is composite", false],
  ["145 is a perfect square", false],
  ["15 and 28 are coprime", true],
  ["7 is a factor of 91", true],
  ["e^x is at least 1 + x", true],
])("a claim in words is decided: %s", async (claim, holds) => {
  expect(await call("am_prove", { claim })).toMatchObject({ holds, evidence: "proved" });
});
