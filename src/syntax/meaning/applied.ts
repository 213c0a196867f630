// Whether a name before a bracket is applied to it, as in f(x) and x[0], or multiplies it, as in
// a(b + c). The name's letter, what the bracket holds, and the name's other uses all count.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { bare, baseOf, namesIn, primesOf, type Surface, some, walk } from "../grammar/surface.ts";
import { GREEK_NAMES, stemOf } from "../names.ts";
import { differentialOf } from "../tokens/differentials.ts";
import type { Token } from "../tokens/token.ts";
import { CALLABLES, functionNamed } from "../vocabulary.ts";
import type { Kinds } from "./kinds.ts";
import { settleUnknowns } from "./ordinary.ts";
import { aroundBar } from "./probability.ts";

const MOMENTS = new Map(Object.entries({ E: "Expectation", V: "Var" }));

const FUNCTION_LETTER = /^[fghFGH]$/;
const FACTOR_LETTER = /^[abckmnxyzr]$/;
const PARAMETER = /^(?:0|[st]|tau|theta|phi|alpha|omega|lambda)(?:_|$)/;
const MEANINGS = ["a function", "a factor"];

const argumentOf = (use: Surface) => bare(at(use.args, 1));
const mentions = (use: Surface, name: string) =>
  use.args
    .slice(1)
    .some((arg) =>
      some(arg, (part) => part.form === "name" && baseOf(part) === name && !isHead(part, arg)),
    );
const isHead = (name: Surface, within: Surface) =>
  some(within, (part) => part.form === "apply" && part.args[0] === name);
const isWord = (name: string) => stemOf(name).length > 1 && !GREEK_NAMES.has(stemOf(name));

/** Under one of these, δ(x - a) is Dirac's. */
const isIntegral = ({ form, text, token }: Surface) =>
  (form === "binder" && text === "integral") || /^(?:laplace|fourier)/.test(token.text);

function isAtom(node: Surface): boolean {
  return node.form === "sign"
    ? isAtom(at(node.args, 0))
    : ["name", "number", "constant"].includes(node.form);
}

/** Nothing that could be multiplied: a list, or an event. */
function isSurelyCall(use: Surface): boolean {
  return use.args.length > 2 || ["chain", "logic", "sets"].includes(argumentOf(use).form);
}

/** Settles which names are functions, and gives the tokens that turn out to be factors. */
export function settleApplied(
  trees: readonly Surface[],
  kinds: Kinds,
  defined: ReadonlySet<string>,
) {
  const uses = new Map<string, Surface[]>();
  const differentiated = new Set<string>();
  const factors = new Set<Token>();
  let isSifting = kinds.options.odes !== undefined;
  walk(trees, (node, above) => {
    const parent = above.at(-1);
    const name = baseOf(node.token);
    if (node.form === "apply") {
      if (!uses.has(name)) uses.set(name, []);
      uses.get(name)?.push(node);
      if (name === "delta" && node.text === "(" && above.some(isIntegral)) isSifting = true;
    }
    if (node.form !== "name") return;
    if (parent?.form !== "apply" || parent.args[0] !== node) kinds.bare.add(name);
    const isAbove = above.at(-2)?.text.endsWith(" of") && parent?.args.length === 1;
    if ((primesOf(node) > 0 && kinds.options.primesAreNames !== "always") || isAbove)
      differentiated.add(name);
  });

  const { odes } = kinds.options;
  const settled = odes === undefined ? undefined : settleUnknowns(trees, odes, kinds);
  for (const token of settled?.factors ?? []) factors.add(token);

  for (const [name, all] of uses) {
    if (settled?.unknowns.has(name)) {
      for (const use of all) if (use.text === "[") factors.add(use.token);
      continue;
    }
    const round = all.filter(({ text }) => text === "(");
    const isKnown = round.length > 0 && callsKnown(name, round, kinds, defined, isSifting);
    const isFunction = kinds.functions.has(name) || defined.has(name) || differentiated.has(name);
    const callsAll = isKnown || (!isFunction && round.length > 0 && isCalled(name, round, kinds));
    const isSequence =
      name !== "E" && all.some((use) => use.text === "[" && isIndexed(name, use, kinds));
    for (const use of all) {
      const isApplied =
        use.text === "["
          ? isIndexed(name, use, kinds) || (isSequence && !mentions(use, name))
          : callsAll || (isFunction && isCallOf(name, use, kinds, defined));
      if (!isApplied) factors.add(use.token);
      else if (use.text === "(" && !isKnown && !kinds.functions.has(name))
        kinds.functions.set(name, []);
    }
    const isOwn = kinds.isDeclared(name) || defined.has(name) || differentiated.has(name);
    const mayBeKnown =
      isWord(name) ||
      (/^[DHIM](?:_|$)/.test(name) && round.some(holdsRandom)) ||
      /^(?:P|Phi|Theta|Omega|o|N_script|[JYIKHLPTU]_\w)$/.test(name);
    if (kinds.functions.has(name) && !isOwn && mayBeKnown)
      kinds.unfamiliar.set(
        name,
        `this fails for an arbitrary function ${name}, but a particular one may be meant; define it in "assume", or declare it a function`,
      );
  }
  return factors;
}

