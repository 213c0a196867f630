// What depends on what. A name that is differentiated is a function throughout the call, and an
// assumption such as `f(x) = x^2` defines one.
import { at } from "../../base/lists.ts";
import { bare, baseOf, namesIn, primesOf, type Surface, some, walk } from "../grammar/surface.ts";
import type { Definition, Kinds } from "./kinds.ts";
import { keyOf, memberOf, subscriptOf } from "./sequences.ts";

export const COORDINATES = ["x", "y", "z"];

/** The equations among the assumptions that could define a name, where only one does. */
export function definitionsIn(assumptions: readonly Surface[]): Map<string, Definition> {
  const found = new Map<string, Definition | undefined>();
  for (const source of assumptions.map(bare)) {
    const [left, body] = solvedSides(source);
    if (source.joins?.join() !== "=" || !left || !body || primesOf(left.token) > 0) continue;
    const isCall = left.form === "apply" && left.text === "(";
    const [head, ...args] = isCall ? left.args : [left];
    if (![head, ...args].every((part) => part?.form === "name" && part.args.length === 0)) continue;

    const name = left.token.text;
    const parameters = args.map(({ text }) => text);
    const used = namesIn(body).map(baseOf);
    const isGeneral =
      !isCall ||
      (parameters.some((each) => used.includes(each)) && new Set(parameters).size === args.length);
    // `f(c) = c` and `f(a) = g(a)` speak of one point.
    const isOfPoint =
      isCall &&
      parameters.every((each) => /^(?:[a-d]|.+_.+)$/.test(each)) &&
      (bare(body).form === "name" || some(body, ({ form }) => form === "apply"));
    if (isGeneral && !isOfPoint && !used.includes(name))
      found.set(name, found.has(name) ? undefined : { parameters, body, source });
  }
  return new Map(
    [...found].filter((entry): entry is [string, Definition] => entry[1] !== undefined),
  );
}

/** `y - A*x = 0` is `y = A*x`. */
function solvedSides({ args }: Surface): readonly Surface[] {
  const [name, rest, more] = args[0]?.form === "sum" && args[1]?.text === "0" ? args[0].args : [];
  const isMoved =
    name && /^[uvyz]$/.test(name.text) && rest?.form === "sign" && rest.text === "-" && !more;
  return isMoved ? [name, ...rest.args] : args;
}

/** The name that a derivative is of, if it is of nothing more. */
export function subjectOf(derivative: Surface): Surface | undefined {
  const body = bare(at(derivative.args, 0));
  if (body.form === "derivative") return subjectOf(body);
  return body.form === "name" ? body : undefined;
}

/** For each name, the variables that it is differentiated by, and whether partially. */
type Needs = Map<string, Map<string, boolean>>;

