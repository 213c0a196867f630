// Applications in SymPy's spelling. Each comes out as a call or in brackets.
import { Unsupported } from "../base/errors.ts";
import type { Operation } from "../expr/operations.ts";
import { nameOfSet } from "../expr/sets.ts";
import type { ApplicationExpr, Expr } from "../expr/tree.ts";
import { SETS } from "./sympy-names.ts";

/** The size of every matrix and vector that is only named. */
export const SIZE = "sp.Symbol('size', integer=True, positive=True)";

const FORMS: Partial<Record<Operation, (args: readonly string[]) => string>> = {
  plus: (terms) => `(${terms.join(" + ")})`,
  times: (factors) => `(${factors.join("*")})`,
  power: ([base, exponent]) => `(${base}**${exponent})`,
  transpose: ([of]) => `sp.transpose(${of})`,
  adjoint: ([of]) => `sp.adjoint(${of})`,
  trace: ([of]) => `sp.trace(${of})`,
  det: ([of]) => `sp.det(${of})`,
  dot: ([a, b]) => `(${a}.T*${b})[0, 0]`,
  cross: ([a, b]) => `${a}.cross(${b})`,
  norm: ([of]) => `sp.sqrt(sp.trace(${of}.T*${of}))`,
  commutator: ([a, b]) => `(${a}*${b} - ${b}*${a})`,
  hadamard: (args) => `sp.hadamard_product(${args.join(", ")})`,
  kron: (args) => `sp.kronecker_product(${args.join(", ")})`,
  identity: () => `sp.Identity(${SIZE})`,
  gradient: (args) => `sp.Derivative(${args.join(", ")})`,
  delta: (args) => `sp.KroneckerDelta(${args.join(", ")})`,
  union: (args) => `sp.Union(${args.join(", ")})`,
  intersection: (args) => `sp.Intersection(${args.join(", ")})`,
  difference: (args) => `sp.Complement(${args.join(", ")})`,
};

export function applicationAsSympy(
  expr: ApplicationExpr,
  print: (expr: Expr) => string,
  quote: (name: string) => string,
): string {
  const { name, written, orders } = expr.head;
  const set = nameOfSet(expr);
  if (set) return SETS[set];

  const printed = () => expr.args.map(print).join(", ");
  if (written === "x_i" && expr.sort === "scalar") {
    return `sp.IndexedBase(${quote(name)}, real=True)[${printed()}]`;
  }
  if (written === "f(x)" && expr.sort === "scalar") {
    const head = `sp.Function(${quote(name)}, real=True)`;
    if (!orders) return `${head}(${printed()})`;
    const slots = orders.map((_, k) => `sp.Symbol('slot ${k}')`);
    const counts = slots.map((slot, k) => `(${slot}, ${orders[k]})`).join(", ");
    return `sp.Subs(${head}(${slots.join(", ")}).diff(${counts}), (${slots.join(", ")},), (${printed()},)).doit()`;
  }

  const form = written === "operation" && FORMS[name as Operation];
  if (!form) throw new Unsupported(`${name} is not written out for SymPy`);
  return form(expr.args.map((arg) => `(${print(arg)})`));
}
