// The way into this procedure.
export { Algebra, algebraOf, statementOf } from "./algebra.ts";
export { type Box, type Boxes, boxOf, halvesOf, Surface } from "./boxes.ts";
export {
  type Fails,
  groundsOf,
  type HasPoint,
  type Holds,
  plainly,
  type Question,
  type Verdict,
} from "./claims.ts";
export {
  atomsOf,
  type Cone,
  type Constraint,
  type Cut,
  closes,
  conesOf,
  hasNoMinus,
  type Leaf,
  partsOf,
  type Subdivision,
} from "./cones.ts";
export { atPoint, byComparing, bySolving, somePoint } from "./direct.ts";
export { type Fact, type Goal, goalsOf, keyOf } from "./goal.ts";
export {
  exponentIn,
  fractionalPart,
  type Power,
  type Product,
  productOf,
  type Sum,
} from "./products.ts";
export { type Bound, boundOf, certified, goalsAfter, type Proof, type Step } from "./rules.ts";