function callsKnown(
  name: string,
  uses: readonly Surface[],
  kinds: Kinds,
  defined: ReadonlySet<string>,
  isSifting: boolean,
) {
  const custom = `${name.replace(/_.*/, "_")}(`;
  if (kinds.customs.has(custom)) return Boolean(kinds.calls.set(name, custom));
  const isPrimed = uses.some((use) => primesOf(use.token) > 0);
  if (kinds.isDeclared(name) || defined.has(name) || isPrimed) return false;
  const takes = (known: string) => {
    const [fewest = 1, most = 0] = CALLABLES.get(functionNamed(known) ?? "")?.arity ?? [];
    return uses.every(({ args }) => args.length > fewest && args.length <= most + 1);
  };
  const call = (known: string) => Boolean(kinds.calls.set(name, functionNamed(known) ?? known));
  const isNumeric = uses.every((use) => namesIn(use).length === 1);
  const isAlsoVariable = kinds.bare.has(name) || kinds.variables.has(name);

  if (name === "O" && !isAlsoVariable) return call("O");
  if (
    name === "E" &&
    uses.every((use) => aroundBar(use.args)[0].length === 2) &&
    uses.some(holdsRandom) &&
    !isAlsoVariable
  )
    return call("Expectation");
  const moment = MOMENTS.get(name);
  const isOfCapitals = uses.every(
    (use) =>
      use.args.length === 2 && namesIn(argumentOf(use)).some(({ text }) => /^[A-Z]/.test(text)),
  );
  if (moment && isOfCapitals && !isAlsoVariable)
    return (
      kinds.choose(name, `${name}(...)`, ["nothing in particular", moment], "convention") > 0 &&
      call(moment)
    );

  // The letters γ and β are factors, as in γ(x - vt); the functions are Γ and B, or are spelt out.
  const isLetter =
    name === "gamma" && uses.every(({ token }) => token.end - token.start !== name.length);
  if (!isLetter && takes(name)) {
    const isDoubtful = isAlsoVariable && name !== "Gamma" && !uses.some(isSurelyCall);
    if (!isDoubtful) return call(name);
    if (!kinds.choose(name, `${name}(...)`, [`the ${name} function`, "a product"], "symbol"))
      return call(name);
    kinds.scalars.add(name);
  }

  if (isAlsoVariable) return false;
  if (name === "delta" && isSifting) return call("DiracDelta");
  const usual = name === "C" ? "binomial" : "normcdf";
  return (name === "C" || name === "Phi") && isNumeric && takes(usual) && call(usual);
}

function holdsRandom(use: Surface): boolean {
  return use.args
    .slice(1)
    .flatMap(namesIn)
    .some(({ text }) => /^[UVWXYZ](?:_|\d|$)/.test(text));
}

