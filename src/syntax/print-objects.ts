// Applications as plain text and as LaTeX.
import { at } from "../base/lists.ts";
import { same } from "../expr/inspect.ts";
import type { Operation } from "../expr/operations.ts";
import { nameOfSet } from "../expr/sets.ts";
import { type ApplicationExpr, binderNode, type Expr, MINUS_ONE, num, TRUE } from "../expr/tree.ts";
import { ordersOf, unknownCall } from "../expr/unknowns.ts";
import { joinTerms, LEVEL, type Printed } from "./layout.ts";

type Print = (expr: Expr) => Printed;

/**
 * `#1` is the first argument, `%1` the same in brackets unless it holds together more tightly than
 * the whole, and `@` is the bound variable. What has no plain form here is written as a call.
 */
type Form = readonly [level: number, latex: string, plain?: string];

const named = (name: string): Form => [LEVEL.atom, `\\operatorname{${name}}\\left(#1\\right)`];

const FORMS: Record<Exclude<Operation, "plus" | "times" | "entry" | "independent">, Form> = {
  power: [LEVEL.power, "%1^{#2}", "%1^%2"],
  transpose: [LEVEL.power, "%1^\\top", "%1^T"],
  adjoint: [LEVEL.power, "%1^\\dagger"],
  trace: named("tr"),
  det: named("det"),
  dot: [LEVEL.atom, "\\left\\langle #1, #2\\right\\rangle"],
  cross: [LEVEL.atom, "\\left(%1 \\times %2\\right)"],
  norm: [LEVEL.atom, "\\left\\|#1\\right\\|"],
  commutator: [LEVEL.atom, "\\left[#1, #2\\right]"],
  hadamard: [LEVEL.atom, "\\left(%1 \\odot %2\\right)"],
  kron: [LEVEL.atom, "\\left(%1 \\otimes %2\\right)"],
  identity: [LEVEL.atom, "I", "I"],
  symmetric: [LEVEL.atom, "#1", "#1"],
  grad: named("grad"),
  div: named("div"),
  curl: named("curl"),
  laplacian: [LEVEL.atom, "\\nabla^2\\left(#1\\right)"],
  gradient: [LEVEL.atom, "\\nabla_{#2}\\left(#1\\right)"],
  union: [LEVEL.sum, "%1 \\cup %2", "%1 ∪ %2"],
  intersection: [LEVEL.sum, "%1 \\cap %2", "%1 ∩ %2"],
  difference: [LEVEL.sum, "%1 \\setminus %2", "%1 ∖ %2"],
  where: [LEVEL.atom, "\\left\\{@ : #1\\right\\}", "{@ : #1}"],
  in: [LEVEL.relation, "%1 \\in %2", "%1 in %2"],
  subset: [LEVEL.relation, "%1 \\subseteq %2", "%1 ⊆ %2"],
  delta: [LEVEL.atom, "\\delta_{#1, #2}", "KroneckerDelta(#1, #2)"],
  E: [LEVEL.atom, "\\mathbb{E}\\left[#1\\right]", "E[#1]"],
  Var: named("Var"),
  Cov: [LEVEL.atom, "\\operatorname{Cov}\\left(#1, #2\\right)"],
  forall: [LEVEL.provided, "\\forall @, #1 : #2", "forall @, #1: #2"],
  exists: [LEVEL.provided, "\\exists @, #1 : #2", "exists @, #1: #2"],
  inverse_laplace: [LEVEL.atom, "\\mathcal{L}^{-1}\\left\\{#1\\right\\}\\left(#3\\right)"],
  inverse_laplace_transform: [
    LEVEL.atom,
    "\\mathcal{L}^{-1}\\left\\{#1\\right\\}\\left(#3\\right)",
  ],
  apart: [LEVEL.atom, "\\operatorname{apart}\\left(#1, #2\\right)"],
  DiracDelta: [LEVEL.atom, "\\delta\\left(#1\\right)"],
  O: [LEVEL.atom, "O\\left(#1\\right)"],
  approx: [LEVEL.relation, "%1 \\approx %2", "%1 ≈ %2"],
};

interface Style {
  readonly isLatex: boolean;
  readonly print: Print;
  name(name: string): string;
  bracket(text: string): string;
  index(text: string): string;
}

