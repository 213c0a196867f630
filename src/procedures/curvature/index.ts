// The way into this procedure.
export { type Component, type Components, componentsOf, type TensorName } from "./components.ts";
export { type Contracted, type Contraction, contract } from "./contraction.ts";
export { entriesBothWays, type Geometry, geometryOf, type Metric } from "./geometry.ts";
export {
  hasRiemannSymmetries,
  isEinsteinConserved,
  isMetricConnection,
  isRicciSymmetric,
} from "./identities.ts";
export { indexLists } from "./tensor.ts";
