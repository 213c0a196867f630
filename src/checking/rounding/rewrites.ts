// Forms that are the same on paper and may round better. They are only proposals.
import { ifSupported, withinLimits } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { tidyForm } from "../../present/tidy.ts";
import { type Term, term } from "../../syntax/code/terms.ts";
import { operationsOf } from "../../syntax/code/translate.ts";
import { parseText } from "../../syntax/parse.ts";
import { toText } from "../../syntax/print-text.ts";

/** A difference on the right is worked out on paper. */
const RULES = [
  "1 - cos(a) → 2*sin(a/2)^2",
  "cos(a) - 1 → -2*sin(a/2)^2",
  "cosh(a) - 1 → 2*sinh(a/2)^2",
  "1 - cos(a)^2 → sin(a)^2",
  "1 - sin(a)^2 → cos(a)^2",
  "1 - tanh(a)^2 → 1/cosh(a)^2",
  "sin(a) - sin(b) → 2*cos((a + b)/2)*sin((a - b)/2)",
  "cos(a) - cos(b) → -2*sin((a + b)/2)*sin((a - b)/2)",
  "exp(a) - 1 → expm1(a)",
  "1 - exp(a) → -expm1(a)",
  "exp(a) - exp(-a) → 2*sinh(a)",
  "exp(a) - exp(b) → exp(b)*expm1(a - b)",
  "(exp(a) - exp(-a))/(exp(a) + exp(-a)) → tanh(a)",
  "(exp(a) - 1)/(exp(a) + 1) → tanh(a/2)",
  "exp(a)/(b + exp(a)) → 1/(1 + b*exp(-a))",
  "exp(a)/(1 + exp(a)) → exp(min(a, 0))/(1 + exp(-abs(a)))",
  "1/(1 + exp(a)) → exp(min(-a, 0))/(1 + exp(-abs(a)))",
  "1 - 1/(1 + exp(a)) → 1/(1 + exp(-a))",
  "1 - sigmoid(a) → sigmoid(-a)",
  "ln(1 + a) → log1p(a)",
  "ln(1 - a) → log1p(-a)",
  "ln(1 + exp(a)) → max(a, 0) + log1p(exp(-abs(a)))",
  "log1p(exp(a)) → max(a, 0) + log1p(exp(-abs(a)))",
  "ln(sigmoid(a)) → min(a, 0) - log1p(exp(-abs(a)))",
  "ln(1/a) → -ln(a)",
  "ln(exp(a) + exp(b)) → max(a, b) + log1p(exp(-abs(a - b)))",
  "ln(a) - ln(b) → log1p((a - b)/b)",
  "(1 + a)^b → exp(b*log1p(a))",
  "1 - erf(a) → erfc(a)",
  "1 + erf(a) → erfc(-a)",
  "sqrt(a) - sqrt(b) → (a - b)/(sqrt(a) + sqrt(b))",
  "sqrt(a) - b → (a - b^2)/(sqrt(a) + b)",
  "b - sqrt(a) → (b^2 - a)/(b + sqrt(a))",
  "-b + sqrt(a) → (a - b^2)/(sqrt(a) + b)",
  "b + sqrt(a) → (a - b^2)/(sqrt(a) - b)",
  "sqrt(a^2 + b^2) → hypot(a, b)",
  "sqrt(a^2 + 1) → hypot(a, 1)",
  "sqrt(a^2 + b) → hypot(a, sqrt(b))",
  "a^2 - b^2 → (a - b)*(a + b)",
  "a^2 - 1 → (a - 1)*(a + 1)",
  "1 - a^2 → (1 - a)*(1 + a)",
].map((rule) => rule.split(" → ").map((side) => operationsOf(side)) as [Term, Term]);

type Found = ReadonlyMap<string, Term>;

const over = (whole: Term, args: readonly Term[]): Term =>
  term(whole.op, whole.meaning, args, whole.type);

/** With one name for each operation, and `e^x` as the call that anyone would write. */
export function normalized(whole: Term): Term {
  const args = whole.args.map(normalized);
  const [base, exponent] = args;
  if (whole.op === "**" && base?.op === "constant" && base.text === "e" && exponent)
    return { ...term("exp", "exp(#0)", [exponent]), source: whole.source };
  return { ...whole, args, op: whole.op === "log" && args.length === 1 ? "ln" : whole.op };
}

function match(pattern: Term, whole: Term, found: Found): Found | undefined {
  if (pattern.op === "name") {
    const earlier = found.get(pattern.text);
    return earlier && earlier.text !== whole.text
      ? undefined
      : new Map(found).set(pattern.text, whole);
  }
  if (pattern.op === "number") return pattern.text === whole.text ? found : undefined;
  const [[base, power], [left, right]] = [pattern.args, whole.args];
  const isSquare =
    pattern.op === "**" && power?.text === "2" && whole.op === "*" && left?.text === right?.text;
  if (isSquare && base && left) return match(base, left, found);
  if (pattern.op !== whole.op || pattern.args.length !== whole.args.length) return undefined;

  const inOrder = (args: readonly Term[]) =>
    pattern.args.reduce<Found | undefined>(
      (soFar, part, k) => soFar && match(part, args[k] as Term, soFar),
      found,
    );
  return (
    inOrder(whole.args) ?? (/^[+*]$/.test(whole.op) ? inOrder(whole.args.toReversed()) : undefined)
  );
}

function filled(form: Term, found: Found, variable: string): Term {
  const whole =
    found.get(form.text) ??
    over(
      form,
      form.args.map((arg) => filled(arg, found, variable)),
    );
  const shorter = /^(?:-|neg)$/.test(form.op) && simplified(whole, variable);
  return shorter && shorter.text.length < whole.text.length ? shorter : whole;
}

function simplified({ text }: Term, variable: string): Term | undefined {
  const declared = [variable];
  return withinLimits(() =>
    normalized(operationsOf(toText(tidyForm(canonical(parseText(text, { declared })))), declared)),
  );
}

/** Each has one part changed. */
export function rewritesOf(whole: Term, variable: string): Term[] {
  if (whole.type === "bool" || whole.type === "int" || whole.args.length === 0) return [];
  const byRule = RULES.flatMap(([pattern, form]) => {
    const found = match(pattern, whole, new Map());
    return (found && ifSupported(() => filled(form, found, variable))) ?? [];
  });
  const onPaper = /^(?:[-+/]|ln|sqrt)$/.test(whole.op) && simplified(whole, variable);
  const inside = whole.args.flatMap((arg, k) =>
    rewritesOf(arg, variable).map((part) => over(whole, whole.args.with(k, part))),
  );
  return [...byRule, ...inside, ...(onPaper ? [onPaper] : [])];
}
