// Vectors, matrices and sets in tools that were made for numbers. What can be written out is, and
// the tool is then asked about numbers; the rest goes to a normal form.
import { ifSupported, Unsupported } from "../base/errors.ts";
import { partition, range } from "../base/lists.ts";
import { isDerivative, isExpr } from "../expr/inspect.ts";
import { and, conjunctsOf } from "../expr/logic.ts";
import { isOperation } from "../expr/operations.ts";
import {
  type Bindings,
  contains,
  freeVariables,
  mapArgs,
  replaceVariables,
} from "../expr/traverse.ts";
import { binderNode, type Expr, num, piecewiseNode, TRUE } from "../expr/tree.ts";
import { gradient } from "../expr/unknowns.ts";
import { chooseVariable } from "../expr/variable.ts";
import {
  hasArrays,
  invertedIn,
  isArray,
  isField,
  matrixForm,
  nameOf,
  singularIn,
  solvedFor,
  unknownsIn,
  writtenOut,
} from "../procedures/algebra/index.ts";
import { judgeLink } from "../procedures/comparisons/index.ts";
import { hasSets, setForm } from "../procedures/sets/index.ts";
import {
  stateEntries,
  stateForm,
  stateSolution,
  stateTruth,
  stateValueless,
} from "../replies/objects.ts";
import { answerFrom } from "../replies/proven.ts";
import type { Answer } from "../replies/reply.ts";
import { finder } from "../solvers/operators/resolve.ts";

/** Those that the tools below share. */
interface Arguments {
  readonly expression?: Expr | readonly Expr[];
  readonly assume?: readonly Expr[];
  readonly substitutions?: Bindings;
  readonly variable?: string;
  readonly variables?: readonly string[];
  readonly order?: number;
  readonly constraints?: readonly Expr[];
  readonly equations?: readonly Expr[];
  readonly [name: string]: unknown;
}

type Operate = (args: Record<string, unknown>) => Promise<Answer>;
type Adapter = (args: Arguments, operate: Operate) => Promise<Answer | undefined>;

const ADAPTERS: Record<string, Adapter> = {
  am_evaluate: value,
  am_simplify: (args, operate) => value(args, operate, true),
  am_expand: value,
  am_differentiate: derivative,
  am_solve: solution,
  am_solve_system: system,
  am_integrate: onNumbers,
  am_limit: onNumbers,
  am_series: onNumbers,
  am_factor: onNumbers,
  am_domain_check: onNumbers,
};

/** Undefined if the call has nothing of these sorts, or its tool deals with them itself. */
export async function withObjects(
  tool: { name: string },
  args: Record<string, unknown>,
  operate: Operate,
) {
  return ADAPTERS[tool.name]?.(args, operate);
}

async function value(
  args: Arguments,
  operate: Operate,
  isShortest = false,
): Promise<Answer | undefined> {
  const { expression, assume = [], substitutions = new Map<string, Expr>() } = args;
  if (!isExpr(expression)) return undefined;
  if (expression.sort === "set") {
    const set = replaceVariables(expression, substitutions);
    return stateForm(set, setForm(set));
  }
  if (expression.sort === "statement" && hasSets(expression)) {
    const left = replaceVariables(expression, substitutions);
    if (freeVariables(left).length > 0) return undefined;
    const verdict = judgeLink({ left, right: TRUE }, finder());
    if (verdict.kind === "undecided") throw new Unsupported(verdict.note);
    return stateTruth(left, verdict);
  }
  if (![expression, ...substitutions.values()].some(hasArrays)) return undefined;

  // Numbers go in after the derivatives have been taken, if there are any.
  const early = ifSupported(() => replaceVariables(expression, substitutions));
  const [arrays, numbers] = partition(substitutions, ([, own]) => hasArrays(own));
  const isPlain = early && !contains(expression, isSlope);
  const asked = isPlain ? early : replaceVariables(expression, new Map(arrays));
  const late = new Map(isPlain ? [] : numbers);
  const lack = invertedIn(asked).length > 0 && singularIn(asked, { assume });
  if (lack) return stateValueless(asked, lack);
  const written = writtenOut(asked, { assume });
  if (late.size > 0 && (!written || written.provided.length > 0))
    throw new Unsupported("work out the derivative first, and then put the values in");
  if (!written)
    return stateForm(asked, matrixForm(asked, { assume }), isShortest && !contains(asked, isSlope));
  return stateEntries(asked, written, (entry) =>
    operate({ ...args, expression: entry, assume: written.claim.assume, substitutions: late }),
  );
}

