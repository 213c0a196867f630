// Whether two expressions in vectors and matrices are equal.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { sentences } from "../../base/words.ts";
import { member } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode, sym } from "../../expr/tree.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Judge } from "../comparisons/index.ts";
import { compareEntries } from "./entries.ts";
import { type Instance, InstanceSearch, squareSizes, unequalSizes } from "./instances.ts";
import { anyPart, hasArrays, invertedIn, listed, nameOf } from "./names.ts";
import { type Fails, type Holds, type Outcome, open } from "./outcome.ts";
import { NAMES_AN_ENTRY, namesAnEntry, type Problem, treesOf } from "./problem.ts";
import { EFFORTS, proveAll } from "./proof.ts";
import { isNumber } from "./sizes.ts";
import { termByTerm } from "./summands.ts";

const MILLISECONDS = 4_000;
/** Instances of each size, before a proof is tried and after. */
const [FEW, MANY] = [4, 24];

export function briefly<T>(work: () => T): T | undefined {
  return attempt(timeSlice(MILLISECONDS, 1 / 3), work);
}

export function compareSides(problem: Problem, judge: Judge): Outcome {
  const { sides, sizes, unknowns, assume } = problem;
  requireComparable(problem);
  if (unknowns.length === 0) {
    // An identity that nothing gives a size has any.
    const chosen = at(squareSizes(problem, [2]), 0);
    const outcome = compareEntries({ ...problem, chosen }, judge, "complex");
    if (chosen.size === 0) return outcome;
    if (outcome.kind === "fails" && !sides.some((side) => isNumber(sizes.of(side)))) return outcome;
    return prove(problem, judge) ?? open("the size of the identity matrix is not known");
  }
  if (namesAnEntry(problem)) return open(NAMES_AN_ENTRY);

  let hasValue = false;
  const search = new InstanceSearch(problem);
  const values = problem.isComplex ? "complex" : "real";
  const differs = (instance: Instance): Fails | undefined => {
    const outcome = compareEntries(instance, judge, values);
    hasValue = true;
    return outcome.kind === "fails" ? outcome : undefined;
  };
  const refute = (choices: ReturnType<typeof unequalSizes>, count: number): Fails | undefined => {
    const isRandom = unknowns.some(({ kind }) => kind === "symbol");
    const result = briefly(() => search.find(choices, isRandom ? count : 1, differs));
    return result && { ...result.found, at: new Map([...result.at, ...result.found.at]) };
  };

  const early = refute(squareSizes(problem, [2]), FEW);
  if (early) return withHint(early, problem, judge);
  let why = "no proof was found, and small matrices show no difference";
  const proof = briefly(() => {
    try {
      return problem.fits ? prove(problem, judge) : undefined;
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      why = error.message;
      return undefined;
    }
  });
  // Assumptions may be met by no small matrices, but sides that never have a value are not equal.
  if (proof && (hasValue || assume.some(hasArrays))) return withSquares(proof, problem);

  const late = refute(squareSizes(problem, [2, 3]), MANY) ?? refute(squareSizes(problem, [4]), FEW);
  if (late) return withHint(late, problem, judge);
  if (proof && hasValue) return withSquares(proof, problem);
  const oblong = refute(unequalSizes(problem), 2 * FEW);
  if (oblong) return ofOblongs(oblong, problem, judge);
  if (proof && hasValue) return withSquares(proof, problem);
  return open(proof ? "no matrices were found at which both sides have a value" : why);
}

function requireComparable({ sides, sizes, fits }: Problem): void {
  const [plain] = sides.filter((side) => !hasArrays(side));
  const square = sides.find((side) => side.sort === "matrix" && sizes.isSquare(side));
  if (!fits && plain && square) {
    throw new Unsupported(
      `${toText(plain)} is a number and the other side a matrix: write c*I for a multiple of the identity`,
    );
  }
}

