// Fifty problems in plain words, written after the strategies and not used to tune them. Each has a
// figure in SI, from the formula beside it, or some fields of the reply. They are model-labelled.
const { abs, cos, E, exp, log, PI, sin, sqrt } = Math;

const [g, R, MU, EARTH, GEO] = [9.80665, 8.314462618, 3.986004418e14, 6378137, 42164170];

const burn = (from, to) => abs(sqrt(MU / from) * (sqrt((2 * to) / (from + to)) - 1));
const hohmann = (from, to) => burn(from, to) + burn(to, from);

export const PROBLEMS = [
  // Trajectories
  [
    "A satellite in a circular orbit 520 km above Earth has to be moved to geostationary orbit. How much delta-v does a Hohmann transfer require in total?",
    hohmann(EARTH + 520e3, GEO),
  ],
  [
    "I'm sizing a space tug. What's the Hohmann Δv between circular orbits at altitudes of 750 km and 6,000 km?",
    hohmann(EARTH + 750e3, EARTH + 6000e3),
  ],
  [
    "Going from a 240 km parking orbit to a 15000 km altitude circular orbit on a Hohmann ellipse, how many hours is the flight?",
    PI * sqrt((EARTH + 7620e3) ** 3 / MU),
  ],
  [
    "Orbit radii are 7500 km at the start and 30000 km at the end, both circular around Earth. Give the total two-burn delta-v.",
    hohmann(7500e3, 30000e3),
  ],
  [
    "A probe with a dry mass of 680 kg uses an engine of Isp 312 s. What mass of fuel lets it change speed by 1.35 km/s?",
    680 * (exp(1350 / (312 * g)) - 1),
  ],
  [
    "Full, the stage weighs 16 tonnes; its dry mass is 2.5 tonnes, and the specific impulse is 365 s. What delta-v is it good for?",
    365 * g * log(16 / 2.5),
  ],
  [
    "How much propellant does a 1100 kg (dry) satellite with a 305 s Isp engine need for a Hohmann transfer from 350 km altitude to GEO?",
    1100 * (exp(hohmann(EARTH + 350e3, GEO) / (305 * g)) - 1),
  ],
  [
    "We start a 900 m/s burn with a wet mass of 5200 kg, at an Isp of 321 s. How much propellant gets consumed?",
    5200 * (1 - exp(-900 / (321 * g))),
  ],
  [
    "What is the period, in minutes, of a circular orbit 1200 km above the Earth's surface?",
    2 * PI * sqrt((EARTH + 1200e3) ** 3 / MU),
  ],

  // Stability
  [
    "Is the L3 point of the Sun and Jupiter a stable place for a spacecraft?",
    { verdict: "unstable" },
  ],
  [
    "A system's characteristic polynomial is s^3 + 4s^2 + 5s + 30. Decide if it's stable.",
    { verdict: "unstable" },
  ],
  ["Is dx/dt = Ax asymptotically stable when A = [[-2, 1], [1, -3]]?", { verdict: "stable" }],
  [
    "With unity negative feedback around G(s) = 4/(s(s+1)(s+3)), will the closed loop be stable?",
    { verdict: "stable" },
  ],
  [
    "Examine the stability of the equilibrium at the origin for x' = x - y^3, y' = -y.",
    { verdict: "unstable" },
  ],

  // Derivations
  ["How steep is the graph of x^4 - 3x at x = 2?", 4 * 2 ** 3 - 3],
  ["Let f(x) = x*sin(x). What's the second derivative of f at x = 0?", 2],
  ["Could you find the area under 1/(1 + x) between x = 0 and x = 3?", log(4)],
  ["Integrate t^2*ln(t) with t running from 1 to 2.", (8 * log(2)) / 3 - 7 / 9],
  ["What is the value of the integral of exp(-3x) over the positive real axis?", 1 / 3],
  ["As x approaches 0, what does (tan(x) - x)/x^3 converge to?", 1 / 3],
  ["Find the limit of (1 - 3/n)^n when n goes to infinity.", exp(-3)],
  ["I need both roots of x^2 + 3x - 28 = 0.", { solutions: ["-7", "4"] }],
  ["If 3x + 2y = 16 and x - y = 2, what must y be?", 2],
  ["Tell me the eigenvalues of the matrix [[5, 2], [2, 2]].", { eigenvalue_list: ["1", "6"] }],
  ["Add up 1/2^k for k from 1 to 10.", 1 - 2 ** -10],

  // Simulation
  [
    "A variable y starts at y(0) = 6 and evolves by dy/dt = 2 - y. What has it become at t = 1.2?",
    2 + 4 * exp(-1.2),
  ],
  ["For the initial value problem y' = -3y + 9, y(0) = 1, compute y(0.4).", 3 - 2 * exp(-1.2)],
  [
    "An oscillator satisfies x'' + 16x = 0, with x(0) = 0 and x'(0) = 2. Find its displacement at t = 0.3.",
    sin(1.2) / 2,
  ],
  ["A population obeys P' = 0.2P and P(0) = 50. How long until P reaches 200?", 5 * log(4)],
  ["Simulate u' = v, v' = -u from u(0) = 2, v(0) = 0 and give me u at t = 1.", 2 * cos(1)],

  // Optimisation and assignment
  [
    "What's the largest possible value of 7x + 4y if 2x + y <= 20, x + y <= 18, x <= 8 and x, y >= 0?",
    7 * 2 + 4 * 16,
  ],
  [
    "Minimize the cost 3a + 8b, keeping a + b >= 12, a <= 9 and b >= 0. How low does the cost go?",
    3 * 9 + 8 * 3,
  ],
  ["On the interval [0, 5], what is the maximum of x*exp(-x)?", 1 / E],
  ["At which x is x^2 + 16/x smallest, for x > 0?", 2],
  [
    "Assign Ava, Ben and Cleo to tasks T1, T2 and T3, one task apiece. Ava: 6, 4, 9. Ben: 7, 5, 3. Cleo: 2, 8, 6. What is the minimum total cost?",
    4 + 3 + 2,
  ],
  [
    "Three machines M1, M2, M3 each run one of the jobs J1, J2, J3. Costs are M1: 11, 4, 8; M2: 6, 9, 10; M3: 7, 12, 5. M2 is unable to run J1. Find the least total cost.",
    4 + 10 + 7,
  ],
  [
    "Drivers D1, D2 and D3 earn these profits on routes R1, R2, R3. D1: 5, 9, 4; D2: 8, 7, 3; D3: 6, 2, 10. Each takes a different route. What is the greatest total profit?",
    9 + 8 + 10,
  ],

  // Laws and units
  [
    "A 40 litre tank stores 6 mol of an ideal gas at 30 °C. What's the pressure in the tank?",
    (6 * R * 303.15) / 0.04,
  ],
  ["At 250 kPa and 350 K, what volume is taken up by 1.4 moles of gas?", (1.4 * R * 350) / 250e3],
  [
    "What is the best efficiency a heat engine can have between a 480 °C source and a 22 °C sink?",
    1 - 295.15 / 753.15,
  ],
  [
    "A 900 kg car is driving along at 54 km/h. How much kinetic energy has it got?",
    (900 * 15 ** 2) / 2,
  ],
  ["I drop a coin from a 30 m tower. How many seconds before it lands?", sqrt(60 / g)],
  [
    "A simple pendulum is 75 cm long. Find the time for one complete oscillation.",
    2 * PI * sqrt(0.75 / g),
  ],
  ["What voltage appears across a 4.7 kΩ resistor carrying 2 mA?", 9.4],
  [
    "How much energy, in electronvolts, does a photon of wavelength 620 nm carry?",
    (6.62607015e-34 * 299792458) / 620e-9,
  ],
  [
    "An oscillator with natural frequency 15 rad/s has a damping ratio of 0.35. What's the damped natural frequency?",
    15 * sqrt(1 - 0.35 ** 2),
  ],
  ["How many metres per second is 85 miles per hour?", 85 * 0.44704],
  ["The oven is set to 425 °F. What is that in degrees Celsius?", (425 + 459.67) / 1.8],
  ["Put 3.2 bar into pounds per square inch.", 3.2e5],
  ["A hiker covers 18 km in 4 hours. What is her average speed in m/s?", 18000 / 14400],
];

/** None of these has an answer. */
export const UNANSWERABLE = [
  "How much propellant do I need for 2 km/s with an Isp of 300 s?",
  "What is the pressure of 2 mol of an ideal gas in 10 L at -300 degC?",
  "What is the delta-v from a 400 km orbit to GEO, counting my engine's gravity losses?",
  "What is a good recipe for 4 people with 500 g of rice?",
];
