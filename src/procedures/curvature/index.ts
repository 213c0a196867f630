// The way into this procedure.
export { type Component, type Components, componentsOf, type TensorName } from "./components.ts";
export { type Contracted, type Contraction, contract } from "./contraction.ts";
export {
  entriesBothWays,
  type Geometry,
  geometryOf,
  type Metric,
  timesLazily,
} from "./geometry.ts";
export { indexLists, remembered, type Tensor } from "./tensor.ts";
