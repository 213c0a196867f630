// All that other layers may use of the kernel.
export { Ball } from "./ball/ball.ts";
export { ComplexBall } from "./ball/complex.ts";
export { pi } from "./ball/constants.ts";
export { ballToDecimal, boundToDecimal, rationalToDecimal } from "./ball/decimal.ts";
export { Dyadic } from "./ball/dyadic.ts";
export { gaussErrorFactor, gaussRule } from "./ball/gauss.ts";
export { type Break, breaksOf, hasCases, vanishingAt } from "./breaks.ts";
export {
  type Bottleneck,
  type Costs,
  checkBottleneck,
  checkOptimalAssignment,
  type Duals,
  type OptimalAssignment,
} from "./certificates/assignment.ts";
export { decimalPlaces, inUnits } from "./certificates/decimal-costs.ts";
export {
  type BranchTree,
  branches,
  checkOptimum,
  checkUnbounded,
  dotProduct,
  isFeasible,
  type Least,
  type Programme,
  type Row,
  type Unbounded,
  type Vector,
} from "./certificates/linear-programme.ts";
export type { Differ, Encloses, Equal, HasDigits, Rewrites, Valueless } from "./claims.ts";
export { derivativeOf, differentiate, mayBeComplex, variablesOf } from "./derivative.ts";
export {
  conditionsOf,
  ownRealConditions,
  type Requirement,
  realConditions,
  requirementsOf,
  type Values,
} from "./domain.ts";
export { type Approximation, approximate, complexText } from "./enclosure/approximate.ts";
export { decide, Evaluation, enclose, encloseReal, NO_VARIABLES } from "./enclosure/enclose.ts";
export type { Enclosure, Point, RealEnclosure } from "./enclosure/enclosure.ts";
export { type Operation, realOperation } from "./enclosure/operations.ts";
export type { ZeroGoal } from "./equality/claim.ts";
export {
  decideConstant,
  decideConstantZero,
  examine,
  examineParts,
  PRECISIONS,
  rawDifference,
  signOfConstant,
} from "./equality/constants.ts";
export { conditionsBeyond, entailmentBy } from "./equality/entailment.ts";
export { hasIsolatedZeros } from "./equality/isolated.ts";
export { isFormallyZero, normalFormUnder, prove } from "./equality/prove.ts";
export { Suppositions } from "./equality/suppositions.ts";
export {
  type Factored,
  factorExpression,
} from "./factor/expression.ts";
export { distinctFactors, factor } from "./factor/factor.ts";
export { squareFree, squareFreePart, squareFreePieces } from "./factor/square-free.ts";
export { definitionOf } from "./normal/definitions.ts";
export { type NormalForm, normalForm, normalForms } from "./normal/normal-form.ts";
export { rectangular } from "./normal/parts.ts";
export { constantOf, Tower } from "./normal/tower.ts";
export { addMultiple, multiplyDense, scaledValue, symmetricMod, toDense } from "./poly/dense.ts";
export { expand, provedExpansion } from "./poly/expansion.ts";
export { clearedValue, Fraction } from "./poly/fraction.ts";
export { commonTerm, gcd, gcdAll, lcm } from "./poly/gcd.ts";
export {
  CONSTANT_MONOMIAL,
  compareMonomials,
  degreeOf,
  divideMonomials,
  dividesMonomial,
  exponentOf,
  gcdOfMonomials,
  lcmOfMonomials,
  type Monomial,
  multiplyMonomials,
  trimmed,
  withExponent,
} from "./poly/monomial.ts";
export { Poly } from "./poly/poly.ts";
export { PrimeField, primeFields } from "./poly/prime-field.ts";
export { inverseModulo, pseudoDivide, pseudoRemainder, resultant } from "./poly/remainders.ts";
export { Ring } from "./poly/ring.ts";
export { addTerms, type Term, type Terms, timesTerm } from "./poly/terms.ts";
export { ComplexRoot, complexRoots, upperRoots } from "./roots/complex.ts";
export { ballOfDisc, locate } from "./roots/locate.ts";
export { integerRoots, RealAlgebraic, realRoots } from "./roots/real.ts";
export { inFirstVariable, readRootof, rootofNode } from "./roots/rootof.ts";
export { type IntervalCell, signTable, simplestBetween } from "./roots/sign-table.ts";
export { chain, commonRange, Misfit, toCanonical, toItself } from "./rules.ts";
export { differenceOf, Facts, type Premises } from "./signs/facts.ts";
export { type Inequality, isInfeasible, tightened } from "./signs/linear.ts";
export { throughInverse } from "./signs/same-sign.ts";
export {
  ANY_SIGN,
  allowedBy,
  isSettled,
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  NON_ZERO,
  negated,
  POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  signSetOf,
  sumSigns,
  VANISHING,
  within,
} from "./signs/sign-set.ts";
export { structuralSigns } from "./signs/structure.ts";
export { ownBreaksOf, type Switch } from "./singularities.ts";
export { type Substitution, substituted } from "./substitution.ts";
export { byTest, type Claim, type Grounds, type Procedure, type Theorem } from "./theorem.ts";
