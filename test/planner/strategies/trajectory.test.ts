import { EARTH, firstBurn, G, GEO, g, hohmann, hohmannTime, MU } from "./figures.ts";
import { answers, exp, isNotMisledBy, log, PI, sqrt } from "./support.ts";

answers([
  [
    "How much delta-v does it take to get from a 300 km circular orbit up to geostationary orbit with a Hohmann transfer?",
    hohmann(EARTH + 300e3, GEO),
  ],
  [
    "Compute the Hohmann delta-v between circular Earth orbits with radii 7000 km and 14000 km.",
    hohmann(7000e3, 14000e3),
  ],
  [
    "How long does a Hohmann transfer from 500 km altitude to 20200 km altitude take, in hours?",
    hohmannTime(EARTH + 500e3, EARTH + 20200e3),
  ],
  [
    "Total velocity change for a two-impulse transfer from r = 6800 km to r = 26560 km around Earth?",
    hohmann(6800e3, 26560e3),
  ],
  [
    "Starting from a circular orbit at an altitude of 600 km, how much delta-v is needed to reach a circular orbit at an altitude of 2000 km?",
    hohmann(EARTH + 600e3, EARTH + 2000e3),
  ],
  [
    "What is the first burn of a Hohmann transfer from 400 km to GEO?",
    firstBurn(EARTH + 400e3, GEO),
  ],
  [
    "Find the size of the circularisation burn when moving from a 200 km parking orbit to geostationary orbit by Hohmann transfer.",
    firstBurn(GEO, EARTH + 200e3),
  ],
  [
    "What is the delta-v to lower a satellite from GEO to a 400 km circular orbit?",
    hohmann(EARTH + 400e3, GEO),
  ],
  [
    "What is the first burn to go down to a 400 km orbit from GEO with a Hohmann transfer?",
    firstBurn(GEO, EARTH + 400e3),
  ],
  [
    "A satellite with dry mass 900 kg and Isp 310 s goes from a 500 km orbit to GEO on a Hohmann transfer. How much fuel does it burn?",
    900 * (exp(hohmann(EARTH + 500e3, GEO) / 310 / g) - 1),
  ],
  [
    "How many kilograms of propellant does a Hohmann transfer from 300 km altitude to 5000 km altitude take, for a craft weighing 4000 kg at the start, with an engine Isp of 300 s?",
    4000 * (1 - exp(-hohmann(EARTH + 300e3, EARTH + 5000e3) / 300 / g)),
  ],
  ["Hohmann from 400 km to GEO with a 28.5 degree plane change; total delta-v?", 4196],
  ["How long does it take to get from Earth to Mars on a minimum-energy transfer?", 22366001],
  [
    "Plan a trip from Earth to Saturn using a Hohmann orbit. How many years does it take?",
    6.05 * 3.15576e7,
  ],
  [
    "A probe weighs 800 kg empty and its engine has an Isp of 290 s. How much propellant must it carry to achieve 1500 m/s?",
    800 * (exp(1500 / 290 / g) - 1),
  ],
  [
    "A stage holds 9000 kg of propellant and has a dry mass of 1000 kg. Its exhaust velocity is 3.1 km/s. Find the delta-v.",
    3100 * log(10),
  ],
  ["Isp = 350 s, m0 = 12000 kg, mf = 4000 kg. Delta-v?", 350 * g * log(3)],
  [
    "What specific impulse is required to get 4 km/s out of a vehicle with a wet mass of 10 t and a dry mass of 3 t?",
    4000 / g / log(10 / 3),
  ],
  [
    "A lander's initial mass is 15000 kg. After a 2 km/s burn at 311 s specific impulse, what is its final mass?",
    15000 * exp(-2000 / 311 / g),
  ],
  [
    "Dry mass 1200 kg, Isp 320 s. The mission needs burns of 800 m/s and 400 m/s. How much propellant in total?",
    1200 * (exp(1200 / 320 / g) - 1),
  ],
  ["What mass ratio is needed for 9 km/s with an Isp of 450 s?", exp(9000 / 450 / g)],
  [
    "With engines of 452 s specific impulse, a stage goes from 23 t at ignition to 2.2 t at burnout. How much speed does it gain?",
    452 * g * log(23 / 2.2),
  ],
  [
    "What is the orbital period of a satellite 550 km above the Earth?",
    2 * PI * sqrt((EARTH + 550e3) ** 3 / MU),
  ],
  [
    "How fast does the ISS travel in a circular orbit at 420 km altitude?",
    sqrt(MU / (EARTH + 420e3)),
  ],
  ["What's the escape velocity from the Moon?", 2376],
  [
    "Find the orbital period in minutes of a satellite in a 100 km circular orbit around the Moon.",
    2 * PI * sqrt(1837.4e3 ** 3 / 4.9028e12),
  ],
  [
    "We need to move a communications satellite from its 185 km parking orbit out to geosynchronous altitude. Assuming a standard two-burn transfer, what total velocity change should we budget?",
    hohmann(EARTH + 185e3, GEO),
  ],
  [
    "For a class project I'm sizing an orbit raise. Initial circular orbit: 450 km altitude. Final circular orbit: 8000 km altitude. How much Δv does the Hohmann transfer cost?",
    hohmann(EARTH + 450e3, EARTH + 8000e3),
  ],
  [
    "Sum of both Hohmann burns going from 700 km up to 23222 km above the surface?",
    hohmann(EARTH + 700e3, EARTH + 23222e3),
  ],
  [
    "How many m/s do I need to hop from a 500 km circular orbit to a 900 km one via Hohmann?",
    hohmann(EARTH + 500e3, EARTH + 900e3),
  ],
  [
    "Calculate the Hohmann transfer from a 400 km orbit to GEO. How long is the coast?",
    hohmannTime(EARTH + 400e3, GEO),
  ],
  ["Give me the heliocentric delta-v for an Earth-to-Venus Hohmann transfer.", 5203],
  [
    "Using mu = 398600 km^3/s^2, find the Hohmann delta-v from r1 = 7000 km to r2 = 10000 km.",
    hohmann(7000e3, 1e7),
  ],
  [
    "A lunar orbiter needs to go from 100 km to 2000 km altitude above the Moon. Hohmann delta-v?",
    hohmann(1837.4e3, 3737.4e3, 4.9028e12),
  ],
  ["What is the departure delta-v for a Hohmann transfer from Earth to Mars?", 2944.8],
  [
    "Hohmann from 400 km altitude to a radius of 42164 km: delta-v?",
    hohmann(EARTH + 400e3, 42164e3),
  ],
  [
    "Hohmann delta-v from 250 miles up to 22236 miles up?",
    hohmann(EARTH + 250 * 1609.344, EARTH + 22236 * 1609.344),
  ],
  [
    "Propellant mass for Δv = 2.4 km/s, Isp = 310 s, dry mass = 750 kg?",
    750 * (exp(2400 / 310 / g) - 1),
  ],
  [
    "After burning all of its fuel, a probe weighs 600 kg. Its Isp is 300 s and the burn gives 1.2 km/s. How much fuel was burned?",
    600 * (exp(1200 / 300 / g) - 1),
  ],
  [
    "The vehicle lifts off at 120 t and burns out at 25 t. Isp is 290 s. Ideal delta-v?",
    290 * g * log(120 / 25),
  ],
  [
    "Tsiolkovsky: initial mass 5000 lb, final mass 2000 lb, specific impulse 250 s. Find Δv in ft/s.",
    250 * g * log(2.5),
  ],
  [
    "A satellite has a total mass of 2400 kg, of which 900 kg is propellant. Isp 305 s. How much delta-v is available?",
    305 * g * log(2400 / 1500),
  ],
  [
    "A weather satellite currently flies in a circular orbit at 600 km altitude and must be boosted to a circular orbit at 850 km. Estimate the combined delta-v of the two burns.",
    hohmann(EARTH + 600e3, EARTH + 850e3),
  ],
  [
    "What would it cost, in delta-v, to relocate a spacecraft from a 1000 km-high circular Earth orbit to one that is 10000 km high?",
    hohmann(EARTH + 1000e3, EARTH + 1e7),
  ],
  [
    "If I leave Earth for Mars on the most fuel-efficient transfer orbit, how many days will the journey last?",
    22366001,
  ],
  [
    "Both orbits are circular and in the same plane: one at 500 km, the other at 5000 km above Earth. What is the Hohmann transfer's total Δv?",
    hohmann(EARTH + 500e3, EARTH + 5000e3),
  ],
  [
    "Assuming impulsive burns and coplanar circular orbits, evaluate the Δv to transfer from a 6678 km radius to a 26600 km radius.",
    hohmann(6678e3, 26600e3),
  ],
  [
    "We require 2200 m/s from a stage that weighs 3.4 t empty. The motor's Isp is 295 s. Work out the propellant load.",
    3400 * (exp(2200 / 295 / g) - 1),
  ],
  [
    "Given a specific impulse of 380 seconds, a starting mass of 18,000 kg and an ending mass of 7,500 kg, how big a change in velocity is achieved?",
    380 * g * log(18 / 7.5),
  ],
  [
    "How much xenon does an ion thruster with Isp 3000 s need to give a 500 kg (dry) probe 5 km/s?",
    500 * (exp(5000 / 3000 / g) - 1),
  ],
  ["Wet 900 kg, dry 600 kg, Isp 315 s — delta-v?", 315 * g * log(1.5)],
  [
    "My rocket's tanks hold 12 t of propellant, and it weighs 1.5 t without it. Isp = 330 s. What's the total delta-v capability?",
    330 * g * log(9),
  ],
  [
    "What is the escape speed from a planet of mass 6e24 kg and radius 6400 km?",
    sqrt((2 * G * 6e24) / 64e5),
  ],
  [
    "How fast must a satellite go to stay in a circular orbit 800 km above Earth's surface?",
    sqrt(MU / (EARTH + 800e3)),
  ],
  [
    "A navigation satellite is released into a 300 km circular orbit and needs to climb to 20,200 km. What is the minimum two-burn Δv?",
    hohmann(EARTH + 300e3, EARTH + 20200e3),
  ],
  [
    "Hohmann, Earth orbit, 550 km -> 1100 km. Total dv in m/s?",
    hohmann(EARTH + 550e3, EARTH + 1100e3),
  ],
  [
    "The chaser is in a 380 km circular orbit and the target orbit is circular at 420 km. How much Δv for a Hohmann transfer?",
    hohmann(EARTH + 380e3, EARTH + 420e3),
  ],
  [
    "By how much must the speed change in total to move between circular Earth orbits at 400 km and 4000 km altitude?",
    hohmann(EARTH + 400e3, EARTH + 4000e3),
  ],
  ["What is the one-way trip time from Earth to Jupiter along a Hohmann ellipse?", 997.5 * 86400],
  ["Sketch out a fuel-optimal Earth-Mars transfer.", 5593.6],
  [
    "Propellant budget: the bus is 640 kg dry, the apogee engine has Isp 318 s, and the manoeuvre is 1.5 km/s. How many kilos of propellant?",
    640 * (exp(1500 / 318 / g) - 1),
  ],
  [
    "A booster's mass is 80 t before the burn and 20 t after. If Isp = 282 s, what delta-v does it provide?",
    282 * g * log(4),
  ],
  [
    "What velocity increment corresponds to a mass ratio of 5 at a specific impulse of 440 s?",
    440 * g * log(5),
  ],
  [
    "According to Tsiolkovsky, how much propellant is necessary to accelerate a 1.5 tonne dry spacecraft by 3 km/s (Isp 450 s)?",
    1500 * (exp(3000 / 450 / g) - 1),
  ],
  ["What is the total mass for 1.8 km/s, dry mass 1200 kg, Isp 320 s?", 1200 * exp(1800 / 320 / g)],
]);

