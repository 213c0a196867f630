// Designing a trajectory: the cost of a transfer, and then the propellant that pays for it.
import { createAssay } from "assay-math";

const assay = createAssay({ planner: true });

const toMars = await assay.call("am_solve_problem", {
  problem: "Design a Hohmann transfer from Earth to Mars",
});
console.log(toMars.explanation, "\n");

// A plan of one's own. The delta-v passes from goal to goal with its unit, and with its evidence.
const toGeo = await assay.call("am_solve_problem", {
  plan: [
    {
      id: "transfer",
      tool: "am_orbit",
      arguments: { operation: "hohmann", given: { from_altitude: "400 km", to: "GEO" } },
    },
    {
      id: "propellant",
      tool: "am_orbit",
      arguments: {
        operation: "rocket",
        given: { isp: "320 s", dry_mass: "1500 kg", delta_v: "{{transfer.values.delta_v_total}}" },
      },
    },
  ],
  verification_level: "thorough",
});
console.log(toGeo.explanation);
console.log(`${toGeo.status}, with a confidence of ${toGeo.confidence}`);

await assay.close();
