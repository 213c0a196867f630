import { g, hohmann, MU } from "./figures.ts";
import { answers, exp, sqrt } from "./support.ts";

const JUPITER = { mu: 1.26687e17, radius: 71492e3 };
const speed = (r, other) => sqrt(MU * (2 / r - 2 / (r + other)));

function bielliptic(from, to, via) {
  const burns = [
    speed(from, via) - speed(from, from),
    speed(via, to) - speed(via, from),
    speed(to, via) - speed(to, to),
  ];
  return burns.reduce((sum, burn) => sum + burn);
}

/** Like stages share the delta-v equally. */
function liftoffMass(payload, stages, deltaV, isp, structure) {
  const ratio = exp(deltaV / (stages * isp * g));
  return payload * ((ratio * (1 - structure)) / (1 - structure * ratio)) ** stages;
}

answers([
  [
    "What is the turn angle of a Jupiter flyby with a v-infinity of 6 km/s at a periapsis altitude of 200000 km?",
    2 * Math.asin(1 / (1 + ((JUPITER.radius + 2e8) * 6000 ** 2) / JUPITER.mu)),
  ],
  [
    "Find the total delta-v of a bi-elliptic transfer from a radius of 7000 km to a radius of 105000 km via an apoapsis radius of 210000 km.",
    bielliptic(7000e3, 105000e3, 210000e3),
  ],
  ["Hohmann delta-v from a radius of 7000 km to a radius of 105000 km?", hohmann(7000e3, 105000e3)],
  [
    "What is the eccentricity of the orbit with position [7000, 0, 0] km and velocity [0, 8, 0] km/s?",
    (7000e3 * 8000 ** 2) / MU - 1,
  ],
  [
    "Find the lightest liftoff mass of a rocket with 2 stages, a payload of 1000 kg, a delta-v of 9 km/s, an Isp of 350 s and a structural ratio of 0.1.",
    liftoffMass(1000, 2, 9000, 350, 0.1),
  ],
]);