isNotMisledBy([
  ["How long is the round trip from Earth to Mars on Hohmann transfers?"],
  [
    "A 2000 kg satellite moves from a 400 km orbit to GEO by Hohmann transfer. What is the delta-v?",
    hohmann(EARTH + 400e3, GEO),
  ],
  ["What is the speed at apogee of the Hohmann transfer orbit from 400 km to GEO?", 1618.5],
  [
    "What is the period of the Hohmann transfer orbit from 400 km altitude to GEO?",
    2 * hohmannTime(EARTH + 400e3, GEO),
  ],
  ["What is the final orbit radius of a Hohmann transfer from 400 km altitude to GEO?", GEO],
  [
    "Find the Hohmann delta-v from a 400 km altitude orbit to one 600 km higher.",
    hohmann(EARTH + 400e3, EARTH + 1000e3),
  ],
  [
    "Find the delta-v to raise a 400 km altitude orbit by 600 km with a Hohmann transfer.",
    hohmann(EARTH + 400e3, EARTH + 1000e3),
  ],
  ["Transfer from LEO at 400 km to GEO, not using a Hohmann transfer. Delta-v?"],
  ["How much propellant is left after a 1 km/s burn, with wet mass 2000 kg and Isp 300 s?"],
  ["How much propellant for 1.8 km/s with dry mass 1200 kg and Isp 320 s, with a 10% margin?"],
  [
    "What is the propellant mass fraction for a delta-v of 3 km/s with Isp 300 s and dry mass 100 kg?",
    1 - exp(-3000 / 300 / g),
  ],
  ["What is the speed of a satellite in a circular 700 km orbit?", sqrt(MU / (EARTH + 700e3))],
  [
    "A lunar orbiter needs to go from 100 km to 2000 km altitude. Hohmann delta-v?",
    hohmann(1837.4e3, 3737.4e3, 4.9028e12),
  ],
  [
    "My Martian probe needs to go from 100 km to 2000 km altitude. Hohmann delta-v?",
    hohmann(3496.2e3, 5396.2e3, 4.282837e13),
  ],
  ["I am orbiting Kerbin. What is the Hohmann delta-v from 100 km to 2000 km altitude?"],
  ["We are at Ceres. What is the Hohmann delta-v from 100 km to 2000 km altitude?"],
  ["My orbit is elliptical. What is the Hohmann delta-v from 400 km to GEO?"],
  [
    "My spacecraft uses ion propulsion and spirals outward. What is the delta-v from a 400 km orbit to GEO?",
  ],
  ["What is the delta-v from a 400 km orbit inclined at 28.5 degrees to GEO?", 4196],
  ["What is the delta-v from a 400 km polar orbit to GEO?"],
  [
    "What is the delta-v from a 400 km orbit to a geostationary transfer orbit?",
    firstBurn(EARTH + 400e3, GEO),
  ],
  [
    "What is the delta-v to raise the apogee of a 400 km orbit to 2000 km?",
    firstBurn(EARTH + 400e3, EARTH + 2000e3),
  ],
  [
    "What delta-v is needed to leave a 400 km orbit on a Hohmann transfer to GEO?",
    firstBurn(EARTH + 400e3, GEO),
  ],
  ["What is the larger burn in a Hohmann transfer from 400 km to GEO?", 2397.5],
  ["What is the delta-v from Earth to the Moon by Hohmann transfer?"],
  ["What is the delta-v from a 400 km orbit to Mars by Hohmann transfer?"],
  ["What is the delta-v of one burn of the Hohmann transfer from 400 km to GEO?"],
  ["How long between Hohmann launch windows from Earth to Mars?", 780 * 86400],
  [
    "A rocket of initial mass 2000 kg carries 800 kg of propellant. With Isp 300 s, how much propellant does a 500 m/s burn use?",
    2000 * (1 - exp(-500 / 300 / g)),
  ],
  [
    "Dry mass 1200 kg, Isp 320 s. It does a 900 m/s burn twice. How much propellant?",
    1200 * (exp(1800 / 320 / g) - 1),
  ],
  [
    "Dry mass 1200 kg, Isp 320 s. It must speed up from 7 km/s to 9 km/s. How much propellant?",
    1200 * (exp(2000 / 320 / g) - 1),
  ],
  [
    "A probe moving at 7 km/s has dry mass 1200 kg and Isp 320 s. How much propellant for a delta-v of 1 km/s?",
    1200 * (exp(1000 / 320 / g) - 1),
  ],
  [
    "A probe with dry mass 1200 kg and Isp 320 s is travelling at 7 km/s. How much propellant to reach 8 km/s?",
    1200 * (exp(1000 / 320 / g) - 1),
  ],
  [
    "Dry mass 1200 kg, exhaust velocity 3 km/s, burn time 320 s, delta-v 1 km/s. How much propellant?",
    1200 * (exp(1 / 3) - 1),
  ],
  [
    "A rocket burns for 200 s, going from 5000 kg to 2000 kg. What is the delta-v, given the fuel is kerosene?",
  ],
  [
    "A rocket engine fires for 200 s. The wet mass is 5000 kg and the dry mass is 2000 kg. What is the delta-v?",
  ],
  ["Each of two stages has a wet mass of 10 t and a dry mass of 2 t, Isp 300 s. Delta-v?"],
  ["A 10 kg rocket is launched with a force of 150 N. What is its acceleration?", 15 - g],
  [
    "Determine the total impulse per unit mass required for a Hohmann transfer between altitudes of 200 km and 2000 km.",
    hohmann(EARTH + 200e3, EARTH + 2000e3),
  ],
  [
    "The orbiter's structure and payload come to 950 kg with no propellant aboard. The engine is rated at 325 s of specific impulse. What mass of propellant gives a 1.1 km/s velocity change?",
    950 * (exp(1100 / 325 / g) - 1),
  ],
  ["Find the Hohmann delta-v from 400 km to GEO, allowing for drag."],
  ["Find the Hohmann delta-v from 400 km to GEO, accounting for the oblateness of the Earth."],
  ["Find the Hohmann delta-v from 400 km to GEO and the deorbit."],
  ["Find the Hohmann delta-v from 400 km to GEO using aerobraking."],
  ["Find the Hohmann delta-v from 400 km to GEO with a low-thrust engine."],
  ["Find the Hohmann delta-v from 400 km to GEO with a Moon flyby."],
  ["Find the Hohmann delta-v from 400 km to GEO if the orbits are in different planes."],
  ["Find the Hohmann delta-v from 400 km to GEO, launching from Cape Canaveral."],
  ["Find the Hohmann delta-v from 400 km to GEO in under 3 hours."],
  ["Find the Hohmann delta-v from 400 km to GEO but only the part I can afford."],
  [
    "Find the Hohmann delta-v from 400 km to a 600 km higher orbit.",
    hohmann(EARTH + 400e3, EARTH + 1000e3),
  ],
  ["How much propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s, allowing for boil-off?"],
  ["How much propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s, if the tanks are dropped?"],
  ["How much propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s, in two stages?"],
  ["How much oxidizer for 1.8 km/s, dry mass 1200 kg, Isp 320 s?"],
  ["What does the propellant cost for 1.8 km/s, dry mass 1200 kg, Isp 320 s?"],
  ["What volume of propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s?"],
  [
    "What is the mass of the spacecraft plus propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s?",
    1200 * exp(1800 / 320 / g),
  ],
]);