export function findDependence(
  trees: readonly Surface[],
  kinds: Kinds,
  assumptions: readonly Surface[],
) {
  const candidates = definitionsIn(assumptions);
  const needs: Needs = new Map();
  const need = (name: string, variable: string, isPartial: boolean) => {
    if (name === variable || kinds.scalars.has(name)) return;
    const own = needs.get(name) ?? new Map<string, boolean>();
    needs.set(name, own.set(variable, isPartial || (own.get(variable) ?? false)));
  };
  const [derivatives, primed, integrated] = [[] as Surface[], [] as Surface[], [] as string[]];
  const applied = new Map<string, string[]>();
  walk(trees, (node) => {
    if (node.form === "derivative") derivatives.push(node);
    if (node.text === "integral" && node.args[1]) integrated.push(node.args[1].text);
    if (
      (node.form === "name" && primesOf(node) > 0) ||
      (node.form === "postfix" && node.text === "'")
    )
      primed.push(node);
    const args = node.form === "apply" && node.text === "(" ? node.args.slice(1) : [];
    const name = baseOf(node.token);
    const isAtNames = args.length > 0 && args.every(({ form }) => form === "name");
    const isBetter =
      !applied.has(name) ||
      (args.length === 1 &&
        /^[xt]$/.test(at(args, 0).text) &&
        !/^[xt]$/.test(`${applied.get(name)}`));
    if (isAtNames && isBetter && kinds.functions.has(name))
      applied.set(
        name,
        args.map(({ text }) => text),
      );
  });

  const totals = new Set<string>();
  for (const node of derivatives) {
    const [subject, by] = [subjectOf(node), at(node.args, 1)];
    kinds.differentiatedBy.add(by.token.text);
    // Beside ∂(uv)/∂x, u_x is a derivative.
    for (const { text } of node.text.startsWith("∂") ? namesIn(at(node.args, 0)) : [])
      if (kinds.bare.has(`${text}_${by.text}`) && /^[txyz]$/.test(by.text))
        need(text, by.text, true);
    for (const name of node.text.startsWith("∂") ? [] : tiedIn(node, assumptions))
      if (!candidates.has(name) && !kinds.sorts.has(name)) need(name, by.text, false);
    if (!subject || !isDifferentiated(subject, node, kinds)) continue;
    const name = memberOf(subject, kinds) ? keyOf(subject, kinds) : baseOf(subject);
    need(name, by.token.text, !node.text.startsWith("d/d"));
    if (node.text.startsWith("d/d")) totals.add(`${name} ${by.token.text}`);
  }

  const free = [...kinds.differentiatedBy, ...integrated].filter(
    (name) => !needs.has(name) && !name.endsWith("'"),
  );
  const primes = primed.filter(
    (node) => kinds.sorts.get(baseOf(node.token)) !== "matrix" || node.token.isDotted,
  );
  kinds.primeVariable ??=
    primes.length > 0 ? variableOfPrimes(primes, free, applied, kinds) : undefined;
  for (const node of kinds.primeVariable ? primes : []) {
    const name = keyOf(node, kinds);
    const isPlaced =
      applied.has(name) ||
      kinds.functions.get(name)?.length ||
      (needs.has(name) && !node.token.isDotted);
    if (node.form === "name" && !isPlaced)
      need(name, node.token.isDotted ? "t" : `${kinds.primeVariable}`, false);
  }

  adopt(candidates, needs, kinds);
  widen(trees, needs, need, kinds);
  const reaches = (name: string, variable: string, seen: readonly string[] = []): boolean =>
    !seen.includes(name) &&
    inputsOf(baseOf({ text: name }), needs, kinds).some(
      (input) => input === variable || reaches(input, variable, [...seen, name]),
    );

  for (const [name, own] of needs) {
    if (kinds.functions.get(name)?.length || kinds.definitions.has(name)) continue;
    // In the chain rule, y depends on x only through u. A partial beside a total derivative is explicit.
    const isThrough = (variable: string) =>
      [...own.keys()].some((other) => {
        const isExplicit =
          own.get(variable) &&
          (totals.has(`${name} ${variable}`) || needs.get(other)?.get(variable) === false);
        return other !== variable && reaches(other, variable, [name]) && !isExplicit;
      });
    // Of dy/dx and dx/dy, only the first makes a function.
    const inputs = [...own.keys()].filter(
      (variable) => !isThrough(variable) && !kinds.functions.get(variable)?.includes(name),
    );
    if (inputs.length > 0) kinds.functions.set(name, applied.get(name) ?? inputs.sort());
  }
  for (const [name, inputs] of kinds.functions) {
    if (inputs.length > 0) continue;
    const implied =
      kinds.bare.has(name) && kinds.isDeclared(name)
        ? [...new Set([...free, kinds.options.variable ?? []].flat())]
        : [];
    const given = kinds.definitions.get(name)?.parameters ?? applied.get(name) ?? implied;
    kinds.functions.set(name, given.includes(name) ? [] : given);
  }
}

/** Under a derivative by x, `y - a*x = 0` makes y a function of x. */
function tiedIn({ args: [body, by] }: Surface, assumptions: readonly Surface[]): string[] {
  const equations = assumptions.filter((one) => bare(one).joins?.join() === "=");
  const linked = equations
    .map((one) => namesIn(one).map(baseOf))
    .filter((names) => names.includes(`${by?.text}`));
  const inside = body && linked.length > 0 ? namesIn(body).map(baseOf) : [];
  return inside.filter((name) => /^[uvyz]$/.test(name) && linked.flat().includes(name));
}

