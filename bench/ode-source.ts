// One entry, so that the benchmark's imports share a single copy of each module.
export { integrate } from "../src/numeric/ivp/integrate.ts";
export { compileOver, residualOf, systemOf } from "../src/science/ode/system.ts";
export { parseText } from "../src/syntax/parse.ts";
