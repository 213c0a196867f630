// The tanh-sinh and exp-sinh rules of Takahasi and Mori: a change of variable makes the integrand
// fade double-exponentially, and the trapezoidal rule then doubles its digits with each halving.
import { checkDeadline } from "../../base/deadline.ts";
import { doubtBeyond, type RayRule } from "./estimate.ts";

const FIRST_STEP = 0.25;
const MOST_HALVINGS = 8;

/** The nodes reach from about 10^−150 to 10^150. */
function mappingFor(length: number) {
  if (length === Infinity) {
    const node = (t: number): number => Math.exp((Math.PI / 2) * Math.sinh(t));
    return { from: -6, to: 6, node, slope: (t: number) => (Math.PI / 2) * Math.cosh(t) * node(t) };
  }
  const share = (t: number): number => 1 / (1 + Math.exp(-Math.PI * Math.sinh(t)));
  return {
    from: -5.5,
    to: 3.25,
    node: (t: number) => length * share(t),
    slope: (t: number) => length * Math.PI * Math.cosh(t) * share(t) * share(-t),
  };
}

export const doubleExponential: RayRule = (f, length, tolerance) => {
  const { from, to, node, slope } = mappingFor(length);
  const termAt = (t: number): number => f(node(t)) * slope(t);
  const count = (to - from) / FIRST_STEP + 1;
  const terms = Array.from({ length: count }, (_, k) => termAt(from + k * FIRST_STEP));
  let value = FIRST_STEP * terms.reduce((sum, term) => sum + term);
  let mass = FIRST_STEP * terms.reduce((sum, term) => sum + Math.abs(term), 0);

  const counts = (term: number): boolean => Math.abs(term) > 1e-4 * tolerance * mass;
  const low = from + FIRST_STEP * Math.max(terms.findIndex(counts) - 1, 0);
  const high = Math.min(to, from + FIRST_STEP * (terms.findLastIndex(counts) + 1));

  let change = Infinity;
  for (let level = 1; level <= MOST_HALVINGS && !(change <= tolerance * mass); level++) {
    checkDeadline();
    const step = FIRST_STEP / 2 ** level;
    const before = value;
    [value, mass] = [value / 2, mass / 2];
    for (let t = low + step; t < high; t += 2 * step) {
      const term = step * termAt(t);
      value += term;
      mass += Math.abs(term);
    }
    change = Math.abs(value - before);
  }

  const beyond = doubtBeyond(f, node(from)) + (length === Infinity ? doubtBeyond(f, node(to)) : 0);
  return { value, error: change + beyond, mass };
};