function inputsOf(name: string, needs: Needs, kinds: Kinds): string[] {
  const body = kinds.definitions.get(name)?.body;
  return body ? namesIn(body).map(baseOf) : [...(needs.get(name)?.keys() ?? [])];
}

/** `dy/dx` makes y a function, but `d/dx c` is the derivative of a constant. */
function isDifferentiated(subject: Surface, derivative: Surface, kinds: Kinds): boolean {
  const [name, by] = [baseOf(subject), at(derivative.args, 1)];
  if (
    keyOf(subject, kinds) === keyOf(by, kinds) ||
    (subscriptOf(subject)?.stem ?? name) === (subscriptOf(by)?.stem ?? 0)
  )
    return false;
  if (derivative.text.endsWith(" of") || primesOf(subject) > 0) return name !== "pi";
  if (
    /^(?:[abckmnCK]|pi|e|i)(?:_?\d+)?$/.test(name) ||
    (kinds.variables.has(name) && !kinds.isDeclared(name))
  )
    return false;
  const mayBeIndependent =
    /^[xyzt]$/.test(name) && derivative.text !== "d/d" && !kinds.functions.has(name);
  return (
    !mayBeIndependent ||
    kinds.choose(name, name, [`a function of ${by.text}`, "an independent variable"]) === 0
  );
}

/** None where primes are parts of names, as in the Lorentz transformation's x' and t'. */
function variableOfPrimes(
  primed: readonly Surface[],
  free: readonly string[],
  applied: ReadonlyMap<string, string[]>,
  kinds: Kinds,
) {
  const { primesAreNames, declared = [], variable } = kinds.options;
  const names = primed.filter(({ form }) => form === "name").map(baseOf);
  const isPlain =
    names.length === primed.length && !names.some((name) => kinds.functions.has(name));
  if (primesAreNames === "always" || (isPlain && declared.some((name) => name.endsWith("'"))))
    return undefined;
  if (isPlain && primed.some(({ text, token }) => text === "t'" && !token.isDotted))
    return undefined;
  if (isPlain && primesAreNames && free.length === 0 && !variable) return undefined;

  const isDotted = primed.some(({ token }) => token.isDotted);
  const inGroups = new Set(
    primed.flatMap((node) => (node.form === "name" ? [] : namesIn(node).map(({ text }) => text))),
  );
  const candidates = [
    ...(new Set(free).size === 1 && !isDotted ? free : []),
    variable,
    ...names.flatMap((name) => applied.get(name) ?? kinds.functions.get(name) ?? []),
    ...["x", "t"].filter(
      (name) => inGroups.has(name) || (kinds.bare.has(name) && inGroups.size === 0),
    ),
    ...(inGroups.size === 1 && names.length === 0 ? inGroups : []),
    ...["x", "t", "s"],
  ];
  const isIndependent = (name = "") => name && !names.includes(baseOf({ text: name }));
  return candidates.find(isIndependent) ?? "tau";
}

/** `y = w*x + b` defines y if something is differentiated by w; `y = 2` never does. */
function adopt(candidates: ReadonlyMap<string, Definition>, needs: Needs, kinds: Kinds): void {
  const varying = new Set([
    ...kinds.differentiatedBy,
    ...[...needs].flatMap(([name, own]) => [name, ...own.keys()]),
  ]);
  if (kinds.primeVariable) varying.add(kinds.primeVariable);
  // Names are real, so `z = x + i*y` could be met only with y = 0 if it were no definition.
  const isComplex = (body: Surface) =>
    !kinds.variables.has("i") &&
    some(body, ({ form, text }) => form === "name" && text === "i") &&
    !some(body, ({ form }) => form === "binder");
  for (let count = -1; count < kinds.definitions.size; ) {
    count = kinds.definitions.size;
    for (const [name, definition] of candidates) {
      const { parameters, body, source } = definition;
      const isWrittenOut =
        bare(body).form === "matrix" || (bare(body).form === "group" && bare(body).text === "[]");
      // `x = y` beside derivatives by both is a place to look at, and no definition.
      const isPlace = kinds.differentiatedBy.has(name) && bare(body).form === "name";
      const isPlain = !isPlace && !memberOf(at(source.args, 0), kinds);
      const varies =
        parameters.length === 0 &&
        isPlain &&
        (namesIn(body).some((used) => varying.has(baseOf(used))) || isComplex(body));
      if (parameters.length > 0 ? !kinds.functions.has(name) : !varies && !isWrittenOut) continue;
      if (varies && !needs.has(name) && !isComplex(body) && isConstant(name, body, kinds)) continue;
      kinds.definitions.set(name, definition);
      if (varies) varying.add(name);
    }
  }
}

