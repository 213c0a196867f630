// Stability: of a Lagrange point, asked in words, and of a pendulum, from its Jacobian.
import { createAssay } from "assay-math";

const assay = createAssay({ planner: true });

const lagrange = await assay.call("am_solve_problem", {
  problem: "Is the L4 Lagrange point stable for the Sun-Earth system?",
});
console.log(lagrange.explanation);
console.log(`verdict: ${lagrange.verdict}\n`);

// Near the top, with x the angle from the upright, x' = y and y' = 2*sin(x) - y.
const pendulum = await assay.call("am_solve_problem", {
  plan: [
    {
      id: "linear",
      tool: "am_series",
      arguments: { expression: "2*sin(x)", degree: 1 },
    },
    {
      id: "jacobian",
      tool: "am_differentiate",
      arguments: { expression: ["y", "{{linear.result}} - y"], variables: ["x", "y"] },
    },
    { id: "modes", tool: "am_eigenvalues", arguments: { matrix: "{{jacobian.matrix}}" } },
  ],
});
console.log(`The upright pendulum's modes grow at the rates ${pendulum.eigenvalue_list}`);

await assay.close();
