// The surface tree: what was written, before anything is known of what its names are.
import type { Token } from "../tokens/token.ts";

export type Form =
  | "number"
  | "constant"
  /** Its arguments are the indices of a subscript that is more than a word. */
  | "name"
  /** [name, ...arguments]: a name before the bracket in `text`, which calls or indexes it. */
  | "apply"
  /** Of the known function in `text`. */
  | "call"
  | "sum"
  /** `text` is `-`, `±` or `∓`. */
  | "sign"
  /** `joins` are the operators between the factors; side by side is "". */
  | "product"
  | "fraction"
  /** `text` is `early` for the exponent of `f^2(x)`. */
  | "power"
  | "postfix"
  /** [base, below] or [base, below, above], on what is no name. `text` is `|` for `F|_a^b`. */
  | "scripts"
  /** `text` holds both brackets. */
  | "group"
  /** Its arguments are rows. */
  | "matrix"
  | "row"
  /** Values and conditions in turn. */
  | "pieces"
  /** [body, variable, ...bounds]. `text` names the binder. */
  | "binder"
  /** [body, variable, order]. `text` is `d/d`, `∂/∂`, `∇` or `call`, with `of` after a quotient's. */
  | "derivative"
  | "differential"
  | "dots"
  /** `joins` are the relations between the sides. */
  | "chain"
  /** [value or chain, modulus]. */
  | "modulo"
  | "logic"
  /** `text` is ∪, ∩ or ∖. */
  | "sets"
  /** [claim, variable, range]. `text` is ∀, ∃, or `{` for the set of values at which the claim holds. */
  | "quantifier";

export interface Surface {
  readonly form: Form;
  readonly text: string;
  readonly args: readonly Surface[];
  /** Where it starts. */
  readonly token: Token;
  readonly joins?: readonly string[] | undefined;
  /** Where an `apply` ends. */
  readonly end?: number;
}

export function surface(
  form: Form,
  token: Token,
  args: readonly Surface[] = [],
  text = token.text,
): Surface {
  return { form, text, args, token, joins: undefined };
}

/** A product or a chain. */
export function joined(
  form: Form,
  token: Token,
  args: readonly Surface[],
  joins: readonly string[],
): Surface {
  return { form, text: token.text, args, token, joins };
}

export function nameNode(near: Token, text: string): Surface {
  return surface("name", { kind: "name", text, start: near.start, end: near.end });
}

/** Every node, outermost first, each with those that it lies in. */
export function walk(
  trees: Surface | readonly Surface[],
  visit: (node: Surface, above: readonly Surface[]) => void,
): void {
  const above: Surface[] = [];
  const step = (part: Surface): void => {
    visit(part, above);
    if (part.args.length === 0) return;
    above.push(part);
    part.args.forEach(step);
    above.pop();
  };
  if ("form" in trees) step(trees);
  else trees.forEach(step);
}

export function some(node: Surface, test: (part: Surface) => boolean): boolean {
  return test(node) || node.args.some((arg) => some(arg, test));
}

export function namesIn(node: Surface): Surface[] {
  const names: Surface[] = [];
  walk(node, (part) => part.form === "name" && names.push(part));
  return names;
}

/** Without the brackets that only group. */
export function bare(node: Surface): Surface {
  const groups =
    node.form === "group" && node.args.length === 1 && /^[([{⦃][)\]}⦄]$/.test(node.text);
  return groups ? bare(node.args[0] as Surface) : node;
}

/** TeX's braces, or the same in text that is not otherwise LaTeX. */
export function isBraces({ text }: Surface): boolean {
  return text === "⦃⦄" || text === "{}";
}

/** A name without its primes. */
export function baseOf({ text }: { readonly text: string }): string {
  return text.endsWith("'") ? text.replace(/'+$/, "") : text;
}

export function primesOf(name: { readonly text: string }): number {
  return name.text.length - baseOf(name).length;
}

export function nodesOf(trees: readonly Surface[]): Surface[] {
  const nodes: Surface[] = [];
  walk(trees, (node) => nodes.push(node));
  return nodes;
}