/** `C = f(x)` says that f is constant, and `b = A*x` where to look. But `a = w*x` is an activation. */
function isConstant(name: string, body: Surface, kinds: Kinds): boolean {
  if (!/^[abckCK](?:_?\d)?$/.test(name)) return false;
  if (name === "b" || (name !== "a" && some(body, ({ form }) => form === "apply"))) return true;
  return kinds.choose(name, name, ["a name for its formula", "a constant"], "rarity") > 0;
}

/** A function of several variables depends on all that it is differentiated by, in any company. */
function widen(
  trees: readonly Surface[],
  needs: Needs,
  need: (name: string, variable: string, isPartial: boolean) => void,
  kinds: Kinds,
) {
  const isPartial = (name: string) => [...(needs.get(name)?.values() ?? [])].includes(true);
  walk(needs.size > 0 ? trees : [], (node, above) => {
    if (node.form !== "name") return;
    const { stem = "", parts = [] } = subscriptOf(node) ?? {};
    if (isPartial(stem) && parts.every((part) => /^[txyz]$/.test(part)))
      for (const part of parts) need(stem, part, true);

    const name = baseOf(node);
    for (const [k, outer] of isPartial(name) ? above.entries() : []) {
      const by =
        outer.form === "derivative" &&
        (above[k + 1] ?? node) === outer.args[0] &&
        at(outer.args, 1).token.text;
      const isIndependent = by && !needs.has(baseOf({ text: by })) && !kinds.definitions.has(by);
      if (isIndependent && outer.text.startsWith("∂")) need(name, by, true);
    }
  });
}

/** What stands under grad, div or curl is a field, unless its letter is that of a constant. */
export function findFields(trees: readonly Surface[], kinds: Kinds): void {
  const isOperator = ({ form, text }: Surface) =>
    form === "call" && /^(?:grad|div|curl|laplacian)$/.test(text);
  const applied = new Set<string>();
  walk(trees, ({ form, token }) => form === "apply" && applied.add(token.text));
  walk(trees, (node, above) => {
    if (node.form !== "name" || !above.some(isOperator)) return;
    const name = baseOf(node);
    const isVector = kinds.sorts.get(name) === "vector";
    if (/^[xyzt]$/.test(name) && !isVector) return;
    if (kinds.scalars.has(name) || kinds.calls.has(name) || kinds.definitions.has(name)) return;
    if (/^(?:r|r_hat|x)$/.test(name) && !kinds.functions.has(name)) {
      kinds.positions.add(name.charAt(0));
      return;
    }

    const nearest = above.findLast(({ form }) => form !== "group");
    const isField = isVector
      ? /^[A-Zfguvwj]$/.test(name)
      : /^(?:[fghuvwpFUVT]|[pP]hi|[pP]si|rho|chi)$/.test(name);
    const own = kinds.functions.get(name);
    const isWritten = own?.length && (kinds.isDeclared(name) || applied.has(name));
    const isGiven = isWritten || (own && !kinds.bare.has(name));
    if (isGiven || !(isField || own || (nearest && isOperator(nearest)))) return;
    kinds.functions.set(name, [
      ...new Set([
        ...COORDINATES,
        ...(own ?? []),
        ...(kinds.differentiatedBy.has("t") ? ["t"] : []),
      ]),
    ]);
  });
}
