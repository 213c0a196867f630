// Orbits, transfers and rockets.
import { EARTH, firstBurn, G, GEO, g, hohmann, hohmannTime, MU } from "./figures.ts";
import { answers, exp, isNotMisledBy, log, PI, sqrt } from "./support.ts";

answers([
  [
    "Determine the orbital speed of a satellite that circles the Earth at an altitude of 350 km.",
    sqrt(MU / (EARTH + 35e4)),
  ],
  ["Calculate the escape velocity from the surface of the Moon.", 2376],
  [
    "At what altitude does a satellite of the Earth have a period of 2 hours?",
    (MU * (7200 / 2 / PI) ** 2) ** (1 / 3) - EARTH,
  ],
  [
    "What's the orbital period of a satellite 600 km above the Earth?",
    2 * PI * sqrt((EARTH + 6e5) ** 3 / MU),
  ],
  [
    "Total delta-v to go from a 300 km circular orbit to a 1200 km circular orbit with a Hohmann transfer?",
    hohmann(EARTH + 3e5, EARTH + 12e5),
  ],
  [
    "My stage has Isp 340 s, wet mass 12 t and dry mass 3 t. How much delta-v does it have?",
    340 * g * log(4),
  ],
  ["What is the escape velocity from Mars?", 5027],
  [
    "How long does a Hohmann transfer from a 500 km orbit to GEO take?",
    hohmannTime(EARTH + 5e5, GEO),
  ],
  [
    "A probe has a dry mass of 650 kg and an engine with Isp 315 s. How much fuel is needed for 1.2 km/s?",
    650 * (exp(1200 / 315 / g) - 1),
  ],
  ["What's the orbital speed at 550 km altitude above Earth?", sqrt(MU / (EARTH + 55e4))],
  [
    "I need the delta-v for a Hohmann transfer between circular orbits at 250 km and 800 km altitude.",
    hohmann(EARTH + 25e4, EARTH + 8e5),
  ],
  [
    "How much delta-v does it take to get from a 200 km parking orbit up to GEO?",
    hohmann(EARTH + 2e5, GEO),
  ],
  [
    "A satellite weighs 2000 kg fully fuelled and has an Isp of 290 s. How much propellant does a 500 m/s burn use?",
    2000 * (1 - exp(-500 / 290 / g)),
  ],
  [
    "A spacecraft is in a circular orbit at 400 km altitude. It needs to get to GEO. What's the total delta-v for a Hohmann transfer?",
    hohmann(EARTH + 4e5, GEO),
  ],
  [
    "We plan a Hohmann transfer from a 350 km orbit to geostationary orbit. How many km/s will it cost?",
    hohmann(EARTH + 35e4, GEO),
  ],
  [
    "What delta-v budget should I plan for a Hohmann transfer from 600 km altitude to 2000 km altitude?",
    hohmann(EARTH + 6e5, EARTH + 2e6),
  ],
  [
    "The dry mass is 900 kg, the Isp is 310 s and we need 1500 m/s. How many kg of propellant is that?",
    900 * (exp(1500 / 310 / g) - 1),
  ],
  [
    "A rocket weighs 5000 kg at ignition and 2000 kg at burnout. Its specific impulse is 280 s. Find the delta-v.",
    280 * g * log(2.5),
  ],
  [
    "How much delta-v is required to raise a satellite from a 450 km circular orbit to GEO using a Hohmann transfer?",
    hohmann(EARTH + 45e4, GEO),
  ],
  ["What is the transfer time from a 300 km orbit to GEO?", hohmannTime(EARTH + 3e5, GEO)],
  [
    "With an Isp of 330 s and a dry mass of 2 t, how much propellant is needed for a delta-v of 3 km/s?",
    2000 * (exp(3000 / 330 / g) - 1),
  ],
  [
    "Our lander has a dry mass of 500 kg. Its engine has a specific impulse of 300 s. It must deliver 1.7 km/s. How much fuel must it carry?",
    500 * (exp(1700 / 300 / g) - 1),
  ],
  [
    "Compute the Hohmann delta-v from 700 km altitude to geosynchronous orbit.",
    hohmann(EARTH + 7e5, GEO),
  ],
  [
    "A cubesat needs to move from a 500 km circular orbit to an 800 km one. How much delta-v is that with a Hohmann transfer?",
    hohmann(EARTH + 5e5, EARTH + 8e5),
  ],
  ["Wet mass 8000 kg, dry mass 2500 kg, Isp 348 s. Delta-v?", 348 * g * log(3.2)],
  [
    "A spacecraft carries 400 kg of propellant and has a dry mass of 600 kg. With an Isp of 220 s, what delta-v can it achieve?",
    220 * g * log(10 / 6),
  ],
  [
    "What is the period of a circular orbit 1000 km above the Earth's surface?",
    2 * PI * sqrt((EARTH + 1e6) ** 3 / MU),
  ],
  [
    "Plan a Hohmann transfer from LEO at 320 km to GEO and give the total delta-v.",
    hohmann(EARTH + 32e4, GEO),
  ],
  [
    "How many hours does a Hohmann transfer take from 200 km altitude to GEO?",
    hohmannTime(EARTH + 2e5, GEO),
  ],
  [
    "An upper stage with Isp 450 s and a dry mass of 3000 kg has to provide 4 km/s. Find the propellant mass.",
    3000 * (exp(4000 / 450 / g) - 1),
  ],
  [
    "What Isp is needed to get 3 km/s from a wet mass of 900 kg and a dry mass of 300 kg?",
    3000 / g / log(3),
  ],
  ["What's the second burn of a Hohmann transfer from 300 km altitude to GEO?", 1466.8],
  [
    "A satellite in a 550 km circular orbit must reach a 1100 km circular orbit. Find the Hohmann delta-v.",
    hohmann(EARTH + 55e4, EARTH + 11e5),
  ],
  ["How many days does a Hohmann transfer from Earth to Venus take?", 146.08 * 86400],
  [
    "How much fuel does a 750 kg (dry) probe with Isp 320 s need for 900 m/s of delta-v?",
    750 * (exp(900 / 320 / g) - 1),
  ],
  [
    "Initial mass 10 t, final mass 4 t, exhaust velocity 3 km/s. What is the delta-v?",
    3000 * log(2.5),
  ],
  [
    "How long does one orbit take for a satellite 800 km above the Earth?",
    2 * PI * sqrt((EARTH + 8e5) ** 3 / MU),
  ],
  [
    "How much delta-v does it take to get from a 300 km circular orbit up to geostationary orbit with a Hohmann transfer?",
    hohmann(EARTH + 300e3, GEO),
  ],
  [
    "Compute the Hohmann delta-v between circular Earth orbits with radii 7000 km and 14000 km.",
    hohmann(7000e3, 14000e3),
  ],
  [
    "I'm planning a mission. My spacecraft sits in a 350 km LEO and has to end up in GEO. What's the total Δv for the Hohmann manoeuvre?",
    hohmann(EARTH + 350e3, GEO),
  ],
  ["What is the time of flight of a Hohmann transfer from Earth to Venus in days?", 146.1 * 86400],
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
    "Find the Hohmann delta-v from 200 nautical miles altitude to 1000 nautical miles altitude.",
    hohmann(EARTH + 200 * 1852, EARTH + 1852e3),
  ],
  [
    "How many kilograms of propellant does a Hohmann transfer from 300 km altitude to 5000 km altitude take, for a craft weighing 4000 kg at the start, with an engine Isp of 300 s?",
    4000 * (1 - exp(-hohmann(EARTH + 300e3, EARTH + 5000e3) / 300 / g)),
  ],
  ["Hohmann from 400 km to GEO with a 28.5 degree plane change; total delta-v?", 4196],
  ["How long does it take to get from Earth to Mars on a minimum-energy transfer?", 22366001],
  [
    "My rocket masses 50 tonnes fully fuelled and 8 tonnes when the tanks are empty. With a specific impulse of 340 seconds, how much delta-v can it deliver?",
    340 * g * log(50 / 8),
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
    "What is the orbital period of a satellite 550 km above the Earth?",
    2 * PI * sqrt((EARTH + 550e3) ** 3 / MU),
  ],
  [
    "What is the orbital speed at a radius of 10000 km from the centre of the Earth?",
    sqrt(MU / 1e7),
  ],
  [
    "What is the escape velocity from Earth at an altitude of 1000 km?",
    sqrt((2 * MU) / (EARTH + 1000e3)),
  ],
  [
    "Sum of both Hohmann burns going from 700 km up to 23222 km above the surface?",
    hohmann(EARTH + 700e3, EARTH + 23222e3),
  ],
  [
    "What's the travel time for a Hohmann transfer between Earth's orbit and Mars' orbit?",
    22366001,
  ],
  ["Earth → Mars Hohmann: total Δv?", 5593.6],
  [
    "A lunar orbiter needs to go from 100 km to 2000 km altitude above the Moon. Hohmann delta-v?",
    hohmann(1837.4e3, 3737.4e3, 4.9028e12),
  ],
  ["What is the departure delta-v for a Hohmann transfer from Earth to Mars?", 2944.8],
  [
    "Hohmann delta-v from 250 miles up to 22236 miles up?",
    hohmann(EARTH + 250 * 1609.344, EARTH + 22236 * 1609.344),
  ],
  [
    "Propellant mass for Δv = 2.4 km/s, Isp = 310 s, dry mass = 750 kg?",
    750 * (exp(2400 / 310 / g) - 1),
  ],
  ["How long does one orbit take at 400 km above Earth?", 2 * PI * sqrt((EARTH + 400e3) ** 3 / MU)],
  [
    "Take a satellite from LEO (altitude 280 km) to GEO (altitude 35,786 km) with minimum propellant. What's the delta-v budget?",
    hohmann(EARTH + 280e3, GEO),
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
    "Hohmann, Earth orbit, 550 km -> 1100 km. Total dv in m/s?",
    hohmann(EARTH + 550e3, EARTH + 1100e3),
  ],
  [
    "How much Δv do I get by burning 400 kg of propellant from a 1000 kg (wet) spacecraft at an Isp of 320 s?",
    320 * g * log(1000 / 600),
  ],
  [
    "With an effective exhaust speed of 4400 m/s, full mass 100 t and empty mass 10 t, find the ideal velocity change.",
    4400 * log(10),
  ],
  [
    "How much delta-v in total (both burns) for Hohmann from 330 km to 830 km?",
    hohmann(EARTH + 330e3, EARTH + 830e3),
  ],
  [
    "A spacecraft with a wet mass of 1200 kg and Isp 320 s needs 1.8 km/s. How much propellant?",
    1200 * (1 - exp(-1800 / 320 / g)),
  ],
  [
    "A spacecraft weighs 1200 kg, not including fuel. Isp 320 s. It needs 1.8 km/s. How much propellant?",
    1200 * (exp(1800 / 320 / g) - 1),
  ],
  [
    "A spacecraft has a total dry mass of 1200 kg. Isp 320 s. It needs 1.8 km/s. How much propellant?",
    1200 * (exp(1800 / 320 / g) - 1),
  ],
  [
    "With wet mass 1000 kg and dry mass 400 kg, Isp 300 s, what's the delta-v in mph?",
    300 * g * log(2.5),
  ],
  ["Hohmann delta-v from LEO at 400 km to GEO at 35786 km?", hohmann(EARTH + 400e3, 42164e3)],
  [
    "Hohmann delta-v from an orbit of radius 6778 km to a 35786 km altitude?",
    hohmann(EARTH + 400e3, 42164e3),
  ],
  [
    "With engines of 452 s specific impulse, a stage goes from 23 t at ignition to 2.2 t at burnout. How much speed does it gain?",
    452 * g * log(23 / 2.2),
  ],
  [
    "How many m/s do I need to hop from a 500 km circular orbit to a 900 km one via Hohmann?",
    hohmann(EARTH + 500e3, EARTH + 900e3),
  ],
  [
    "What's the ideal velocity gain of a rocket whose mass drops from 8000 kg to 2500 kg, if the exhaust leaves at 2900 m/s?",
    2900 * log(3.2),
  ],
  [
    "What would it cost, in delta-v, to relocate a spacecraft from a 1000 km-high circular Earth orbit to one that is 10000 km high?",
    hohmann(EARTH + 1000e3, EARTH + 1e7),
  ],
  [
    "Add up the two impulses of a Hohmann transfer that begins at 500 km altitude and finishes at 36000 km altitude.",
    hohmann(EARTH + 500e3, EARTH + 36000e3),
  ],
  [
    "Propellant budget: the bus is 640 kg dry, the apogee engine has Isp 318 s, and the manoeuvre is 1.5 km/s. How many kilos of propellant?",
    640 * (exp(1500 / 318 / g) - 1),
  ],
  [
    "Figure out the delta-v needed to boost a spacecraft from a circular 275 km orbit to a circular 1400 km orbit.",
    hohmann(EARTH + 275e3, EARTH + 1400e3),
  ],
  [
    "The spacecraft, excluding propellant, has a mass of 1800 kg. It must execute a 1250 m/s manoeuvre using an engine with 315 s of specific impulse. Determine the required propellant mass.",
    1800 * (exp(1250 / 315 / g) - 1),
  ],
  [
    "A kick stage weighs 1400 kg loaded and 200 kg spent. Isp is 286 s. How much delta-v can it supply?",
    286 * g * log(7),
  ],
  [
    "What is the escape speed from a planet of mass 6.4e23 kg and radius 3.4e6 m?",
    sqrt((2 * G * 6.4e23) / 3.4e6),
  ],
  [
    "Calculate the orbital period of a satellite in a circular orbit of radius 8000 km around the Earth.",
    2 * PI * sqrt(8e6 ** 3 / MU),
  ],
  [
    "A satellite orbits 500 km above the Earth's surface. Find its orbital speed.",
    sqrt(MU / (EARTH + 5e5)),
  ],
  [
    "The International Space Station orbits the Earth at an altitude of 400 km. How long does it take to complete one orbit?",
    2 * PI * sqrt((EARTH + 4e5) ** 3 / MU),
  ],
]);