/** For a name that nothing else shows to be a function. */
function isCalled(name: string, uses: readonly Surface[], kinds: Kinds): boolean {
  if (kinds.sorts.has(name)) return uses.some((use) => isParameterOf(name, use, kinds));
  if (kinds.random.has(name) && uses.some((use) => PARAMETER.test(argumentOf(use).text)))
    throw new Unsupported(`a random process is read as a sequence: write ${name}_t for ${name}(t)`);
  if (kinds.scalars.has(name) || kinds.random.has(name)) return false;
  const { coordinates } = kinds.options;
  const isCoordinate = (text: string) =>
    coordinates?.includes(text) || kinds.bare.has(differentialOf(text));
  if (coordinates && isCoordinate(name)) return false;
  if (coordinates && uses.some((use) => isCoordinate(argumentOf(use).text))) return true;
  if (uses.some(isSurelyCall) || kinds.sequences.has(name)) return true;
  if (/^(?:pi|e|i|j)$/.test(name) || uses.some((use) => mentions(use, name))) return false;
  const ask = () => kinds.choose(name, `${name} in ${name}(...)`, MEANINGS) === 0;

  const stem = stemOf(name);
  const args = uses.map(argumentOf);
  const hasName = args.some(({ form }) => form === "name" || form === "apply");
  const hasSum = args.some(({ form }) => form === "sum");
  const letters = new Set(args.flatMap(namesIn).map(({ text }) => text));
  const isOfTime = hasName && letters.size <= 2 && [..."tnk"].some((letter) => letters.has(letter));
  if (kinds.variables.has(name)) return isOfTime && hasSum;
  if (kinds.bare.has(name)) {
    if (!hasName) return false;
    if (stem === "f") return true;
    return (FUNCTION_LETTER.test(stem) || (isOfTime && !/^[ckm]$/.test(name))) && ask();
  }

  if (FUNCTION_LETTER.test(stem) || isWord(name)) return true;
  if (!FACTOR_LETTER.test(name)) {
    if (args.some(({ form }) => form !== "sum")) return true;
    return /^(?:u|phi|psi|sigma)$/.test(name) && ask();
  }
  if (isOfTime || (hasName && !hasSum) || args.some(({ text }) => text === "0")) return true;
  return args.some(isAtom) && ask();
}

/** A vector or a matrix varies in `r(t)` and `A(0)`, but `A(x)` may be a matrix times a vector. */
function isParameterOf(name: string, use: Surface, { sorts, scalars }: Kinds): boolean {
  const [sort, argument] = [sorts.get(name), argumentOf(use)];
  if (!isAtom(argument) || sorts.has(argument.text)) return false;
  if (sort === "vector") return true;
  return sort === "matrix" && (scalars.has(argument.text) || PARAMETER.test(argument.text));
}

/** A function of x may still multiply: `y(1 - y)`, `y'(2y + x)`. */
function isCallOf(name: string, use: Surface, kinds: Kinds, defined: ReadonlySet<string>): boolean {
  if (isSurelyCall(use) || defined.has(name)) return true;
  if (mentions(use, name)) return false;
  const argument = argumentOf(use);
  const isPrimed = primesOf(use.token) > 0;
  if (isAtom(argument) || FUNCTION_LETTER.test(stemOf(name))) return true;
  if (!kinds.bare.has(name) && (!isPrimed || !/^[xyz]$/.test(name))) return true;
  if (use.token.isDotted || !some(argument, ({ text }) => text === "t" || text === "x"))
    return false;
  return (
    kinds.choose(name, `${use.token.text} in ${use.token.text}(...)`, MEANINGS.toReversed()) > 0
  );
}

function isIndexed(name: string, use: Surface, kinds: Kinds): boolean {
  const inside = use.args.slice(1);
  const names = inside.flatMap(namesIn).map(({ text }) => text);
  if (
    name === "E" &&
    !kinds.isDeclared(name) &&
    aroundBar(inside)[0].length === 1 &&
    !names.every((each) => /^[ijkn]$/.test(each))
  ) {
    const isExpectation = !kinds.bare.has(name) || holdsRandom(use);
    if (isExpectation) kinds.calls.set(name, "Expectation");
    return isExpectation;
  }
  if (kinds.sequences.has(name)) return true;
  if (/^(?:pi|e|i)$/.test(name) || kinds.scalars.has(name) || mentions(use, name)) return false;
  if (!names.every((each) => /^[a-z]$|^[NT]$|^idx$/.test(each))) return false;
  if (inside.every((index) => isAtom(index))) return true;

  const isLinear = inside.every(
    (index) =>
      !some(
        index,
        ({ form, joins }) =>
          ["power", "fraction", "call", "group", "apply"].includes(form) ||
          joins?.includes("/") === true,
      ),
  );
  return (
    isLinear &&
    names.every((each) => /^[ijklmntNT]$/.test(each)) &&
    (!kinds.bare.has(name) || kinds.sorts.has(name))
  );
}
