// The warnings that depend on all of a call's texts: `x2` is a likely slip alone, but not beside `x1`.
import { factorsOf, isCall, isExp, isNamed, same, splitCoefficient } from "../expr/inspect.ts";
import { contains, freeVariables, replaceVariables } from "../expr/traverse.ts";
import { E, type Expr, I, PI } from "../expr/tree.ts";
import type { Kinds } from "./meaning/kinds.ts";
import { GREEK_NAMES, stemOf } from "./names.ts";
import { PREFIX_FUNCTIONS } from "./vocabulary.ts";

const MOST_OF_A_CODE = 3;

/** `noticed` are those that the grammar gave. */
export function warningsOf(
  exprs: readonly Expr[],
  noticed: readonly string[],
  declared: readonly string[],
): string[] {
  const free = freeVariables(...exprs);
  const known = new Set([...free, ...declared]);
  const undeclared = free.filter((name) => !declared.includes(name));

  const warnings = new Set([
    ...noticed,
    ...implicitPowers(undeclared, known),
    ...undeclared.flatMap((name) => joinedName(name, known) ?? []),
    ...sympyNames(exprs, undeclared).map(
      ({ name, meant }) =>
        `sympy-name: ${name} was read as a variable; write ${name.toLowerCase()} for ${meant}`,
    ),
  ]);

  const counts = new Map<string, number>();
  return [...warnings].filter((warning) => {
    const code = warning.slice(0, warning.indexOf(":"));
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    return count <= MOST_OF_A_CODE;
  });
}

function implicitPowers(names: readonly string[], known: ReadonlySet<string>): string[] {
  const indexed = [...known].filter((name) => /^[A-Za-z]+\d+$/.test(name));
  if (indexed.some((name) => /^[A-Za-z]+1$/.test(name))) return [];

  return names.flatMap((name) => {
    const [, letter = "", digit] = /^([A-Za-z])([2-9])$/.exec(name) ?? [];
    if (!digit || known.has(`${letter}0`)) return [];
    const hasSibling = indexed.some((other) => other !== name && stemOf(other) === letter);
    if (hasSibling && !known.has(letter)) return [];
    return `implicit-power: ${name} was read as one name; write ${letter}^${digit} for a power, or ${letter}_${digit} for an index`;
  });
}

function joinedName(name: string, known: ReadonlySet<string>): string | undefined {
  if (GREEK_NAMES.has(name)) return undefined;
  const meant = asCall(name, known) ?? asProduct(name, known);
  return meant && `joined-name: ${name} was read as one name; write ${meant} if that is meant`;
}

/** `sinx` and `cos2t`, but `cost` only beside a `t`. */
function asCall(name: string, known: ReadonlySet<string>): string | undefined {
  for (const prefix of PREFIX_FUNCTIONS) {
    if (!name.startsWith(prefix)) continue;
    const rest = name.slice(prefix.length);
    if (/^(?:[xyz]|\d+[a-z]?)$/.test(rest) || GREEK_NAMES.has(rest) || known.has(rest)) {
      return `${prefix}(${rest})`;
    }
  }
  return undefined;
}

function asProduct(name: string, known: ReadonlySet<string>): string | undefined {
  if (!/^[A-Za-z]{2,4}$/.test(name)) return undefined;
  const parts = name.match(/pi|./g) ?? [];
  const isProduct =
    parts.every((part) => part === "pi" || known.has(part)) ||
    /^(?:xy|xz|yz|xyz)$/.test(name) ||
    (/^[abckmn][xyz]$/.test(name) && known.has(name.charAt(1)));
  return isProduct ? parts.join("*") : undefined;
}

const SYMPY_CONSTANTS = [
  { name: "E", value: E, meant: "Euler's number", looksMeant: usesEulersNumber },
  { name: "I", value: I, meant: "the imaginary unit", looksMeant: usesImaginaryUnit },
];

function sympyNames(exprs: readonly Expr[], names: readonly string[]) {
  return SYMPY_CONSTANTS.filter(
    ({ name, looksMeant }) =>
      names.includes(name) && exprs.some((expr) => contains(expr, looksMeant)),
  );
}

/** SymPy's `E` and `I` are the second reading of those names where they look meant. */
export function withSympyConstants(exprs: Expr[], kinds: Kinds): Expr[] {
  const names = freeVariables(...exprs).filter((name) => !kinds.variables.has(name));
  const isLone = kinds.options.wantsNumbers && names.join() === "I";
  const suspects = isLone ? SYMPY_CONSTANTS.slice(1) : sympyNames(exprs, names);
  const taken = (kinds.options.keepsSlips ? [] : suspects).filter(
    ({ name, meant }) => kinds.choose(name, name, ["a variable", meant], "symbol") > 0,
  );
  const values = new Map(taken.map(({ name, value }) => [name, value]));
  return values.size > 0 ? exprs.map((expr) => replaceVariables(expr, values)) : exprs;
}

function usesEulersNumber(part: Expr): boolean {
  if (isCall(part, "ln")) return isNamed(part.args[0], "E");
  return part.kind === "pow" && isNamed(part.args[0], "E") && part.args[1].kind !== "number";
}

/** `I*pi`, `exp(I*x)`, `3 + 4*I` and `cos(x) + I*sin(x)`, but no current and no moment of area. */
function usesImaginaryUnit(part: Expr): boolean {
  const hasUnit = (product: Expr) => factorsOf(product).some((factor) => isNamed(factor, "I"));
  if (isExp(part) || (part.kind === "pow" && isNamed(part.args[0], "E"))) {
    return hasUnit(part.args[1]);
  }
  if (part.kind === "mul") {
    const hasPi = part.args.some((factor) => same(factor, PI));
    return hasUnit(part) && hasPi && freeVariables(part).length === 1;
  }
  if (part.kind !== "add") return false;

  const isUnitMultiple = (term: Expr) => isNamed(splitCoefficient(term)[1], "I");
  const isCartesian = part.args.some(isUnitMultiple) && freeVariables(part).length === 1;
  const isPolar = part.args.some((term) => isCall(term, "cos")) && part.args.some(hasUnit);
  return isCartesian || isPolar;
}
