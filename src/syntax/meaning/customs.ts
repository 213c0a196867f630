// Letters with a customary meaning. Each is first read as any function, sequence or number, and a
// claim that fails so is tried again with all of them given their meanings together.
import { Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import {
  addNode,
  type Expr,
  mulNode,
  ONE,
  piecewiseNode,
  relationNode,
  TWO,
  ZERO,
} from "../../expr/tree.ts";
import { kronecker, unknownCall } from "../../expr/unknowns.ts";
import { baseOf, namesIn, primesOf, type Surface, walk } from "../grammar/surface.ts";
import { toText } from "../print-text.ts";
import { negated, quotient } from "../raw.ts";
import { CALLABLES } from "../vocabulary.ts";
import type { Kinds } from "./kinds.ts";

type Build = (args: readonly Expr[]) => Expr;

/** How one letter is used throughout a call. */
interface Usage {
  /** Such as `u(1)` for calls with one argument, `H_` for members and `J_(1)` for both. */
  readonly key: string;
  readonly stem: string;
  /** The names in its arguments and indices. */
  readonly names: readonly string[];
  readonly isDifferentiated: boolean;
  /** All the names of the call. */
  readonly company: ReadonlySet<string>;
}

interface Custom {
  readonly keys: RegExp;
  readonly meaning: string;
  /** Without one, it is known only that a refutation shows nothing. */
  readonly build?: Build | "operator";
  readonly fits?: (usage: Usage) => boolean;
  /** The letter is as often meant otherwise, so that a claim which holds this way is only in doubt. */
  readonly isRare?: (usage: Usage) => boolean;
}

export const PAULI = /^sigma(?:_hat)?_[xyz123]$/;

const known =
  (name: string): Build =>
  (args) =>
    CALLABLES.get(name)?.build(args) ?? ZERO;

/** Books differ on the value at 0 of the step in time, but that of a sequence is 1. */
const step =
  (op: ">" | ">="): Build =>
  (args) =>
    piecewiseNode([
      { value: ZERO, condition: relationNode(at(args, 0), "<", ZERO) },
      { value: ONE, condition: relationNode(at(args, 0), op, ZERO) },
    ]);

const next = (args: readonly Expr[]) => addNode([at(args, 0), ONE]);
const always = () => true;
const isOfNumerals = ({ names }: Usage) => names.length === 0;
const isCounted = ({ names, company, stem }: Usage) =>
  names.length > 0
    ? names.every((name) => /^[ijkmn]$/.test(name))
    : [...company].every((name) => name.startsWith(stem));
const isStep = (usage: Usage) => !usage.isDifferentiated || usage.company.has("delta");

const CUSTOMS: readonly Custom[] = [
  ...Object.entries({
    "sigma\\(1": "sigmoid",
    "delta\\(1": "DiracDelta",
    "C\\(2": "binomial",
    "P\\(2": "nPr",
    "B\\(2": "beta",
    "W\\([12]": "lambertw",
    "Phi\\(1": "normcdf",
    "phi\\(1": "normpdf",
    "psi\\(1": "digamma",
    "J_\\(1": "besselj",
    "P_\\(1": "legendre",
    "T_\\(1": "chebyshevt",
    "H_\\(1": "hermite",
    "L_\\(1": "laguerre",
  }).map(([keys, name]) => ({ keys: new RegExp(`^${keys}`), meaning: name, build: known(name) })),
  { keys: /^(?:[uH]|[tT]heta)\(1/, meaning: "the unit step", build: step(">"), fits: isStep },
  { keys: /^N\(1/, meaning: "normcdf", build: known("normcdf"), isRare: always },
  {
    keys: /^Q\(1/,
    meaning: "the normal distribution's tail",
    build: (args) => known("normcdf")(args.map(negated)),
    isRare: always,
  },
  {
    keys: /^phi\(1/,
    meaning: "Euler's totient",
    fits: ({ names }) => names.every((name) => /^[mnpq]$/.test(name)),
  },
  ...Object.entries({ F: "fibonacci", H: "harmonic" }).map(([stem, name]) => ({
    keys: new RegExp(`^${stem}_$`),
    meaning: name,
    build: known(name),
    fits: isCounted,
    isRare: isOfNumerals,
  })),
  {
    keys: /^B_$/,
    meaning: "bernoulli",
    build: known("bernoulli"),
    fits: isCounted,
    isRare: always,
  },
  {
    keys: /^C_$/,
    meaning: "Catalan's numbers",
    build: (args) => quotient(known("binomial")([mulNode([TWO, ...args]), ...args]), next(args)),
    fits: isCounted,
    isRare: always,
  },
  {
    keys: /^T_$/,
    meaning: "the triangular numbers",
    build: (args) => quotient(mulNode([...args, next(args)]), TWO),
    fits: isCounted,
    isRare: always,
  },
  { keys: /^u\[/, meaning: "the unit step", build: step(">="), isRare: always },
  {
    keys: /^delta\[/,
    meaning: "the unit impulse",
    build: (args) => kronecker(at(args, 0), ZERO),
    isRare: always,
  },
  { keys: /^epsilon_[i-n1-3]{3}$/, meaning: "the Levi-Civita symbol" },
  {
    keys: /^R\(1/,
    meaning: "a rotation",
    fits: ({ company }) => company.has("I") && company.has("theta"),
  },
  { keys: /^blackboard_/, meaning: "an indicator" },
  {
    keys: /^(?:[gFRT]|eta)_(?:mu|nu|rho|sigma|alpha|beta){2,}$/,
    meaning: "a tensor with symmetries",
    fits: ({ key, company }) =>
      [...company].some((name) => name !== key && name.startsWith(key.slice(0, 2))),
  },
  {
    keys: /^f_?\(1/,
    meaning: "the derivative of F",
    build: (args) =>
      unknownCall(
        ["F", ...args.slice(0, -1).map((index) => toText(index))].join("_"),
        args.slice(-1),
        [1],
      ),
    fits: ({ company, stem }) =>
      [...company].some((name) => name.replace(/_.*/, "_") === stem.toUpperCase()),
  },
  {
    keys: PAULI,
    meaning: "Pauli's matrices",
    build: "operator",
    isRare: ({ company }) => !company.has("i"),
  },
];

const LETTER =
  /^(?:[BCFHJLNPQRTWfgu]|eta|blackboard|sigma|delta|[pP]hi|psi|[tT]heta|epsilon)(?:_|'|$)/;

function keyOf(name: Surface, call: Surface | undefined): string {
  const [stem, index] = baseOf(name).split("_");
  if (index && (stem === "sigma" || stem === "epsilon")) return baseOf(name);
  const isIndexed = name.args.length === 1 || /^(?:\d+|[A-Za-z]|\d[a-z])$/.test(index ?? "");
  if (index && !isIndexed) return baseOf(name);
  const bracket = call ? `${call.text}${call.args.length - 1}` : "";
  return `${stem}${isIndexed ? "_" : ""}${bracket}`;
}

/** The letters that are used in just one way, and that the call says nothing of. */
function usagesIn(trees: readonly Surface[], kinds: Kinds, defined: ReadonlySet<string>): Usage[] {
  const company = new Set<string>();
  const found = new Map<string, Usage | undefined>();
  walk(trees, (node, above) => {
    if (node.form !== "name") return;
    const name = baseOf(node);
    company.add(name);
    if (!LETTER.test(name)) return;
    const parent = above.at(-1);
    const call = parent?.form === "apply" && parent.args[0] === node ? parent : undefined;
    const key = keyOf(node, call);
    const stem = key.replace(/[([].*/, "");
    const earlier = found.get(stem);
    const isPrimed = primesOf(node) > 0 && !/^(?:sigma|phi|._)$/.test(stem);
    const isOwn = [name, stem.replace(/_$/, "")].some(
      (own) => kinds.variables.has(own) || defined.has(own),
    );
    const inside = [...node.args, ...(call?.args.slice(1) ?? [])].flatMap(namesIn).map(baseOf);
    const usage = {
      key,
      stem,
      company,
      names: [
        ...(earlier?.names ?? []),
        ...inside,
        ...(/_\d?([A-Za-z])$/.exec(name)?.slice(1) ?? []),
      ],
      isDifferentiated:
        earlier?.isDifferentiated ||
        above.some(({ form, text }) => form === "derivative" || text === "'"),
    };
    const isOut = isOwn || isPrimed || (found.has(stem) && earlier?.key !== key);
    found.set(stem, isOut ? undefined : usage);
  });
  return [...found.values()].filter((usage) => usage !== undefined);
}

export function findCustoms(
  trees: readonly Surface[],
  kinds: Kinds,
  defined: ReadonlySet<string>,
): void {
  const found = usagesIn(trees, kinds, defined).flatMap((usage) =>
    CUSTOMS.filter(({ keys, fits = always }) => keys.test(usage.key) && fits(usage)).map(
      (custom) => ({ ...custom, usage }),
    ),
  );
  const [workable, others] = partition(found, ({ build }) => build !== undefined);
  const [rare, usual] = partition(workable, ({ isRare, usage }) => isRare?.(usage) ?? false);
  for (const group of [usual, rare, others].filter(({ length }) => length > 0)) {
    const about = group
      .map(({ usage }) =>
        usage.key
          .replace(/_(?=\(|$)/, "_n")
          .replace(/\(.*/, "(...)")
          .replace(/\[.*/, "[n]"),
      )
      .join(", ");
    const meanings = [
      "nothing in particular",
      [...new Set(group.map(({ meaning }) => meaning))].join(", "),
    ];
    const key = group === others ? `the ${about}` : about;
    if (!kinds.choose(about, key, meanings, group === rare ? "rarity" : "convention")) continue;
    for (const { build, usage, meaning } of group) {
      if (!build) throw new Unsupported(`${meaning} cannot be worked with`);
      if (build === "operator") kinds.sorts.set(usage.key, build);
      else kinds.customs.set(usage.key.replace(/\[.*/, "_").replace(/\(.*/, "("), build);
      if (/_$|\[/.test(usage.key)) kinds.sequences.set(usage.stem.replace(/_$/, ""), 1);
    }
  }
}
