import { expect, it } from "vitest";
import { IntegerClaim } from "../../../src/procedures/integers/index.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { readTogether } from "../../../src/syntax/read.ts";

function claimOf(...texts: string[]) {
  const [claim, ...assume] = readTogether(texts).exprs;
  return IntegerClaim.of({ claim, assume }, () => undefined);
}
const at = (n: bigint) => new Map([["n", n]]);

it("is refuted only at a point that the assumptions allow, and where it is false", () => {
  const claim = claimOf("2^n > n^2", "n in ZZ", "n >= 3");
  expect(claim.at(at(4n))?.verdict.kind).toBe("fails");
  for (const point of [at(2n), at(5n), new Map()]) expect(claim.at(point)).toBeUndefined();
});

it("is not refuted where it has no value", () => {
  expect(claimOf("n/n = 1", "n in ZZ").at(at(0n))).toBeUndefined();
});

it("takes a witness only if it is in the range and meets the claim", () => {
  const claim = claimOf("exists k in ZZ: k > n", "n in ZZ");
  expect(claim.byWitness(parseText("n + 1"))?.verdict.kind).toBe("holds");
  for (const text of ["n", "n + 1/2", "n + n/n", "0"])
    expect(claim.byWitness(parseText(text))).toBeUndefined();
});

it("takes no claim about complex values or unknown functions", () => {
  expect(claimOf("i^n = 1", "n in ZZ")).toBeUndefined();
  expect(claimOf("f(n) > 0", "n in ZZ")).toBeUndefined();
});
