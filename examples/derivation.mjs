// A symbolic derivation: the maximum of Planck's law, which gives Wien's displacement constant.
import { createAssay } from "assay-math";

const assay = createAssay({ planner: true });

const lookUp = (id, name) => ({ id, tool: "am_units", arguments: { operation: "lookup", name } });

const wien = await assay.call("am_solve_problem", {
  plan: [
    lookUp("h", "Planck constant"),
    lookUp("c", "speed of light"),
    lookUp("k", "Boltzmann constant"),
    {
      id: "slope",
      purpose: "Differentiate the spectrum, in x = h*c/(lambda*k*T)",
      tool: "am_differentiate",
      arguments: { expression: "x^5/(exp(x) - 1)" },
    },
    {
      id: "condition",
      purpose: "Clear the factor that is never zero",
      tool: "am_simplify",
      arguments: { expression: "{{slope.result}} * (exp(x) - 1)^2/(x^4*exp(x))" },
    },
    {
      id: "peak",
      purpose: "Find the peak",
      tool: "am_solve",
      arguments: { constraints: ["{{condition.result}} = 0", "x > 0"] },
    },
    {
      id: "constant",
      purpose: "Turn it into a wavelength times a temperature",
      tool: "am_physics",
      arguments: {
        equation: "b = h*c/(x*k)",
        given: {
          x: "{{peak.approximate.0}}",
          h: "{{h.values.value}}",
          c: "{{c.values.value}}",
          k: "{{k.values.value}}",
        },
        find: "b",
      },
    },
  ],
});
console.log(wien.explanation, "\n");

// The goals of a reply are a plan, and replay to the same answer.
const replay = await assay.call("am_solve_problem", { plan: wien.goals });
console.log(`replayed: ${replay.answer.as_asked}`);

await assay.close();
