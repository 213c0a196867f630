// Exercises as textbooks word them. They and their answers are model-labelled.
import { COULOMB, c, DEGREE, EARTH, eV, g, h, MU, R } from "./figures.ts";
import { answers, E, exp, PI, sin, sqrt } from "./support.ts";

answers([
  [
    "A cheetah can accelerate from rest to a speed of 30.0 m/s in 7.00 s. What is its acceleration?",
    30 / 7,
  ],
  [
    "An airplane lands with an initial velocity of 70 m/s and then decelerates at 1.5 m/s^2 for 40 s. What is its final velocity?",
    10,
  ],
  ["A car moving at 25 m/s skids to a stop in 5.0 s. How far does it travel while stopping?", 62.5],
  [
    "A ball is thrown vertically upward with an initial speed of 20 m/s. How long does it take to reach its highest point?",
    20 / g,
  ],
  [
    "A rock is dropped from a cliff and strikes the ground 3.5 s later. What is the height of the cliff?",
    (g * 3.5 ** 2) / 2,
  ],
  [
    "A soccer ball is kicked with a speed of 22 m/s at an angle of 40° above the horizontal. Find the horizontal range of the ball.",
    (484 * sin(80 * DEGREE)) / g,
  ],
  [
    "A ball rolls off a table 0.8 m high with a horizontal speed of 2.5 m/s. How far from the base of the table does it land?",
    2.5 * sqrt(1.6 / g),
  ],
  [
    "A 63 kg sprinter starts a race with an acceleration of 4.2 m/s^2. What is the net external force on him?",
    63 * 4.2,
  ],
  ["What is the mass of an object that weighs 245 N on Earth?", 245 / g],
  [
    "A 20 kg crate rests on a horizontal floor. The coefficient of static friction is 0.45. What is the maximum force of static friction?",
    9 * g,
  ],
  ["How much work is required to lift a 12 kg suitcase onto a shelf 1.8 m high?", 21.6 * g],
  [
    "Calculate the kinetic energy of a 2000 kg automobile moving at 100 km/h.",
    1000 * (100 / 3.6) ** 2,
  ],
  [
    "A 65 kg student climbs a flight of stairs 4.0 m high in 5.0 s. What is her power output?",
    52 * g,
  ],
  ["A force of 250 N acts on a ball for 0.02 s. What impulse is delivered to the ball?", 5],
  ["A 0.145 kg baseball has a momentum of 5.8 kg·m/s. What is its speed?", 40],
  [
    "A 0.30 kg ball on the end of a string is swung in a horizontal circle of radius 1.2 m at a constant speed of 6 m/s. What is the tension in the string?",
    9,
  ],
  ["A wheel rotates at 120 rpm. What is its angular velocity in rad/s?", 4 * PI],
  [
    "A torque of 15 N·m is applied to a wheel whose moment of inertia is 3 kg·m^2. Find the angular acceleration of the wheel.",
    5,
  ],
  [
    "A spring stretches 5.0 cm when a 2.0 kg mass is hung from it. What is the force constant of the spring?",
    40 * g,
  ],
  ["Find the length of a simple pendulum whose period is 1.5 s.", g * (1.5 / 2 / PI) ** 2],
  [
    "A tuning fork vibrates at 256 Hz. If the speed of sound is 343 m/s, what is the wavelength of the sound it produces?",
    343 / 256,
  ],
  [
    "What is the pressure at a depth of 30 m in seawater of density 1025 kg/m^3, due to the water alone?",
    30750 * g,
  ],
  [
    "An aluminum cube has sides of length 4.0 cm. If the density of aluminum is 2700 kg/m^3, what is its mass?",
    0.1728,
  ],
  [
    "How much heat is required to raise the temperature of 250 g of water from 22 °C to 85 °C?",
    0.25 * 4182 * 63,
  ],
  [
    "How much heat must be added to 0.50 kg of ice at 0 °C to melt it completely? The latent heat of fusion of ice is 3.34e5 J/kg.",
    1.67e5,
  ],
  [
    "A sample of gas occupies 500 mL at a pressure of 1.0 atm. What volume will it occupy at 2.5 atm, assuming the temperature remains constant?",
    2e-4,
  ],
  [
    "Calculate the volume occupied by 3.0 mol of an ideal gas at 27 °C and 1.5 atm.",
    (3 * R * 300.15) / 151987.5,
  ],
  [
    "A heat engine operates between a hot reservoir at 600 K and a cold reservoir at 350 K. What is its maximum possible efficiency?",
    250 / 600,
  ],
  [
    "A potential difference of 12 V is applied across a 4.0 Ω resistor. How much current flows through the resistor?",
    3,
  ],
  [
    "What is the resistance of a light bulb that draws 0.5 A when connected to a 120 V source?",
    240,
  ],
  [
    "A 1500 W electric heater is used for 3 hours. How many kilowatt-hours of energy does it consume?",
    1.62e7,
  ],
  [
    "Two resistors, 6 Ω and 3 Ω, are connected in parallel. What is their equivalent resistance?",
    2,
  ],
  [
    "How much charge is stored on a 4.7 µF capacitor when the potential difference across its plates is 9 V?",
    4.23e-5,
  ],
  [
    "Two point charges of 4 nC and 6 nC are separated by a distance of 3 cm. Calculate the electrostatic force between them.",
    (COULOMB * 24e-18) / 9e-4,
  ],
  [
    "A charge of 2 µC experiences a force of 0.05 N in an electric field. What is the strength of the field?",
    25000,
  ],
  [
    "A straight wire 25 cm long carries a current of 6 A perpendicular to a uniform magnetic field of 0.4 T. Find the magnitude of the force on the wire.",
    0.6,
  ],
  [
    "The speed of light in a certain type of glass is 2.0e8 m/s. What is the index of refraction of the glass?",
    c / 2e8,
  ],
  [
    "An object is located 20 cm from a converging lens with a focal length of 8 cm. Where is the image formed?",
    1 / (1 / 0.08 - 5),
  ],
  ["What is the frequency of green light that has a wavelength of 530 nm?", c / 530e-9],
  [
    "Calculate the energy, in electron volts, of a photon whose frequency is 7.5e14 Hz.",
    h * 7.5e14,
  ],
  [
    "The half-life of carbon-14 is 5730 years. What fraction of the original sample remains after 17190 years?",
    0.125,
  ],
  [
    "Determine the orbital speed of a satellite that circles the Earth at an altitude of 350 km.",
    sqrt(MU / (EARTH + 35e4)),
  ],
  ["Differentiate f(x) = 3x^4 - 2x + 7 with respect to x, and find f'(1).", 10],
  ["Evaluate the definite integral of x*exp(x^2) from x = 0 to x = 1.", (E - 1) / 2],
  ["Find the area of the region bounded by the curves y = x^2 and y = 2x.", 4 / 3],
  ["Find the absolute maximum value of f(x) = x^3 - 12x on the closed interval [-3, 5].", 65],
  ["Solve for x: 4(x - 3) = 2x + 10.", 11],
  [
    "A particle moves along a line so that its position at time t is s(t) = 2t^3 - 9t^2. Find its acceleration when t = 2.",
    6,
  ],
  ["Find the sum of the infinite geometric series 3*(1/2)^n from n = 0 to infinity.", 6],
  ["Prove that a^2 + b^2 >= 2ab for all real numbers a and b.", { holds: true }],
  [
    "A train starting from rest accelerates uniformly at 0.5 m/s^2. How far has it travelled after 40 s?",
    400,
  ],
  ["A runner completes a 400 m lap in 50 s. What is her average speed?", 8],
  [
    "How long does it take a coin to fall from the top of a 45 m tall building? Neglect air resistance.",
    sqrt(90 / g),
  ],
  [
    "A stone is thrown straight upward at 15 m/s. What is the maximum height reached by the stone?",
    112.5 / g,
  ],
  [
    "A cannon fires a shell at 80 m/s at an angle of 35 degrees above the horizontal. How long does the shell stay in the air?",
    (160 * sin(35 * DEGREE)) / g,
  ],
  ["A net force of 12 N gives a cart an acceleration of 3 m/s^2. What is the mass of the cart?", 4],
  [
    "An astronaut has a mass of 75 kg. What is her weight on the Moon, where g = 1.62 m/s^2?",
    121.5,
  ],
  [
    "A sled is pulled 15 m across level snow by a horizontal force of 60 N. Calculate the work done by the force.",
    900,
  ],
  [
    "What is the gravitational potential energy of a 55 kg diver standing on a platform 10 m above the water?",
    550 * g,
  ],
  ["A 0.02 kg bullet has a kinetic energy of 900 J. What is the speed of the bullet?", 300],
  [
    "An elevator motor does 90 kJ of work in 15 s. What average power does the motor deliver?",
    6000,
  ],
  [
    "A force of 40 N is applied perpendicular to a door at a distance of 0.8 m from the hinges. What is the torque?",
    32,
  ],
  [
    "How much elastic potential energy is stored in a spring with a spring constant of 500 N/m when it is stretched 0.2 m?",
    10,
  ],
  [
    "A 0.5 kg mass attached to a spring oscillates with a period of 0.8 s. Determine the spring constant.",
    0.5 * ((2 * PI) / 0.8) ** 2,
  ],
  [
    "Ocean waves with a wavelength of 12 m arrive at a frequency of 0.25 Hz. What is the speed of the waves?",
    3,
  ],
  [
    "A radio station transmits at a frequency of 102 MHz. Find the wavelength of the radio waves.",
    c / 102e6,
  ],
  ["A liquid has a mass of 92 g and a volume of 115 mL. Calculate its density in g/cm^3.", 800],
  [
    "A woman exerts a force of 600 N on the floor over an area of 0.03 m^2. What pressure does she exert?",
    20000,
  ],
  [
    "A 2.0 kg block of iron absorbs 18 kJ of heat. The specific heat of iron is 450 J/(kg·K). What is the change in its temperature?",
    20,
  ],
  [
    "A gas in a sealed rigid container has a pressure of 150 kPa at 300 K. What is the pressure when the temperature is raised to 400 K?",
    2e5,
  ],
  [
    "How many moles of oxygen are contained in a 12 L cylinder at a pressure of 5 atm and a temperature of 25 °C?",
    (5 * 101325 * 0.012) / R / 298.15,
  ],
  [
    "A copper rod is 1.5 m long at 20 °C. By how much does its length increase when it is heated to 120 °C? The coefficient of linear expansion is 1.7e-5 /K.",
    1.5 * 1.7e-3,
  ],
  [
    "An electric iron draws a current of 5 A from a 220 V line. Calculate the resistance of the iron.",
    44,
  ],
  [
    "How much power is dissipated by a 100 Ω resistor when a current of 0.2 A passes through it?",
    4,
  ],
  ["A charge of 30 C passes through a wire in 2 minutes. What is the current in the wire?", 0.25],
  [
    "Find the equivalent resistance of three resistors of 2 Ω, 3 Ω and 6 Ω connected in parallel.",
    1,
  ],
  [
    "A capacitor stores 60 µC of charge when connected to a 12 V battery. What is its capacitance?",
    5e-6,
  ],
  [
    "What is the electric field strength at a distance of 0.5 m from a point charge of 8 µC?",
    (COULOMB * 8e-6) / 0.25,
  ],
  [
    "An electron travels at 5e6 m/s at right angles to a magnetic field of 0.02 T. Calculate the magnetic force acting on the electron.",
    1e5 * eV,
  ],
  [
    "A step-down transformer has 1000 turns in its primary coil and 50 turns in its secondary coil. If the input voltage is 240 V, what is the output voltage?",
    12,
  ],
  [
    "A ray of light travelling in air enters water (n = 1.33) at an angle of incidence of 50°. What is the angle of refraction?",
    Math.asin(sin(50 * DEGREE) / 1.33),
  ],
  [
    "An object is placed 12 cm in front of a concave mirror that has a focal length of 4 cm. How far from the mirror is the image?",
    0.06,
  ],
  ["What is the energy of a photon of blue light with a wavelength of 450 nm?", (h * c) / 450e-9],
  [
    "A radioactive isotope has a half-life of 6 hours. If the initial activity is 800 Bq, what is the activity after 24 hours?",
    50,
  ],
  ["Calculate the escape velocity from the surface of the Moon.", 2376],
  [
    "How much energy is released when 2 g of matter is completely converted into energy?",
    0.002 * c * c,
  ],
  ["Find the derivative of y = sin(x)*exp(x) at x = 0.", 1],
  [
    "Find the equation of the tangent line to the curve y = x^2 + 1 at x = 2.",
    { result: "5 + 4*(x - 2)" },
  ],
  ["Evaluate the limit of (x^2 - 4)/(x - 2) as x approaches 2.", 4],
  ["Compute the area under the curve y = 3x^2 on the interval [0, 2].", 8],
  ["Find all real roots of the equation x^3 - 6x^2 + 11x - 6 = 0.", { solutions: ["1", "2", "3"] }],
  ["Solve the system of equations 3x + 2y = 12 and x - y = -1.", { solutions: [["2", "3"]] }],
  [
    "Find the inverse of the matrix A = [[2, 1], [5, 3]].",
    {
      result: [
        ["3", "-1"],
        ["-5", "2"],
      ],
    },
  ],
  ["Find the mean of the numbers 4, 8, 15, 16, 23 and 42.", 18],
  [
    "What is the percent overshoot of the system G(s) = 25/(s^2 + 4s + 25)?",
    exp((-PI * 0.4) / sqrt(0.84)),
  ],
  [
    "Solve the differential equation dy/dx = 2x*y with the initial condition y(0) = 3, and find y(1).",
    3 * E,
  ],
  ["Show that x + 1/x >= 2 for all x > 0.", { holds: true }],
]);