isNotMisledBy([
  ["A planet of mass 6e24 kg orbits a star at a radius of 1.5e11 m. What is its period?"],
  ["The Moon orbits at a radius of 384000 km. What is its period?", 2.36e6],
  ["A satellite orbits 400 km above the Earth. What is its speed at the surface?"],
  ["What is the escape velocity of a 500 kg satellite with a radius of 2 m?"],
  ["A satellite is 400 km above the Moon. What is the orbital period of the Moon?", 2.36e6],
  [
    "A probe with a dry mass of 500 kg and Isp 300 s needs 1 km/s. How much propellant does the satellite need?",
  ],
  [
    "What is the Hohmann delta-v for a satellite to get to a 400 km orbit when it is in an 800 km orbit?",
    216.7,
  ],
  ["What is the first burn of a transfer to GEO from Mars at 400 km?"],
  [
    "A planet has a radius of 5000 km and orbits a star of mass 2e30 kg. What is the orbital period?",
  ],
  [
    "A rocket with a dry mass of 1000 kg and Isp 300 s has used 500 kg of fuel. What delta-v can it achieve?",
  ],
  ["What is the escape velocity from a satellite 400 km above the Earth's surface to Mars?"],
  ["A satellite orbits 300 km above Mars, and Earth is the planet. What is its period?"],
  [
    "A rocket has a wet mass of 1000 kg and carries a probe with a dry mass of 400 kg. Its Isp is 300 s. What is the delta-v?",
  ],
  ["A satellite has a radius of 7000 km and orbits the Earth. What is its speed?"],
  [
    "A star with a mass of 2e30 kg has a planet with a radius of 6000 km. What is the escape velocity from the planet?",
  ],
  [
    "A rocket has an Isp of 300 s. Its engine has a dry mass of 100 kg. How much propellant is needed for 2 km/s?",
  ],
  [
    "A 500 kg satellite orbits a planet with a radius of 6000 km and a mass of 6e24 kg. What is its orbital speed?",
  ],
  [
    "A lander has a dry mass of 500 kg and Isp 300 s. The orbiter needs 1 km/s. How much propellant does the orbiter need?",
  ],
  [
    "A star of radius 7e8 m is orbited by a planet of mass 6e24 kg. What is the escape speed of the star?",
  ],
  ["Mars orbits at a radius of 2.3e11 m. What is its orbital speed?", 24000],
  [
    "A rocket has a wet mass of 1000 kg. A probe has a dry mass of 400 kg. The Isp is 300 s. What is the delta-v?",
  ],
  [
    "I'm designing a small lander. Empty it weighs 300 kg; the engine gets 305 s; I need 1900 m/s. How much propellant should it carry?",
    300 * (exp(1900 / 305 / g) - 1),
  ],
  ["A cubesat orbits 400 km above the Earth. What is its speed on the surface?"],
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
  ["I am orbiting Kerbin. What is the Hohmann delta-v from 100 km to 2000 km altitude?"],
  ["We are at Ceres. What is the Hohmann delta-v from 100 km to 2000 km altitude?"],
  [
    "My spacecraft uses ion propulsion and spirals outward. What is the delta-v from a 400 km orbit to GEO?",
  ],
  ["What is the delta-v from a 400 km orbit inclined at 28.5 degrees to GEO?", 4196],
  [
    "What is the delta-v from a 400 km orbit to a geostationary transfer orbit?",
    firstBurn(EARTH + 400e3, GEO),
  ],
  [
    "What is the delta-v to raise the apogee of a 400 km orbit to 2000 km?",
    firstBurn(EARTH + 400e3, EARTH + 2000e3),
  ],
  ["What is the delta-v from Earth to the Moon by Hohmann transfer?"],
  ["What is the delta-v from a 400 km orbit to Mars by Hohmann transfer?"],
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
    "A probe moving at 7 km/s has dry mass 1200 kg and Isp 320 s. How much propellant for a delta-v of 1 km/s?",
    1200 * (exp(1000 / 320 / g) - 1),
  ],
  [
    "A probe with dry mass 1200 kg and Isp 320 s is travelling at 7 km/s. How much propellant to reach 8 km/s?",
    1200 * (exp(1000 / 320 / g) - 1),
  ],
  [
    "A rocket burns for 200 s, going from 5000 kg to 2000 kg. What is the delta-v, given the fuel is kerosene?",
  ],
  [
    "A rocket engine fires for 200 s. The wet mass is 5000 kg and the dry mass is 2000 kg. What is the delta-v?",
  ],
  ["A 10 kg rocket is launched with a force of 150 N. What is its acceleration?", 15 - g],
  [
    "Determine the total impulse per unit mass required for a Hohmann transfer between altitudes of 200 km and 2000 km.",
    hohmann(EARTH + 200e3, EARTH + 2000e3),
  ],
  [
    "The orbiter's structure and payload come to 950 kg with no propellant aboard. The engine is rated at 325 s of specific impulse. What mass of propellant gives a 1.1 km/s velocity change?",
    950 * (exp(1100 / 325 / g) - 1),
  ],
  ["Find the Hohmann delta-v from 400 km to GEO, accounting for the oblateness of the Earth."],
  ["Find the Hohmann delta-v from 400 km to GEO and the deorbit."],
  ["Find the Hohmann delta-v from 400 km to GEO with a low-thrust engine."],
  ["Find the Hohmann delta-v from 400 km to GEO with a Moon flyby."],
  ["Find the Hohmann delta-v from 400 km to GEO, launching from Cape Canaveral."],
  ["Find the Hohmann delta-v from 400 km to GEO in under 3 hours."],
  [
    "Find the Hohmann delta-v from 400 km to a 600 km higher orbit.",
    hohmann(EARTH + 400e3, EARTH + 1000e3),
  ],
  ["How much propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s, allowing for boil-off?"],
  ["How much propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s, in two stages?"],
  ["How much oxidizer for 1.8 km/s, dry mass 1200 kg, Isp 320 s?"],
  ["What volume of propellant for 1.8 km/s, dry mass 1200 kg, Isp 320 s?"],
  [
    "What is the delta-v of a Hohmann transfer from 400 km to GEO for each of 3 satellites?",
    hohmann(EARTH + 400e3, GEO),
  ],
  ["What is the Hohmann delta-v from GEO to 300 km above it?", hohmann(GEO, GEO + 300e3)],
  [
    "What is the Hohmann delta-v from GEO to a graveyard orbit 300 km above GEO?",
    hohmann(GEO, GEO + 300e3),
  ],
  ["What is the Hohmann delta-v from GEO to a graveyard orbit 300 km up?"],
  ["What is the delta-v to raise a 400 km orbit 100 km?", hohmann(EARTH + 400e3, EARTH + 500e3)],
  [
    "What is the Hohmann delta-v from a 400 km orbit to GEO and then down to the start?",
    2 * hohmann(EARTH + 400e3, GEO),
  ],
  ["What is the two-way Hohmann delta-v between 400 km and GEO?", 2 * hohmann(EARTH + 400e3, GEO)],
  [
    "What is the Hohmann delta-v between 400 km and GEO, both ways?",
    2 * hohmann(EARTH + 400e3, GEO),
  ],
  [
    "What is the Hohmann delta-v between 400 km and GEO, up and down?",
    2 * hohmann(EARTH + 400e3, GEO),
  ],
  ["How long does the Hohmann transfer from Earth to Mars and home again take?"],
  ["What is the Hohmann delta-v from Earth to Mars to Earth?"],
  ["What is the Hohmann delta-v from 400 km to GEO, twice?", 2 * hohmann(EARTH + 400e3, GEO)],
  ["What is the Hohmann delta-v from low Earth orbit to low Mars orbit?"],
  ["What is the delta-v from LEO to Mars orbit?"],
  [
    "What is the Hohmann delta-v from 400 km to geostationary orbit around Mars?",
    hohmann(3796.2e3, 20428e3, 4.282837e13),
  ],
  ["What is the Hohmann delta-v from 400 km to GEO with one impulse?"],
  ["What is the Hohmann delta-v from 400 km to GEO in another plane?"],
  ["What is the Hohmann delta-v from 400 km to GEO with a plane shift?"],
  ["What is the delta-v from a 400 km orbit to GEO using three burns?"],
  ["What is the maximum delta-v from a 400 km orbit to GEO?"],
  ["How long is the Hohmann transfer path from 400 km to GEO in km?"],
  ["How long does the first burn of a Hohmann transfer from 400 km to GEO last?"],
  ["How long does the burn take for a Hohmann transfer from 400 km to GEO?"],
  ["How fast is the satellite going at the end of a Hohmann transfer from 400 km to GEO?", 3074.7],
  ["How far does the satellite travel in a Hohmann transfer from 400 km to GEO?"],
  ["How many burns does a Hohmann transfer from 400 km to GEO take?", 2],
  ["What is the cost in dollars of a Hohmann transfer from 400 km to GEO?"],
  [
    "What is the mass of propellant per burn, dry mass 1200 kg, Isp 320 s, burns of 800 m/s and 400 m/s?",
  ],
  [
    "A spacecraft has a dry launch mass of 1200 kg. Isp 320 s. It needs 1.8 km/s. How much propellant?",
    1200 * (exp(1800 / 320 / g) - 1),
  ],
  [
    "The fuel tank has a dry mass of 100 kg. Isp 320 s, 1.8 km/s. How much does the propellant weigh on Mars?",
  ],
  ["A satellite orbits Vulcan at 400 km altitude. What is its speed?"],
  [
    "A satellite is in a 400 km by 2000 km orbit. What is its period?",
    2 * PI * sqrt((EARTH + 1200e3) ** 3 / MU),
  ],
  [
    "A spacecraft of dry mass 1000 kg and Isp 300 s makes two burns of 500 m/s. How much propellant?",
    1000 * (exp(1000 / 300 / g) - 1),
  ],
  [
    "A spacecraft of dry mass 1000 kg and Isp 300 s needs 500 m/s a year. How much propellant for 10 years?",
    1000 * (exp(5000 / 300 / g) - 1),
  ],
  [
    "A spacecraft of dry mass 1000 kg and Isp 300 s needs 500 m/s, and the same again. How much propellant?",
    1000 * (exp(1000 / 300 / g) - 1),
  ],
  [
    "A spacecraft of dry mass 1000 kg and Isp 300 s needs 500 m/s to go and to come home. How much propellant?",
    1000 * (exp(500 / 300 / g) - 1),
  ],
  [
    "A spacecraft of dry mass 1000 kg and Isp 300 s needs 500 m/s there and back. How much propellant?",
  ],
  [
    "With dry mass 1000 kg, Isp 300 s and 500 m/s, how much propellant is in the tank after the burn?",
  ],
  [
    "With wet mass 1000 kg, Isp 300 s and 500 m/s, how much propellant is available after the burn?",
  ],
  [
    "With wet mass 1000 kg, Isp 300 s and 500 m/s, what is the propellant capacity?",
    1000 * (1 - exp(-500 / 300 / g)),
  ],
  ["With wet mass 1000 kg and dry mass 400 kg, Isp 300 s, what is the acceleration?"],
  ["With wet mass 1000 kg and dry mass 400 kg, Isp 300 s, what is the exhaust velocity?", 300 * g],
  [
    "Dry mass 1000 kg, Isp 300 s, delta-v 500 m/s: what percentage is propellant?",
    1 - exp(-500 / 300 / g),
  ],
  [
    "Dry mass 2 tons, Isp 300 s, delta-v 500 m/s: how much propellant?",
    1814.37 * (exp(500 / 300 / g) - 1),
  ],
  ["Hohmann from a 400 km orbit to the Moon's orbit. Delta-v?", hohmann(EARTH + 400e3, 384400e3)],
  ["Hohmann delta-v from 400 km altitude to the Moon?", hohmann(EARTH + 400e3, 384400e3)],
  ["Hohmann delta-v between orbits 7000 km and 9000 km from Earth?"],
  ["Hohmann delta-v from a 400 km orbit to a 42164 km orbit?", hohmann(EARTH + 400e3, 42164e3)],
  ["Hohmann delta-v from an orbit of radius 7000 km to one at 20000 km?", hohmann(7000e3, 2e7)],
  ["Hohmann delta-v from 2 Earth radii to 4 Earth radii?", hohmann(2 * EARTH, 4 * EARTH)],
  ["Hohmann delta-v from a 90 minute orbit to GEO?", 3905],
  [
    "For a class project I'm sizing an orbit raise. Initial circular orbit: 450 km altitude. Final circular orbit: 8000 km altitude. How much Δv does the Hohmann transfer cost?",
    hohmann(EARTH + 450e3, EARTH + 8000e3),
  ],
  [
    "After burning all of its fuel, a probe weighs 600 kg. Its Isp is 300 s and the burn gives 1.2 km/s. How much fuel was burned?",
    600 * (exp(1200 / 300 / g) - 1),
  ],
  [
    "How heavy must the fuelled spacecraft be if it is 400 kg dry, needs 1 km/s and has a 230 s Isp?",
    400 * exp(1000 / 230 / g),
  ],
  [
    "Mission planning question: from a circular parking orbit 320 km high, what total Δv gets me into geostationary orbit with the classic Hohmann manoeuvre?",
    hohmann(EARTH + 320e3, GEO),
  ],
  [
    "If I leave Earth for Mars on the most fuel-efficient transfer orbit, how many days will the journey last?",
    22366001,
  ],
  [
    "A navigation satellite is released into a 300 km circular orbit and needs to climb to 20,200 km. What is the minimum two-burn Δv?",
    hohmann(EARTH + 300e3, EARTH + 20200e3),
  ],
  [
    "Mission control wants the duration of the Hohmann transfer from 250 km to GEO. Give it in minutes.",
    hohmannTime(EARTH + 250e3, GEO),
  ],
  ["Sketch out a fuel-optimal Earth-Mars transfer.", 5593.6],
  [
    "Our satellite orbits 650 km up. The customer wants it 12,000 km up instead. What does the Hohmann transfer cost in km/s?",
    hohmann(EARTH + 650e3, EARTH + 12000e3),
  ],
  [
    "If a stage has 25 t of total mass at ignition and 4 t remain at burnout, and its Isp is 348 s, what's the delta-v?",
    348 * g * log(25 / 4),
  ],
  ["A 2 m pendulum is on a satellite. What is its period?"],
  ["What is the delta-v from a 400 km orbit to GEO and then GEO to the same orbit?"],
  ["How much delta-v does a Hohmann transfer from 400 km altitude to GEO save?"],
  ["What is the final speed in a Hohmann transfer from 400 km altitude to GEO?", 3074.7],
  ["What is the cost of a Hohmann transfer from 400 km altitude to GEO in kg?"],
  ["How long is the path of a Hohmann transfer from 400 km altitude to GEO?"],
  [
    "A rocket with Isp 300 s and dry mass 400 kg needs 2 km/s. What is the mass of the propellant tank?",
  ],
  [
    "A rocket with Isp 300 s and dry mass 400 kg needs 2 km/s. What is the dry mass of the booster?",
  ],
  ["A satellite orbits 400 km above the Earth. What is the speed of the Earth?"],
  ["A satellite orbits 400 km above the Earth. What is the period of the Earth?"],
  ["What is the escape speed of a rocket in orbit around the Earth?"],
  ["What is the gravity on a satellite of Mars?"],
  ["How much propellant does a 1000 kg dry rocket with Isp 300 s hold after a 2 km/s burn?"],
  [
    "How much delta-v is needed to deploy a satellite from Earth to Mars by Hohmann transfer from the Earth's station?",
  ],
  ["What is the time between Hohmann transfers from Earth to Mars?"],
  ["How long does the mission last after a Hohmann transfer from Earth to Mars?"],
  [
    "What is the delta-v of the chaser in a Hohmann transfer from 400 km altitude to a target that is at GEO already?",
    hohmann(EARTH + 4e5, GEO),
  ],
  ["What is the escape speed of Mars from the Sun?"],
  [
    "A rocket with Isp 300 s and dry mass 400 kg has reached 2 km/s and must do the same. How much propellant is needed?",
  ],
  [
    "A rocket with Isp 300 s and wet mass 1000 kg carries 600 kg of propellant and burns some of it. What is the delta-v?",
  ],
  [
    "A rocket with Isp 300 s has a dry mass of 400 kg and has already burned 600 kg of propellant. What delta-v is still available?",
  ],
  ["What is the delta-v of a Hohmann transfer from an elliptic 400 km orbit to GEO?"],
  ["What is the delta-v of a Hohmann transfer from a 400 km orbit to above GEO?"],
  ["A satellite is launched to a height of 400 km above the Earth. What is its speed?"],
  ["A satellite is held 400 km above the Earth. What is its speed?"],
  ["What is the delta-v of a Hohmann transfer from a 400 km orbit to GEO with an ion tug?"],
  ["What is the delta-v of a Hohmann transfer from the surface of the Earth to GEO?"],
  ["What delta-v does a rocket need to lift off from Earth and go to Mars by Hohmann transfer?"],
  [
    "A rocket with Isp 300 s, wet mass 1000 kg and dry mass 400 kg launches. What is its final speed?",
  ],
  [
    "A rocket of dry mass 400 kg with Isp 300 s carries a probe and needs 2 km/s. How much propellant?",
  ],
  ["What is the escape speed at 400 km above the Earth?", sqrt((2 * MU) / (EARTH + 4e5))],
  [
    "How much speed must a satellite 400 km above the Earth gain to escape?",
    (sqrt(2) - 1) * sqrt(MU / (EARTH + 4e5)),
  ],
  [
    "What speed does a satellite in orbit 400 km above the Earth need to add to escape?",
    (sqrt(2) - 1) * sqrt(MU / (EARTH + 4e5)),
  ],
  ["What is the ground speed of a satellite 400 km above the Earth?"],
  ["What is the delta-v to go from a 400 km orbit to GEO in one day?"],
  ["What is the delta-v to leave a 400 km orbit for GEO, for the departure only?", 2397],
  ["What is the delta-v from a 400 km orbit of Mars to GEO?"],
  ["How long does a Hohmann transfer from a 400 km orbit to GEO take to start?"],
  ["How much propellant is needed for 2 km/s at Isp 300 s for a 1000 kg spacecraft?"],
  ["What is the speed of a geostationary satellite relative to the ground?", 0],
  ["What is the radius of an orbit 400 km above the Moon?", 2137400],
  [
    "What is the delta-v saved by a bi-elliptic transfer from a 400 km orbit to GEO via 100000 km altitude?",
  ],
  ["What is the fuel cost of a Hohmann transfer from a 400 km orbit to GEO?"],
  [
    "What is the average delta-v of the burns in a Hohmann transfer from a 400 km orbit to GEO?",
    hohmann(EARTH + 4e5, GEO) / 2,
  ],
  ["What is the big burn of a Hohmann transfer from a 400 km orbit to GEO?", 2397],
  ["A 1000 kg dry rocket with Isp 300 s needs 2 km/s for each burn. How much propellant?"],
  ["A 1000 kg dry rocket with Isp 300 s makes 2 km/s burns. How much propellant does it need?"],
  ["What is the speed of a satellite in a 400 km by 800 km orbit of the Earth?"],
  ["How many orbits does a satellite 400 km above the Earth make in a day?", 15.56],
  ["What is the delta-v of a Hohmann transfer from a 400 km orbit to the Moon?"],
  ["What is the delta-v for a Hohmann transfer from Earth to a low orbit of Mars?"],
  [
    "A rocket has Isp 300 s, dry mass 400 kg and a tank capacity of 600 kg. What delta-v does it need?",
  ],
  ["What is the orbital speed of a satellite 7000 km from the Earth?"],
  ["What is the period of a satellite 400 km above Mars as seen from Earth?"],
  ["What is the delta-v to deorbit from a 400 km orbit to a 50 km orbit?"],
  ["What is the delta-v from a 400 km orbit to GEO by a steady ion burn?"],
  ["A rocket with Isp 300 s and wet mass 1000 kg burns for 2 km/s. How much propellant is left?"],
  [
    "A rocket with Isp 300 s has 400 kg dry mass and 600 kg of propellant. What is its top speed in orbit?",
  ],
  ["A satellite orbits the Moon 100 km above the Earth. What is its speed?"],
  ["What is the escape speed of the Moon from the Earth?"],
  [
    "A rocket with Isp 300 s and a dry mass of 400 kg carries 600 kg of fuel. How much fuel does it burn?",
  ],
  ["How much delta-v is needed from a 400 km orbit of the Moon to GEO?"],
  ["A star has a radius of 7e8 m. What is the escape speed of the Earth?", 11186],
  ["A satellite orbits a planet 400 km above the surface. What is its speed?"],
  ["A satellite of mass 500 kg is in an orbit of radius 7000 km. What is its speed?", 7546],
  ["A satellite of radius 2 m orbits the Earth. What is its period?"],
  ["A satellite orbits Mars with a period of 2 h. What is the radius of Mars?", 3.39e6],
  ["A probe with Isp 300 s has a mass of 1000 kg and burns 200 kg of fuel. What is the delta-v?"],
  ["What is the Hohmann delta-v from a 400 km orbit at GEO?"],
  ["What is the acceleration due to gravity at 3000 km from the centre of the Earth?"],
  ["A satellite orbits the Earth once every 60 minutes. What is its orbital radius?"],
]);
