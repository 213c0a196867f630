// A damped oscillator, set up over several turns of a conversation and then simulated.
import { createAssay } from "assay-math";

const assay = createAssay({ planner: true });
const turn = (args) => assay.call("am_solve_problem", { ...args, conversation: "oscillator" });

for (const problem of [
  "Set up a simple harmonic oscillator with ω = 5 rad/s",
  "Now add damping with ζ = 0.3",
  "Find the damped natural frequency",
]) {
  const { explanation } = await turn({ problem, explanation_detail: "brief" });
  console.log(`> ${problem}\n${explanation}\n`);
}

const swing = await turn({
  plan: [
    {
      id: "swing",
      tool: "am_ode",
      arguments: {
        equations: ["x'' + 2*z*w*x' + w^2*x = 0"],
        parameters: { w: 5, z: 0.3 },
        conditions: ["x(0) = 1", "x'(0) = 0"],
        until: "x = 0",
      },
    },
  ],
  explanation_detail: "verbose",
});
console.log(swing.explanation);

await assay.close();
