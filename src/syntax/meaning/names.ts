// What a name means, alone or applied.
import { ifDefined, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, rowsOf } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import { entry, norm, power, symmetric, times, transpose } from "../../expr/matrices.ts";
import { numberSet, setWhere } from "../../expr/sets.ts";
import { contains, freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import {
  addNode,
  binderNode,
  E,
  type Expr,
  HALF,
  I,
  INFINITY,
  logicNode,
  matrixNode,
  memberNode,
  mulNode,
  type NumberSet,
  num,
  PI,
  piecewiseNode,
  powNode,
  relationNode,
  setNode,
  sym,
  symbolOf,
  TWO,
  truth,
} from "../../expr/tree.ts";
import { indexed, kronecker, randomVariable, unknownCall } from "../../expr/unknowns.ts";
import { assignmentIn } from "../grammar/calculus.ts";
import { bare, baseOf, nameNode, namesIn, primesOf, type Surface } from "../grammar/surface.ts";
import { logarithm, negated, quotient, root } from "../raw.ts";
import { GIVEN } from "../tokens/conditions.ts";
import { CALLABLES, type Callable, NAMED_VALUES } from "../vocabulary.ts";
import { COORDINATES } from "./dependence.ts";
import type { Elaborator } from "./elaborate.ts";
import type { Definition, Kinds } from "./kinds.ts";
import { asArray, OPERATIONS } from "./operations.ts";
import {
  aroundBar,
  conditionalCovariance,
  conditionalMean,
  independenceOf,
} from "./probability.ts";
import { indicesOf, isExpectation, type Member, memberOf, subscriptOf } from "./sequences.ts";

export const CONSTANTS: ReadonlyMap<string, Expr> = new Map<string, Expr>([
  ["pi", PI],
  ["e", E],
  ["i", I],
  ...["inf", "oo", "Inf", "infinity", "Infinity"].map((name) => [name, INFINITY] as const),
  ...["true", "True", "false", "False"].map((name) => [name, truth(/^t/i.test(name))] as const),
  ["EmptySet", setNode([])],
  ...NAMED_VALUES,
]);

const SETS = new Map(
  Object.entries({ Reals: "RR", Integers: "ZZ", Rationals: "QQ", Complexes: "CC", Naturals: "NN" }),
);

/** `RR`, `NN` and their like. After `in`, one letter is enough. */
export function namedSet(written: string, reader: Elaborator): Expr | undefined {
  const [, name, least] = /^(RR|ZZ|QQ|CC|NN)(?:_([01]))?$/.exec(SETS.get(written) ?? written) ?? [];
  if (name !== "NN") return name ? numberSet(name as NumberSet) : undefined;
  const from = least ?? 1 - reader.kinds.choose("NN", "NN", ["1, 2, 3, ...", "0, 1, 2, ..."]);
  const n = sym("n");
  return setWhere(
    "n",
    logicNode("and", [memberNode(n, "ZZ"), relationNode(n, ">=", num(Number(from)))]),
  );
}

export function named(node: Surface, reader: Elaborator): Expr {
  const { kinds } = reader;
  if (reader.isLocal(node.text) && node.args.length === 0) return symbolFor(node.text, reader);
  const member = memberOf(node, kinds);
  if (member) return memberFor(node, member, reader);

  const [name, primes] =
    kinds.primeVariable || kinds.sorts.has(baseOf(node))
      ? [baseOf(node), primesOf(node)]
      : [node.text, 0];
  if (
    primes === 1 &&
    kinds.sorts.get(name) === "matrix" &&
    !node.token.isDotted &&
    !kinds.functions.has(name)
  ) {
    return transpose(symbolFor(name, reader));
  }
  const definition = kinds.definitions.get(name);
  if (definition?.parameters.length === 0) {
    const body = reader.within([name], () => reader.value(definition.body));
    return primes > 0
      ? binderNode("derivative", variableOfMark(node, kinds), [body, num(primes)])
      : body;
  }
  const inputs = kinds.functions.get(name);
  if (inputs?.length) return atOwnVariables(node, name, inputs, primes, reader);
  if (inputs)
    throw new Unsupported(`${name} is a function: write ${name}(x), or declare it a function of x`);

  const { stem = "", parts = [] } = subscriptOf(node) ?? {};
  const variables = kinds.functions.get(stem);
  // Beside an ordinary equation in v, v_t is a terminal speed.
  const isOwn = kinds.variables.has(name) || kinds.options.odes !== undefined;
  if (variables && !isOwn && parts.every((part) => variables.includes(part))) {
    const orders = variables.map((variable) => parts.filter((part) => part === variable).length);
    return callOf(
      stem,
      variables.map((each) => named(nameNode(node.token, each), reader)),
      orders,
      reader,
    );
  }
  return givenEntry(name, reader) ?? plainName(node, reader);
}

/** Where a definition writes out A or u, `A_21`, `u_2` and `u_y` are its entries. */
function givenEntry(name: string, reader: Elaborator): Expr | undefined {
  const { definitions, variables, sorts } = reader.kinds;
  const [, stem = "", end = ""] = /^(.+)_(\d+|[xyz])$/.exec(name) ?? [];
  const { parameters, body } = definitions.get(stem) ?? {};
  if (!body || parameters?.length || variables.has(name) || sorts.has(name)) return undefined;
  // In u = [u_1, u_2] they are names already.
  if (namesIn(body).some(({ text }) => text.startsWith(`${stem}_`))) return undefined;
  const whole = reader.within([stem], () => reader.value(body));
  if (whole.kind !== "matrix" && whole.kind !== "tuple") return undefined;

  const rows = whole.kind === "matrix" ? rowsOf(whole) : [whole.args];
  const isVector = rows.length === 1 || rows.length === whole.args.length;
  const [row = 0, column = 0, extra] = [...end].map(Number);
  const found = isVector
    ? whole.args[(COORDINATES.indexOf(end) + 1 || Number(end)) - 1]
    : extra === undefined && rows[row - 1]?.[column - 1];
  if (!found) throw new Unsupported(`${name} is no entry of ${stem}, whose entries count from 1`);
  return found;
}

function variableOfMark({ token }: Surface, kinds: Kinds): string {
  return token.isDotted ? kinds.dotVariable : `${kinds.primeVariable}`;
}

/** What a name may stand for that cannot be worked with, and what to write instead. */
function hiddenMeaning(name: string, kinds: Kinds): [string, string] | undefined {
  const { random, bare, sequences, functions, differentiatedBy } = kinds;
  if (name.endsWith("_bar") && random.has(name)) return ["a mean", "write it out as a sum"];
  if (name === "sigma" && kinds.sorts.get(name) === "vector")
    return ["Pauli's matrices", "write out sigma_x, sigma_y and sigma_z"];
  if (name === "z_bar" && !sequences.has("z")) return ["a conjugate", "write conj(z)"];
  if (/^d.$/.test(name) && (functions.has(name.slice(1)) || differentiatedBy.has(name.slice(1))))
    return ["a differential", "divide by one to make derivatives"];
  if (/^[nru]_hat$/.test(name) && !random.has(name) && !bare.has(name.charAt(0)))
    return ["a unit vector", "write it as v/norm(v)"];
  return undefined;
}

function plainName(node: Surface, reader: Elaborator): Expr {
  const { kinds } = reader;
  const { text: name } = node;
  if (kinds.positions.has(name === "r_hat" ? "r" : name)) {
    const position = matrixNode(COORDINATES.map(sym), 1);
    const length = powNode(addNode(position.args.map((each) => powNode(each, TWO))), HALF);
    if (name === "r_hat") return times([position, quotient(num(1), length)]);
    if (kinds.sorts.has(name) && (node.token.font || !kinds.lightLetters.has(name)))
      return position;
    return name === "r" ? length : sym(name);
  }
  const [meaning, fix] = (!kinds.variables.has(name) && hiddenMeaning(name, kinds)) || [];
  if (meaning && kinds.choose(name, name, ["a name", meaning], "convention"))
    throw new Unsupported(`if ${name} is ${meaning}, ${fix}`);
  const mayBeReduced = name === "hbar" && kinds.bare.has("h") && !kinds.variables.has(name);
  if (mayBeReduced && kinds.choose(name, name, ["any number", "h/(2*pi)"], "convention"))
    return quotient(sym("h"), mulNode([TWO, PI]));
  if (kinds.random.has(name)) return randomVariable(name);
  const isVariable = kinds.variables.has(name) || kinds.sorts.has(name);
  const fixed =
    kinds.standsFor.get(name) ??
    (isVariable ? undefined : (CONSTANTS.get(name) ?? namedSet(name, reader)));
  return fixed ?? withLength(node, symbolFor(name, reader), reader);
}

/** Beside a bold r, a light r is its length. */
function withLength(node: Surface, expr: Expr, { kinds }: Elaborator): Expr {
  const name = baseOf(node);
  if (expr.sort !== "vector" || node.token.font || !kinds.lightLetters.has(name)) return expr;
  if (primesOf(node) > 0)
    throw new Unsupported(`${node.text} is written both as a vector and as a number`);
  const isLength =
    node.token.font === undefined &&
    (name === "r" ||
      kinds.choose(name, `the light ${name}`, ["the length of the vector", "the vector"]) === 0);
  return isLength ? norm(expr) : expr;
}

function symbolFor(name: string, { kinds }: Elaborator): Expr {
  const symbol = symbolOf(name, kinds.sorts.get(name) ?? "scalar");
  return kinds.symmetric.has(name) ? symmetric(symbol) : symbol;
}

/** `y` is `y(x)`, and a dot is a derivative by time, whatever else the name depends on. */
function atOwnVariables(
  node: Surface,
  name: string,
  inputs: readonly string[],
  primes: number,
  reader: Elaborator,
) {
  const args = reader.within([name], () =>
    inputs.map((input) => named(nameNode(node.token, input), reader)),
  );
  const by = variableOfMark(node, reader.kinds);
  const isTotal = primes > 0 && (inputs.length > 1 || (node.token.isDotted && inputs[0] !== by));
  const call = callOf(name, args, isTotal ? [] : [primes], reader);
  return withLength(
    node,
    isTotal ? binderNode("derivative", by, [call, num(primes)]) : call,
    reader,
  );
}

function memberFor(node: Surface, { stem, indices }: Member, reader: Elaborator): Expr {
  const { kinds } = reader;
  const values = indices.map(reader.value);
  const whole = kinds.sorts.get(stem);
  const own = kinds.sorts.get(`${stem}_`);
  const literals = values.map(integerValue);
  if (primesOf(node.token) > 0 || kinds.functions.has(`${stem}_`)) {
    throw new Unsupported(
      `the members of ${stem} are differentiated as functions; give a few of them names, such as ${stem}1 and ${stem}2`,
    );
  }
  if (!own && values.length === (whole === "vector" ? 1 : whole === "matrix" ? 2 : 0)) {
    if (literals.some((index) => index !== undefined && index < 1n))
      throw new Unsupported(`the entries of ${stem} count from 1`);
    const isDefined = kinds.definitions.get(stem)?.parameters.length === 0;
    const of = isDefined ? named(nameNode(node.token, stem), reader) : symbolFor(stem, reader);
    return entry(of, values);
  }
  if (!kinds.sequences.has(stem) && literals.every((index) => index !== undefined && index >= 0n)) {
    const joint = literals.every((index) => `${index}`.length === 1) ? "" : "_";
    const name = `${stem}_${literals.join(joint)}`;
    return own ? symbolOf(name, own) : named(nameNode(node.token, name), reader);
  }
  const custom = kinds.customs.get(`${stem}_`);
  if (custom) return custom(values);
  if (stem === "delta" && values.length === 2) return kronecker(at(values, 0), at(values, 1));
  return kinds.random.has(`${stem}_`) ? randomVariable(stem, values) : indexed(stem, values, own);
}

/** `orders` are those of `f^(3)(x)`. */
export function applied(node: Surface, reader: Elaborator, orders?: readonly number[]): Expr {
  const { kinds } = reader;
  const [head, ...given] = node.args as [Surface, ...Surface[]];
  const probability = kinds.probabilities.get(node.token);
  if (probability) return probability;
  const name = baseOf(head);
  const known = kinds.calls.get(name);
  if (known) {
    const order = orders?.[0] ?? primesOf(head);
    if (order === 0) return called(known, node, given, reader);
    const [value, by] = [called(known, node, given, reader), reader.value(at(given, 0))];
    if (given.length === 1 && by.kind === "symbol")
      return binderNode("derivative", by.name, [value, num(order)]);
    if (order === 1 && known === "sigma(")
      return mulNode([value, addNode([num(1), negated(value)])]);
    throw new Unsupported(`work out the derivative of ${name} before putting a value into it`);
  }
  const member = memberOf(node, kinds);
  if (member) return memberFor(node, member, reader);

  const isEvent = given.some(
    ({ form, text }) => ["chain", "logic", "sets"].includes(form) || text === GIVEN,
  );
  if (
    kinds.options.running &&
    (isEvent || name === "P") &&
    !given.every(
      ({ form }) =>
        form === "number" ||
        (name === "P" && /^[a-z]$/.test(at(given, 0).text)) ||
        (!isEvent && !at(given, 0).token.isLabel),
    )
  ) {
    const words = reader.text
      .slice(node.token.start, node.end)
      .replace(/\\(?:text|left|right)/g, "");
    kinds.doubts.set(name, `${name}(...) is taken for a name`);
    return sym(
      words
        .replace(/[=<>|+-]/g, (mark) => `_${mark.charCodeAt(0)}_`)
        .replace(/\W+/g, "_")
        .replace(/_$/, ""),
    );
  }
  const [of, conditions] = aroundBar(given);
  const isDensity = conditions.length > 0 && /^[fpqL]/.test(name);
  if (isDensity)
    kinds.unfamiliar.set(
      name,
      `this fails where ${name}(... | ...) is an arbitrary function, but a density is not one`,
    );
  else if (isEvent)
    throw new Unsupported(
      `${name}(...) is of an event or a condition; give each probability a name, such as p_A`,
    );

  const args = [...of, ...conditions].map(reader.value).map(asArray);
  const own = orders ?? [primesOf(head)];
  if (primesOf(head) > 0 && args.length > 1)
    reader.fail(node, "a prime on a function of several variables", "write derivative(f(x, y), x)");

  const { stem = "", parts = [] } = subscriptOf(head) ?? {};
  const variables = kinds.functions.get(stem);
  if (
    variables &&
    variables.length === args.length &&
    parts.every((part) => variables.includes(part))
  ) {
    return callOf(
      stem,
      args,
      variables.map((variable) => parts.filter((part) => part === variable).length),
      reader,
    );
  }
  // The θ of p_θ(x) is one more argument, wherever it varies.
  const varies =
    parts.some((part) => kinds.differentiatedBy.has(part)) && !kinds.definitions.has(name);
  const parameters =
    memberOf(head, kinds)?.indices ??
    (varies ? parts.map((part) => nameNode(node.token, part)) : []);
  const family = parameters.length > 0 ? `${stem || name}_of` : name;
  const whole = isDensity
    ? `${family}_${of.map(({ text }) => text).join("")}_given_${conditions.map(({ text }) => text).join("")}`.replace(
        /\W/g,
        "",
      )
    : family;
  return callOf(whole, [...args, ...parameters.map(reader.value)], own, reader);
}

function callOf(
  name: string,
  args: readonly Expr[],
  orders: readonly number[],
  reader: Elaborator,
): Expr {
  const { kinds } = reader;
  const count = kinds.arities.get(name) ?? args.length;
  if (count !== args.length)
    throw new Unsupported(
      `${name} is called with both ${count} and ${args.length} arguments; give the two functions different names`,
    );
  kinds.arities.set(name, count);

  const definition = kinds.definitions.get(name);
  if (!definition) return unknownCall(name, args, orders, kinds.sorts.get(name));
  if (reader.isLocal(`${name}()`)) throw new Unsupported(`${name} is defined in terms of itself`);
  return unfolded(name, definition, args, orders, reader);
}

function unfolded(
  name: string,
  { parameters, body }: Definition,
  args: readonly Expr[],
  orders: readonly number[],
  reader: Elaborator,
) {
  if (parameters.length !== args.length)
    throw new Unsupported(
      `${name} is defined with ${parameters.length} arguments, and called with ${args.length}`,
    );
  const value = reader.within([`${name}()`, ...parameters], () => reader.value(body));
  const isAtOwn = parameters.every((parameter, k) => args[k]?.key === sym(parameter).key);
  const steps = parameters.flatMap((parameter, k) => Array<string>(orders[k] ?? 0).fill(parameter));
  if (isAtOwn)
    return steps.reduce((inner, by) => binderNode("derivative", by, [inner, num(1)]), value);

  const put = (expr: Expr) =>
    replaceVariables(expr, new Map(parameters.map((each, k) => [each, at(args, k)])));
  if (steps.length === 0) return put(value);
  const { differentiate } = reader.kinds.options;
  const hasCorners = contains(
    value,
    (part) =>
      part.kind === "piecewise" ||
      (part.kind === "call" &&
        /^(?:sign|floor|ceil|round|mod|min|max|abs|arg|atan2)$/.test(part.name)),
  );
  const tooRough = () =>
    new Unsupported(`work out the derivative of ${name} before putting a value into it`);
  if (!differentiate || hasCorners) throw tooRough();

  const slope = put(steps.reduce((inner, by) => differentiate(inner, by), value));
  // The formula may have no value where the derivative has one, as that of x·sqrt(x²) at 0.
  const hasValue = (tree: Expr) => ifDefined(() => canonical(tree));
  if (!hasValue(slope) && hasValue(put(value))) throw tooRough();

  // It may also have a value where the function has none, as 1/x has at -1.
  const mayLackValue = contains(
    value,
    (part) =>
      (part.kind === "call" && !/^(?:(?:sin|cos)h?|tanh|arctan|erf)$/.test(part.name)) ||
      (part.kind === "pow" && part.args[0] !== E && (integerValue(part.args[1]) ?? -1n) < 0n),
  );
  return mayLackValue
    ? piecewiseNode([{ value: slope, condition: memberNode(put(value), "RR") }])
    : slope;
}

const SPREADS = new Map(Object.entries({ std: "stdev", SD: "stdev", Var: "variance" }));

/** The members of a list, or the arguments in order, with any that are given as `scale=2` in place. */
function positional(
  callable: Callable,
  node: Surface,
  given: readonly Surface[],
  reader: Elaborator,
) {
  const { takesList, keywords, defaults = {} } = callable;
  if (takesList) {
    const members = given
      .map(reader.value)
      .flatMap((arg) => (arg.kind === "matrix" || arg.kind === "tuple" ? arg.args : arg));
    if (given.length === 1 && !/^[[(]/.test(at(given, 0).text))
      throw new Unsupported(`${node.token.text} needs its list written out, as in [1, 2, 3]`);
    if (given.length > 1 && given.some(({ form }) => form === "group"))
      reader.fail(node, `${node.token.text} takes one list`, "write [1, 2, 3]");
    return members;
  }
  if (!keywords) return given.map(callable.takesStatements ? reader.statement : reader.value);

  if (/^norm[cp]df$/.test(node.text) && given.length === 2 && !given.some(assignmentIn))
    reader.fail(
      node,
      `${node.text} takes x, or x, the mean and the deviation`,
      "for a range, subtract two",
    );
  const args: (Expr | undefined)[] = [];
  for (const [k, arg] of given.entries()) {
    const [key, value = arg] = assignmentIn(arg) ?? [];
    const place = key ? keywords.indexOf(key.text) : k;
    if (place < 0 || args[place])
      reader.fail(arg, "an unknown or repeated argument", `they are ${keywords.join(", ")}`);
    args[place] = key?.text === "noconds" ? reader.statement(value) : reader.value(value);
  }
  return Array.from(
    args,
    (arg, k) =>
      arg ?? defaults[at(keywords, k)] ?? reader.fail(node, `${keywords[k]} is missing`, "give it"),
  );
}

export function called(
  name: string,
  node: Surface,
  given: readonly Surface[],
  reader: Elaborator,
): Expr {
  const { kinds } = reader;
  const custom = kinds.customs.get(name);
  if (custom) return custom([...indicesOf(at(node.args, 0)), ...given].map(reader.value));
  const isMean = isExpectation(node, kinds);
  if (name === "independent" && given.every(({ text }) => kinds.events.has(text)))
    return and(...independenceOf(given.map(({ text }) => text)));
  const [of, conditions] = aroundBar(given);
  if (conditions.length > 0 && isMean && /^(?:Expectation|Var|Cov)$/.test(name)) {
    const [first, second = first, third] = of.map(reader.value);
    if (!first || !second || third || (name === "Cov") !== of.length > 1)
      reader.fail(
        node,
        "a conditional mean with the wrong arguments",
        "write E[X | Y] or Cov(X, Y | Z)",
      );
    const known = conditions.map(reader.read);
    return name === "Expectation"
      ? conditionalMean(first, known, kinds)
      : conditionalCovariance(first, second, known, kinds);
  }
  // NumPy divides by n less `ddof`.
  const [keyword, less] = given.slice(1).map(assignmentIn).at(-1) ?? [];
  const spread = SPREADS.get(name) ?? /^p(stdev|variance)$/.exec(name)?.[1];
  if (spread && keyword?.text === "ddof" && less?.form === "number" && /^[01]$/.test(less.text))
    return called(less.text === "1" ? spread : `p${spread}`, node, given.slice(0, -1), reader);
  if (!isMean && SPREADS.has(name)) {
    const isSample =
      kinds.choose(node.token.text, node.token.text, [
        "that of a sample, over n - 1",
        "that of a population, over n",
      ]) === 0;
    return called(`${isSample ? "" : "p"}${SPREADS.get(name)}`, node, given, reader);
  }
  const operation = OPERATIONS.get(name);
  const atPoint = /^(?:grad|div|curl|laplacian)$/.test(name) && fieldAt(name, given, reader);
  if (atPoint) return atPoint;
  if (operation) {
    const operands = name === "Expectation" ? given.slice(0, 1) : given;
    if (operation.count && operands.length !== operation.count) {
      reader.fail(
        node,
        `${node.token.text} takes ${operation.count} argument${operation.count > 1 ? "s" : ""}, not ${given.length}`,
        "see assay://syntax",
      );
    }
    const args = operands.map(isMean ? reader.read : reader.value);
    if (args.some(({ sort }) => isMean && sort !== "scalar")) {
      throw new Unsupported("only unconditional expectations of numbers can be worked with");
    }
    return operation.build(args);
  }

  const callable = CALLABLES.get(name);
  const args = callable ? positional(callable, node, given, reader) : given.map(reader.value);
  const first = at(args, 0);
  if (!callable) return root(first, num(4));
  if (name === "exp" && first.sort !== "scalar") return power(E, first);
  if (name === "abs" && first.sort === "vector") return norm(first);
  if (name === "log" && args.length === 1) {
    const isLevel =
      /(?<![\w.])[12]0 ?\\?log(?!_)/.test(reader.text) ||
      [...kinds.bare].some((name) => /^(?:pO?H|pK_?[abw]?|dB)$/.test(name));
    // A claim that fails is tried under each base in any case.
    const { physical, wantsNumbers, needsUnknown } = kinds.options;
    const doubt = physical || (isLevel && (wantsNumbers || needsUnknown)) ? "symbol" : "convention";
    const bases = doubt === "symbol" ? ["e", "10"] : ["e", "10", "2"];
    const base =
      kinds.logBase ??
      at(
        bases,
        kinds.choose(
          "log",
          "log",
          bases.map((each) => `the logarithm to base ${each}`),
          doubt,
        ),
      );
    if (base !== "e" || doubt === "symbol") kinds.logBase = base;
    if (base !== "e") return logarithm(first, num(Number(base)));
  }
  if (args.length < callable.arity[0])
    reader.fail(node, `${node.token.text} has too few values`, "see assay://syntax");
  return callable.build(args);
}

/** `∇f(1, 2)` is the gradient at a point, and not that of a constant. */
function fieldAt(name: string, [of]: readonly Surface[], reader: Elaborator): Expr | undefined {
  const { form, token, args = [] } = of ? bare(of) : {};
  const point = form === "apply" && args.length > 2 ? args.slice(1).map(reader.value) : [];
  if (
    !token ||
    !point.some(isConstant) ||
    point.some((part) => freeVariables(part).some((own) => /^[xyz]$/.test(own)))
  )
    return undefined;
  if (name !== "grad" && name !== "laplacian")
    throw new Unsupported(`the ${name} at a point is not read; give the point as substitutions`);
  const slopes = point.map((_, k) => {
    const orders = point.map((_, j) => (j !== k ? 0 : name === "grad" ? 1 : 2));
    return callOf(token.text, point, orders, reader);
  });
  return name === "grad" ? matrixNode(slopes, 1) : addNode(slopes);
}
