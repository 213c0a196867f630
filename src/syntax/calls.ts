// Calls of functions: `sin(x)`, `sin 2x`, `sin^2(x)`, `sin^-1(x)`, `log_2(x)`.
import { at } from "../base/lists.ts";
import { same } from "../expr/inspect.ts";
import { contains } from "../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, num, powNode, sym } from "../expr/tree.ts";
import { parseAtom } from "./atoms.ts";
import { OPEN_BAR, startsOperand } from "./bars.ts";
import type { Cursor } from "./cursor.ts";
import { parseForm } from "./forms.ts";
import { GREEK_NAMES } from "./names.ts";
import { logarithm, negated } from "./raw.ts";
import { parseExpression } from "./statements.ts";
import { juxtapose, parseFactor } from "./terms.ts";
import type { Token } from "./tokens.ts";
import {
  CALLABLES,
  type Callable,
  functionNamed,
  INVERTIBLE,
  isForm,
  PREFIX_FUNCTIONS,
} from "./vocabulary.ts";

const BASED_LOGARITHM = /^log_(\w*)$/;

export function seesCall(cursor: Cursor): boolean {
  const [token, after] = [cursor.peek(), cursor.peek(1)];
  if (token.kind !== "name" && token.text !== "mod") return false;
  if (BASED_LOGARITHM.test(token.text)) return startsOperand(after);

  const name = functionNamed(token.text);
  // The letter γ is a factor, as in γ(x - vt); the function is Γ, or gamma spelt out.
  if (!name || cursor.written(token) === "γ") return false;
  if (after.text === "(") return true;
  if (cursor.options.declared?.includes(token.text)) return false;
  return PREFIX_FUNCTIONS.has(name) || (startsOperand(after) && !GREEK_NAMES.has(token.text));
}

export function parseCall(cursor: Cursor): Expr {
  cursor.enter();
  const token = cursor.next();
  const name = functionNamed(token.text) ?? "ln";
  const call = isForm(name) ? parseForm(cursor, token, name) : parseFunction(cursor, token, name);
  cursor.leave();
  return call;
}

function parseFunction(cursor: Cursor, token: Token, written: string): Expr {
  const base = parseBase(cursor, token);
  const power = cursor.take("^") && parseFunctionPower(cursor);
  const inverted = power !== undefined && same(power, MINUS_ONE);
  if (inverted && !INVERTIBLE.includes(written)) {
    cursor.fail(
      token,
      `${token.text}^-1 is ambiguous`,
      `name the inverse, or write 1/${written}(x)`,
    );
  }

  const name = inverted ? `arc${written}` : written;
  const callable = CALLABLES.get(name) as Callable;
  const args = cursor.sees("(")
    ? parseArguments(cursor, callable)
    : [parseBareArgument(cursor, token, name)];
  requireArity(cursor, token, callable, args.length);
  if (name === "log") warnOfBase(cursor, token, args);

  const call = base ? logarithm(at(args, 0), base) : callable.build(args);
  return power && !inverted ? powNode(call, power) : call;
}

function parseBase(cursor: Cursor, token: Token): Expr | undefined {
  const base = BASED_LOGARITHM.exec(token.text)?.[1];
  if (base === undefined) return undefined;
  if (base === "") return cursor.asValue(parseAtom(cursor), token);
  if (/^\d+$/.test(base)) return num(BigInt(base));
  if (/^\d/.test(base)) cursor.fail(token, "the base runs into the argument", "write log_2(x)");
  return sym(base);
}

function parseFunctionPower(cursor: Cursor): Expr {
  const first = cursor.peek();
  const minus = cursor.take("-");
  const isLetter = cursor.peek().kind === "name";
  const size = isLetter ? sym(cursor.next().text) : cursor.asValue(parseAtom(cursor), first);
  return minus ? negated(size) : size;
}

function parseArguments(cursor: Cursor, { takesStatements }: Callable): Expr[] {
  const opening = cursor.next();
  const args: Expr[] = [];
  do {
    const first = cursor.peek();
    const arg = parseExpression(cursor);
    args.push(takesStatements ? cursor.asStatement(arg, first) : cursor.asValue(arg, first));
  } while (cursor.take(","));
  cursor.close(opening);
  return args;
}

/** Without brackets, an argument is the factors side by side, up to a function or a bracket. */
function parseBareArgument(cursor: Cursor, token: Token, name: string): Expr {
  if (!PREFIX_FUNCTIONS.has(name) || !(startsOperand(cursor.peek()) || cursor.sees("-"))) {
    cursor.fail(token, `${token.text} is a function`, `write ${token.text}(x)`);
  }
  const enclosed = cursor.sees("[", "{", OPEN_BAR);
  if (enclosed) return cursor.asValue(parseAtom(cursor), token);

  const factors = [parseFactor(cursor)];
  const afterCoefficient = () => factors.length === 1 && at(factors, 0).kind === "number";
  while (startsOperand(cursor.peek()) && !seesCall(cursor)) {
    if (cursor.sees("(", "[", "{", OPEN_BAR) && !afterCoefficient()) break;
    juxtapose(cursor);
    factors.push(parseFactor(cursor));
  }

  if (cursor.sees("/") && cursor.peek(1).kind === "number") {
    const call = cursor.written(token, cursor.peek(-1));
    cursor.warn(
      `implicit-division: the whole of "${call}" is divided, not its argument; put the argument in brackets`,
    );
  }
  return mulNode(factors);
}

function requireArity(cursor: Cursor, token: Token, { arity }: Callable, count: number): void {
  const [fewest, most] = arity;
  if (count >= fewest && count <= most) return;

  const range = most > fewest + 1 ? `at least ${fewest}` : [...new Set(arity)].join(" or ");
  const cause = `${token.text} takes ${range} argument${most > 1 ? "s" : ""}, not ${count}`;
  cursor.fail(token, cause, "separate arguments with commas, and write numbers as 1500 or 1.5");
}

function warnOfBase(cursor: Cursor, token: Token, args: readonly Expr[]): void {
  const call = cursor.written(token, cursor.peek(-1));
  if (args.length === 2) {
    cursor.warn(`log-base: in ${call} the base is the last argument; log_2(x) leaves no doubt`);
  } else if (!contains(at(args, 0), (part) => part.kind === "symbol" || part.kind === "constant")) {
    cursor.warn(`log-base: ${call} was read as the natural logarithm; write ln or log10`);
  }
}
