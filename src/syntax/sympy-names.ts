// How SymPy spells our vocabulary, and definitions for what it lacks or takes another way.

import type { FunctionName } from "../expr/functions.ts";
import { HIGHER_NAMES } from "../expr/higher/names.ts";
import type { ConstantName, LogicOp, NumberSet, RelationOp } from "../expr/tree.ts";

/** Any other function has our name, with `asin` for `arcsin`. */
const OTHER_NAMES: Partial<Record<FunctionName, string>> = {
  hyp1f1: "hyp1f1",
  hyp2f1: "hyp2f1",
  gammainc: "gammainc",
  betainc: "betainc",
  gammaincinv: "sp.Function('gammaincinv')",
  betaincinv: "sp.Function('betaincinv')",
  bernoulli: "bernoulli",
  cbrt: "real_cbrt",
  round: "round_half_away",
  gcd: "integer_gcd",
  lcm: "integer_lcm",
  ln: "sp.log",
  abs: "sp.Abs",
  ceil: "sp.ceiling",
  min: "sp.Min",
  max: "sp.Max",
  mod: "sp.Mod",
  conj: "sp.conjugate",
  lambertw: "sp.LambertW",
};

export const nameInSympy = (name: FunctionName): string =>
  OTHER_NAMES[name] ?? `sp.${name.replace(/^arc/, "a")}`;

export const CONSTANTS: Readonly<Record<ConstantName, string>> = {
  pi: "sp.pi",
  e: "sp.E",
  i: "sp.I",
  inf: "sp.oo",
};

export const RELATIONS: Readonly<Record<RelationOp, string>> = {
  "=": "sp.Eq",
  "!=": "sp.Ne",
  "<": "sp.Lt",
  "<=": "sp.Le",
  ">": "sp.Gt",
  ">=": "sp.Ge",
};

export const CONNECTIVES: Readonly<Record<LogicOp, string>> = {
  and: "sp.And",
  or: "sp.Or",
  not: "sp.Not",
  xor: "sp.Xor",
  implies: "sp.Implies",
  iff: "sp.Equivalent",
};

export const SETS: Readonly<Record<NumberSet, string>> = {
  ZZ: "sp.S.Integers",
  QQ: "sp.S.Rationals",
  RR: "sp.S.Reals",
  CC: "sp.S.Complexes",
};

/** SymPy's own gcd and lcm take symbols for polynomials, so that gcd(x, y) would be 1. */
function onIntegers(name: "gcd" | "lcm", start: number): string {
  return `class integer_${name}(sp.Function):
    @classmethod
    def eval(cls, *args):
        if all(arg.is_Integer for arg in args):
            return sp.Integer(sp.i${name}(${start}, *map(abs, args)))`;
}

export const DEFINITIONS: readonly { readonly of: string; readonly code: string }[] = [
  {
    of: "cbrt",
    code: `def real_cbrt(x):
    return sp.sign(x)*sp.cbrt(sp.Abs(x))`,
  },
  {
    of: "round",
    code: `def round_half_away(x):
    return sp.sign(x)*sp.floor(sp.Abs(x) + sp.S.Half)`,
  },
  ...Object.entries({
    "hyp1f1(a, c, z)": "sp.hyper([a], [c], z)",
    "hyp2f1(a, b, c, z)": "sp.hyper([a, b], [c], z)",
    "gammainc(a, x)": "sp.lowergamma(a, x)/sp.gamma(a)",
    "betainc(a, b, x)": "sp.betainc_regularized(a, b, 0, x)",
    "bernoulli(n)": "sp.bernoulli(n, 0)",
  }).map(([head, body]) => ({
    of: head.replace(/\(.*/, ""),
    code: `def ${head}:\n    return ${body}`,
  })),
  { of: "gcd", code: onIntegers("gcd", 0) },
  { of: "lcm", code: onIntegers("lcm", 1) },
  {
    of: "rootof",
    code: `def rootof(p, x, k):
    # Distinct roots from 1: the real ones upwards, then the others by real and imaginary part.
    roots = sp.Poly(p, x).sqf_part().all_roots()
    def place(root):
        return [sp.floor(part*10**20 + sp.S.Half) for part in root.evalf(30).as_real_imag()]
    real = [root for root in roots if root.is_real]
    if k <= len(real):
        return real[k - 1]
    return sorted(roots[len(real):], key=place)[k - 1 - len(real)]`,
  },
];

const KEYWORDS = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield`;

const USED_BY_PROGRAMS = `sp sys expr print all abs len map sorted classmethod real_cbrt
  round_half_away integer_gcd integer_lcm rootof`;

/** Identifiers that no variable may have. */
export const RESERVED: ReadonlySet<string> = new Set(
  `${KEYWORDS} ${USED_BY_PROGRAMS} ${HIGHER_NAMES.join(" ")}`.split(/\s+/),
);