export function applicationAsText(expr: ApplicationExpr, print: Print): Printed {
  const [bracket, index] = [(text: string) => `(${text})`, (text: string) => `[${text}]`];
  return application(expr, { isLatex: false, print, name: (name) => name, bracket, index });
}

export function applicationAsLatex(expr: ApplicationExpr, print: Print, name: Style["name"]) {
  const bracket = (text: string) => `\\left(${text}\\right)`;
  const whole = (text: string) => (text.includes("_") ? `{${name(text)}}` : name(text));
  const index = (text: string) => `_{${text}}`;
  return application(expr, { isLatex: true, print, name: whole, bracket, index });
}

function application(expr: ApplicationExpr, style: Style): Printed {
  const { head, args } = expr;
  if (head.written === "operation") return operation(expr, style);
  if (head.written === "f(x)") return unknownFunction(expr, style);

  const indices = head.written === "X" ? args.slice(1) : args;
  return atom(
    style.name(head.name) + (indices.length > 0 ? style.index(listed(indices, style)) : ""),
  );
}

function atom(text: string): Printed {
  return { text, level: LEVEL.atom };
}

function listed(parts: readonly Expr[], { print }: Style): string {
  return parts.map((part) => print(part).text).join(", ");
}

function atLeast(needed: number, expr: Expr, { print, bracket }: Style): string {
  const { text, level } = print(expr);
  return level < needed ? bracket(text) : text;
}

/** `f'(x)`, `f^(4)(x)`, `derivative(u(t, x), x)`, and at other arguments `u^(0, 1)(0, 2*x)`. */
function unknownFunction(expr: ApplicationExpr, style: Style): Printed {
  const { head, args } = expr;
  const orders = ordersOf(expr);
  const names = new Set(args.flatMap((arg) => (arg.kind === "symbol" ? arg.name : [])));
  if (head.orders && args.length > 1 && names.size === args.length) {
    let whole: Expr = unknownCall(head.name, args, [], head.gives);
    for (const [k, name] of [...names].entries()) {
      if (orders[k]) whole = binderNode("derivative", name, [whole, num(at(orders, k))]);
    }
    return style.print(whole);
  }

  const counts = `(${orders.join(", ")})`;
  const hasPrimes = !head.orders || (args.length === 1 && at(orders, 0) < 4);
  const mark = hasPrimes ? "'".repeat(at(orders, 0)) : `^${style.isLatex ? `{${counts}}` : counts}`;
  return atom(style.name(head.name) + mark + style.bracket(listed(args, style)));
}

function operation(expr: ApplicationExpr, style: Style): Printed {
  const { head, args } = expr;
  const name = head.name as Operation;
  if (name === "plus") return joinTerms(args.map(style.print), style.bracket);
  if (name === "times") return product(args, style);
  if (name === "entry") {
    return atom(atLeast(LEVEL.atom, args[0], style) + style.index(listed(args.slice(1), style)));
  }
  if (name === "independent") return atom(name + style.bracket(listed(args, style)));
  const set = nameOfSet(expr);
  if (set) return atom(style.isLatex ? `\\mathbb{${set.charAt(0)}}` : set);

  const [level, latex, plain] = FORMS[name];
  const form = style.isLatex ? latex : plain;
  if (!form) return atom(`${name}(${listed(args, style)})`);

  const text = (same(args[0], TRUE) ? form.replace(", #1", "") : form).replace(
    /[#%]\d|@/g,
    (slot) => {
      if (slot === "@") return style.name(`${head.bound}`);
      const needed = slot.startsWith("%") ? Math.min(level + 1, LEVEL.atom) : 0;
      return atLeast(needed, at(args, Number(slot.charAt(1)) - 1), style);
    },
  );
  return { text, level };
}

function product(factors: readonly Expr[], style: Style): Printed {
  const isNegated = same(at(factors, 0), MINUS_ONE);
  const texts = factors.slice(isNegated ? 1 : 0).map((factor, k) => {
    const leads = k === 0 && !isNegated && factor.kind === "number";
    return atLeast(leads ? LEVEL.negative : LEVEL.power, factor, style);
  });
  const text = (isNegated ? "-" : "") + texts.join(style.isLatex ? " \\, " : "*");
  return { text, level: text.startsWith("-") ? LEVEL.negative : LEVEL.product };
}
