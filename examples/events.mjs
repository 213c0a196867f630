// Live events. The two look-ups run at once, and the last goal starts when both have ended.
// An MCP client gets the same events as progress notifications.
import { createAssay } from "assay-math";

const assay = createAssay({ planner: true });

const plan = [
  { id: "mass", tool: "am_units", arguments: { operation: "lookup", name: "Mars mass" } },
  { id: "radius", tool: "am_units", arguments: { operation: "lookup", name: "Mars radius" } },
  {
    id: "density",
    tool: "am_physics",
    arguments: {
      equation: "M = 4*pi*rho*R^3/3",
      given: { M: "{{mass.values.value}}", R: "{{radius.values.value}}" },
      find: "rho",
    },
  },
];

const onProgress = (fraction, event) => console.log(`${Math.round(100 * fraction)}% ${event}`);
const { answer } = await assay.call("am_solve_problem", { plan }, { onProgress });
console.log(`The mean density of Mars is ${answer.as_asked}`);

await assay.close();
