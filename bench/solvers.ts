// The numerical solvers by themselves, as SciPy's are timed. One entry keeps one copy of each module.
export { integrate } from "../src/numeric/ivp/integrate.ts";
export { solveAssignment } from "../src/science/assignment/solve.ts";
export { compileRates } from "../src/science/ode/compiled.ts";
export { parseText } from "../src/syntax/parse.ts";
