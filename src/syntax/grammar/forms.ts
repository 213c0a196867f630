// The calls that bind a variable, and `piecewise`. Each is read in SymPy's spelling too.
import { at } from "../../base/lists.ts";
import type { Token } from "../tokens/token.ts";
import type { Form } from "../vocabulary.ts";
import { parseGroup } from "./atoms.ts";
import type { Cursor } from "./cursor.ts";
import { bare, nameNode, namesIn, type Surface, surface } from "./surface.ts";

const USAGE: Record<Form, string> = {
  derivative: "derivative(f, x), or derivative(f, x, 2) with a whole number for the order",
  integral: "integral(f, x) or integral(f, x, a, b)",
  limit: "limit(f, x, to), with left or right last for one side",
  sum: "sum(f, k, from, to)",
  product: "product(f, k, from, to)",
  rootof: "rootof(p, x, k), with k counted from 1",
  piecewise: "piecewise(a provided p, b provided q, otherwise)",
};

const MOST_VARIABLES = 12;

/** One argument: a tuple, or a list of one. */
type Argument = readonly Surface[];

export function parseForm(cursor: Cursor, token: Token, name: Form): Surface {
  const misuse = () => cursor.fail(token, `wrong arguments for ${name}`, `write ${USAGE[name]}`);
  if (!cursor.sees("(")) misuse();
  const given = parseGroup(cursor).args;
  const args = given.map((arg) => (arg.text === "()" && arg.args.length > 1 ? arg.args : [arg]));
  const form =
    name === "piecewise"
      ? piecesOf(token, args)
      : binderOf(token, name, at(given, 0), args.slice(1));
  return form ?? misuse();
}

function piecesOf(token: Token, args: readonly Argument[]): Surface | undefined {
  const pieces: Surface[] = [];
  for (const [k, [value, condition, extra]] of args.entries()) {
    if (!value || extra) return undefined;
    const inner = bare(value);
    if (condition) pieces.push(value, condition);
    else if (inner.form === "pieces" && inner.args.length === 2) pieces.push(...inner.args);
    else if (k === args.length - 1) pieces.push(value, nameNode(token, "true"));
    else return undefined;
  }
  return surface("pieces", token, pieces, "piecewise");
}

/** Several variables nest, the first innermost: `integral(f, (x, 0, 1), (y, 0, 2))`. */
function binderOf(token: Token, name: Form, first: Surface, rest: readonly Argument[]) {
  const ranges = rest.length > 0 ? rangesOf(name, rest) : soleVariable(first);
  if (ranges.length === 0 || ranges.length > MOST_VARIABLES) return undefined;

  let body = first;
  for (const [variable, ...bounds] of ranges) {
    const isVariable =
      variable?.form === "name" || (name === "derivative" && variable?.form === "apply");
    if (!variable || !isVariable || !fits(name, bounds)) return undefined;
    const args = [body, variable, ...bounds];
    body =
      name === "derivative"
        ? surface(name, token, args, "call")
        : surface("binder", token, args, name);
  }
  return body;
}

function soleVariable(body: Surface): Argument[] {
  const names = namesIn(body).filter(({ text }) => !["e", "i", "pi"].includes(text));
  return new Set(names.map(({ text }) => text)).size === 1 ? [names.slice(0, 1)] : [];
}

/** Each variable with what follows it. */
function rangesOf(name: Form, args: readonly Argument[]): readonly Argument[] {
  if (args.some((arg) => arg.length > 1)) return args;

  const items = args.flat();
  // The n of derivative(f, x, n) is meant as an order, so it is refused; a y there is a variable.
  const isOrder = (item: Surface, k: number) =>
    item.form !== "name" || (k === 1 && items.length === 2 && /^[kmn]$/.test(item.text));
  if (name !== "derivative") return [items];

  const ranges: Surface[][] = [];
  for (const [k, item] of items.entries()) {
    if (k > 0 && isOrder(item, k)) at(ranges, -1).push(item);
    else ranges.push([item]);
  }
  return ranges;
}

function fits(name: Form, bounds: readonly Surface[]): boolean {
  const [first, second] = bounds;
  const whole = bounds.length === 1 && first?.form === "number" && first.token.value?.isInteger;
  switch (name) {
    case "derivative":
      return !first || Boolean(whole);
    case "rootof":
      return Boolean(whole) && !first?.token.value?.isZero;
    case "integral":
      return bounds.length === 0 || bounds.length === 2;
    case "limit":
      return (
        bounds.length === 1 ||
        (bounds.length === 2 && /^(?:left|right|both)$/.test(`${second?.text}`))
      );
    default:
      return bounds.length === 2;
  }
}