async function derivative(args: Arguments, operate: Operate): Promise<Answer | undefined> {
  const { expression = [], variable, variables, order = 1 } = args;
  const functions = [expression].flat();
  if (!functions.some(hasArrays)) return undefined;
  if (!isExpr(expression) || variables) {
    const entries = functions.flatMap((own) => {
      const plain = inNumbers(own);
      return plain.kind === "matrix" && plain.columns === 1 ? plain.args : plain;
    });
    return operate({ ...args, expression: entries });
  }

  const name = chooseVariable(variable, expression);
  const by = unknownsIn(functions).find((own) => nameOf(own) === name);
  const asked = by
    ? range(order).reduce((body) => gradient(body, by), expression)
    : binderNode("derivative", name, [expression, num(order)]);
  if (!by && unknownsIn(functions).some((own) => name.startsWith(`${nameOf(own)}_`)))
    throw new Unsupported(
      `${name} is named like an entry: differentiate by the whole vector or matrix`,
    );
  const written = writtenOut(by ? asked : expression);
  if (!written) return stateForm(asked, matrixForm(asked));
  return stateEntries(written.claim.from, written, (entry) =>
    operate({ expression: entry, variable: name, order: by ? 0 : order }),
  );
}

async function solution(args: Arguments, operate: Operate): Promise<Answer | undefined> {
  const { constraints = [], variable } = args;
  if (!constraints.some(hasArrays)) return undefined;
  const [only, second] = constraints;
  if (only && !second && !writtenOut(only))
    return stateSolution(only, solvedFor(only, chooseVariable(variable, only)));
  const unknown = unknownsIn(constraints)
    .map(nameOf)
    .find((name) => !variable || name === variable);
  if (unknown) {
    const asSystem = async (own: Record<string, unknown>) => {
      const { systemSolutions } = await import("../solvers/systems/methods.ts");
      const { state } = await import("../replies/system.ts");
      const question = own as Parameters<typeof systemSolutions>[0] & typeof own;
      const proof = systemSolutions(question);
      return answerFrom(state(question, proof), { proof });
    };
    return system({ equations: constraints, variables: [unknown], domain: args.domain }, asSystem);
  }
  return operate({ ...args, constraints: constraints.map(inNumbers) });
}

async function system(args: Arguments, operate: Operate): Promise<Answer | undefined> {
  const { equations = [], variables } = args;
  if (!equations.some(hasArrays)) return undefined;
  const written = writtenOut(and(...equations));
  if (!written) throw sizeUnknown();
  const { to, entries } = written.claim;
  const flat = (statement: Expr): readonly Expr[] =>
    conjunctsOf(statement).flatMap((own) => (own === statement ? own : flat(own)));
  const names = variables?.flatMap((name) => entries.get(name)?.map(nameOf) ?? name);
  return operate({ ...args, equations: flat(to), variables: names });
}

async function onNumbers(args: Arguments, operate: Operate): Promise<Answer | undefined> {
  const { expression } = args;
  if (!isExpr(expression) || !hasArrays(expression)) return undefined;
  const plain = inNumbers(expression);
  if (isArray(plain))
    throw new Unsupported("this tool takes a number: give it one entry at a time");
  return operate({ ...args, expression: plain });
}

/** The same, with a value exactly where it has one. */
function inNumbers(tree: Expr): Expr {
  const written = writtenOut(tree);
  if (!written || written.claim.entries.size > 0) throw sizeUnknown();
  const [{ to }, condition] = [written.claim, and(...written.provided)];
  if (written.provided.length === 0) return to;
  const guarded = (value: Expr) => piecewiseNode([{ value, condition }]);
  return to.kind === "matrix" ? mapArgs(to, guarded) : guarded(to);
}

function isSlope(part: Expr): boolean {
  return isField(part) || isOperation(part, "gradient") || isDerivative(part);
}

function sizeUnknown(): Unsupported {
  return new Unsupported("this needs the entries of each vector and matrix: write them out");
}
