// Fifty problems in plain words, written after the strategies. Each has a
// figure in SI, from the formula beside it, or some fields of the reply. They are model-labelled.
const { abs, cos, E, exp, log, PI, sin, sqrt } = Math;

const [g, R, MU, EARTH, GEO] = [9.80665, 8.314462618, 3.986004418e14, 6378137, 42164170];

const burn = (from, to) => abs(sqrt(MU / from) * (sqrt((2 * to) / (from + to)) - 1));
const hohmann = (from, to) => burn(from, to) + burn(to, from);

export const PROBLEMS = [
  // Trajectories
  [
    "An imaging satellite sits in a circular orbit at 480 km altitude. What total Δv takes it to a circular orbit at 2,400 km by Hohmann transfer?",
    hohmann(EARTH + 480e3, EARTH + 2400e3),
  ],
  [
    "Work out the delta-v for reaching geostationary orbit from a 230 km circular parking orbit, using the usual two burns.",
    hohmann(EARTH + 230e3, GEO),
  ],
  [
    "How many minutes does a Hohmann transfer last between altitudes of 350 km and 1,350 km?",
    PI * sqrt((EARTH + 850e3) ** 3 / MU),
  ],
  [
    "For a Hohmann transfer about Earth from a radius of 6900 km to a radius of 24000 km, how big is the first burn?",
    burn(6900e3, 24000e3),
  ],
  [
    "My orbiter's dry mass is 1450 kg and its main engine has a specific impulse of 308 s. How much propellant would a 1.6 km/s burn call for?",
    1450 * (exp(1600 / (308 * g)) - 1),
  ],
  [
    "A rocket stage has an initial mass of 54 t and a final mass of 9 t. At an Isp of 335 s, what change in velocity does it produce?",
    335 * g * log(54 / 9),
  ],
  [
    "A tug, 2200 kg when empty, with a 340 s Isp, flies a Hohmann transfer from 450 km altitude to GEO. What mass of propellant does that take?",
    2200 * (exp(hohmann(EARTH + 450e3, GEO) / (340 * g)) - 1),
  ],
  [
    "What Isp would a stage need to deliver 3.5 km/s with a wet mass of 12000 kg and a dry mass of 4200 kg?",
    3500 / (g * log(12000 / 4200)),
  ],
  [
    "How fast does a satellite move in a circular orbit 950 km above the Earth?",
    sqrt(MU / (EARTH + 950e3)),
  ],

  // Stability
  ["Tell me whether the Sun-Venus L5 Lagrange point is stable.", { verdict: "marginal" }],
  ["Use Routh-Hurwitz to decide whether s^3 + 5s^2 + 8s + 6 is stable.", { verdict: "stable" }],
  [
    "A linear system has state matrix [[0, 1], [4, -1]]. Is it stable or not?",
    { verdict: "unstable" },
  ],
  [
    "The plant 20/((s+1)(s+2)(s+3)) is placed in a unity feedback loop. Is the closed-loop system stable?",
    { verdict: "stable" },
  ],
  [
    "Classify the stability of the fixed point (0, 0) of x' = -x + x*y, y' = -2y + x^2.",
    { verdict: "stable" },
  ],

  // Derivations
  ["At x = 3, what is the derivative of x^2*ln(x)?", 6 * log(3) + 3],
  [
    "A particle's displacement is s(t) = 4t^2 - t^3. What is its velocity when t = 2?",
    8 * 2 - 3 * 2 ** 2,
  ],
  ["What's the definite integral of x*cos(x) between 0 and pi/2?", PI / 2 - 1],
  ["Find the area of the region below y = exp(x/2) for x from 0 to 2.", 2 * (E - 1)],
  ["Evaluate the improper integral of 1/x^3 from 2 to infinity.", 1 / 8],
  ["What does (exp(x) - cos(x))/x approach as x tends to zero?", 1],
  ["For very large x, what is the limit of sqrt(x^2 + 6x) - x?", 3],
  ["Which values of x solve x^2 - x = 20?", { solutions: ["-4", "5"] }],
  ["Solve the simultaneous equations 4a + b = 14 and a + 3b = 9, and give the value of a.", 3],
  ["Compute all eigenvalues of the matrix [[3, 4], [4, -3]].", { eigenvalue_list: ["-5", "5"] }],
  ["What does the series 1/3^n sum to, from n = 0 to infinity?", 3 / 2],

  // Simulation
  ["Suppose dy/dt = 8 - 4y and y(0) = 5. What will y be when t = 0.5?", 2 + 3 * exp(-2)],
  ["Starting from y(0) = 2, follow y' = y - t up to t = 1 and report y.", 2 + E],
  [
    "A spring's motion is governed by x'' = -25x, with x(0) = 0.4 and x'(0) = 0. Find the position at t = 0.2.",
    0.4 * cos(1),
  ],
  [
    "The mass of a sample follows m' = -0.05m, and m(0) = 80. At what time does m fall to 20?",
    20 * log(4),
  ],
  ["Given x' = 2y and y' = -2x with x(0) = 0 and y(0) = 3, what is x(0.5)?", 3 * sin(1)],

  // Optimisation and assignment
  [
    "Maximize 6x + 7y when x + y <= 10, x + 2y <= 16 and both x and y are nonnegative. What's the optimal value?",
    6 * 4 + 7 * 6,
  ],
  [
    "Find the smallest value that 4p + 9q can take, subject to p + q >= 7, p <= 5, q >= 0.",
    4 * 5 + 9 * 2,
  ],
  ["What is the greatest value of 12x - x^3 for x between 0 and 3?", 16],
  ["The average cost is A(x) = x + 49/x for x > 0. Which x makes it as small as possible?", 7],
  [
    "Nurses N1, N2, N3 must be assigned to shifts S1, S2, S3, one each. The costs are N1: 7, 3, 8; N2: 4, 6, 9; N3: 5, 10, 2. What's the cheapest total?",
    3 + 4 + 2,
  ],
  [
    "Match Pia, Raj and Sam to the jobs X, Y and Z at the lowest total cost. Pia: 2, 7, 6. Raj: 5, 3, 9. Sam: 8, 6, 4. Pia is not allowed to take X.",
    7 + 5 + 4,
  ],
  [
    "For the cost matrix [[10, 4, 7], [3, 9, 8], [6, 5, 1]], what does the best assignment of rows to columns cost?",
    4 + 3 + 1,
  ],

  // Laws and units
  [
    "What pressure is produced by 3.5 mol of an ideal gas in a rigid 28 L container at 55 °C?",
    (3.5 * R * 328.15) / 0.028,
  ],
  [
    "A cylinder of 15 litres holds gas at 600 kPa and 295 K. How many moles are inside?",
    (600e3 * 0.015) / (R * 295),
  ],
  [
    "An engine absorbs heat at 610 °C and discharges it at 40 °C. What is its Carnot efficiency?",
    1 - 313.15 / 883.15,
  ],
  ["Find the kinetic energy of a 58 g tennis ball served at 180 km/h.", (0.058 * 50 ** 2) / 2],
  [
    "A brick falls from a height of 18 m. How fast is it going when it reaches the ground?",
    sqrt(2 * g * 18),
  ],
  ["What length of pendulum has a period of 1.5 seconds?", g * (1.5 / (2 * PI)) ** 2],
  ["How much power is dissipated in a 33 ohm resistor with 9 V across it?", 81 / 33],
  ["A 220 μF capacitor is charged to 12 V. How much charge does it hold?", 220e-6 * 12],
  [
    "With ω = 11 rad/s and ζ = 0.45, what is the oscillator's damped frequency?",
    11 * sqrt(1 - 0.45 ** 2),
  ],
  ["Convert 140 kilometres per hour into miles per hour.", 140 / 3.6],
  ["It's -15 °C outside. What's that in Fahrenheit?", 258.15],
  ["How many joules are there in 0.75 kilowatt-hours?", 0.75 * 3.6e6],
  [
    "A train moving at 25 m/s slows uniformly to a stop in 40 s. How far does it go?",
    (25 * 40) / 2,
  ],
];

/** None of these has an answer. */
export const UNANSWERABLE = [
  "How much propellant do I need for 2 km/s with an Isp of 300 s?",
  "What is the pressure of 2 mol of an ideal gas in 10 L at -300 degC?",
  "What is the delta-v from a 400 km orbit to GEO, counting my engine's gravity losses?",
  "What is a good recipe for 4 people with 500 g of rice?",
];