function prove(problem: Problem, judge: Judge, efforts = EFFORTS): Holds | undefined {
  const { sides, sizes } = problem;
  if (sizes.open.length > 0) {
    const terms = sides.map(termByTerm);
    return proveAll(problem, [relationNode(at(terms, 0), "=", at(terms, 1))], judge, efforts);
  }
  const outcome = compareEntries(withComplexEntries(problem), judge, "complex");
  return outcome.kind === "holds" ? outcome : undefined;
}

/** Written out, complex entries are variables like the real numbers beside them. */
function withComplexEntries(problem: Problem): Problem {
  const { isComplex, domain, unknowns, assume } = problem;
  if (!isComplex || domain === "complex") return problem;
  const arrays = unknowns.map(nameOf);
  const numbers = freeVariables(...treesOf(problem)).filter((name) => !arrays.includes(name));
  const reals = numbers.map((name) => member(sym(name), "RR"));
  return { ...problem, domain: "complex", assume: [...assume, ...reals] };
}

function squareNames({ unknowns, sizes, symmetric }: Problem): string[] {
  return unknowns
    .filter((own) => own.sort === "matrix" && sizes.isSquare(own) && !symmetric.has(nameOf(own)))
    .map(nameOf);
}

function isDeterminant(part: Expr): boolean {
  return isOperation(part, "det");
}

function are(names: readonly string[]): string {
  return `${listed(names)} ${names.length > 1 ? "are" : "is"}`;
}

/** Says what a determinant or an inverse asks of matrices that need not have been square. */
export function withSquares(proof: Holds, problem: Problem): Holds {
  const trees = treesOf(problem);
  const hasInverse = trees.flatMap(invertedIn).length > 0;
  const names = hasInverse || anyPart(trees, isDeterminant) ? squareNames(problem) : [];
  const needs = [
    names.length > 0 && `${are(names)} square`,
    hasInverse && "each inverse exists",
  ].filter(Boolean);
  if (needs.length === 0) return proof;
  return { ...proof, note: sentences(proof.note, `It holds where ${needs.join(", and ")}.`) };
}

function withHint(fails: Fails, problem: Problem, judge: Judge): Fails {
  const names = squareNames(problem);
  if (names.length === 0 || !problem.fits || problem.sizes.open.length === 0) return fails;
  const symmetric = new Set([...problem.symmetric, ...names]);
  const holds = briefly(() =>
    ifSupported(() => prove({ ...problem, symmetric }, judge, EFFORTS.slice(0, 1))),
  );
  return holds ? { ...fails, note: `They are equal if ${are(names)} symmetric.` } : fails;
}

/** Only a transpose suggests matrices that are not square, and an assumption may be meant to rule them out. */
function ofOblongs(fails: Fails, problem: Problem, judge: Judge): Outcome {
  const note =
    "Small square matrices show no difference, but nothing here says that these are square";
  const isTranspose = (part: Expr) => isOperation(part, "transpose", "adjoint");
  if (anyPart(problem.sides, isTranspose) && !problem.assume.some(hasArrays))
    return { ...fails, note: `${note}.` };
  const values = [...fails.at].map(
    ([name, value]) => `${name} = ${typeof value === "string" ? value : toText(value)}`,
  );
  if (!anyPart(treesOf(problem), isTranspose) && anyPart(problem.sides, isDeterminant)) {
    // As in det(AB) = det(A)·det(B), the factors under a determinant are meant to be square.
    for (const own of problem.unknowns) problem.sizes.of(own)[0].join(problem.sizes.of(own)[1]);
    const proof = briefly(() => ifSupported(() => prove(problem, judge)));
    const otherwise = `It fails for factors that are not square, such as ${values.join(", ")}.`;
    if (proof) return { ...proof, note: sentences(withSquares(proof, problem).note, otherwise) };
  }
  return {
    kind: "undecided",
    note: `${note}, and the sides differ at ${values.join(", ")}. To make A square, assume "tr(A) in RR".`,
  };
}
