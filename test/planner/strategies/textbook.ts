// Textbook problems across the laws, with answers from the closed forms. Both are model-labelled.
import { COULOMB, c, DEGREE, EARTH, eV, G, g, h, MU, R } from "./figures.ts";

const { asin, exp, PI, sin, sqrt } = Math;

export const TEXTBOOK: [problem: string, answer: number][] = [
  [
    "A car with an initial speed of 20 m/s accelerates at 1.5 m/s^2 for 6 s. Find its final speed.",
    29,
  ],
  ["A 5.0 kg block slides down a frictionless 30° incline. What is its acceleration?", g / 2],
  ["What is the wavelength of a 440 Hz sound wave in air?", 343.34 / 440],
  ["A motorcycle traveling at 28 m/s brakes to a stop in 70 m. What is its deceleration?", 5.6],
  [
    "An apple falls from a branch 3.2 m above the ground. How long is it in the air?",
    sqrt(6.4 / g),
  ],
  [
    "A ball is thrown straight up with a speed of 14 m/s. What maximum height does it reach?",
    98 / g,
  ],
  [
    "A marble is thrown horizontally at 3 m/s from a 1.2 m high table. How far away does it land?",
    3 * sqrt(2.4 / g),
  ],
  ["How much does a 62 kg woman weigh?", 62 * g],
  ["What is the momentum of a 1,200 kg car driving at 90 km/h?", 30000],
  [
    "A 900 kg car rounds a curve of radius 50 m at 15 m/s. What centripetal force is required?",
    4050,
  ],
  [
    "A child pulls a sled 12 m with a force of 35 N at 25° above the horizontal. How much work is done?",
    420 * Math.cos(25 * DEGREE),
  ],
  ["A motor raises a 200 kg crate 6 m in 8 s. Find the power output of the motor.", 150 * g],
  ["A 3 kg mass hung from a spring stretches it 12 cm. Find the spring constant.", 25 * g],
  [
    "A 2 kg cart moving at 6 m/s hits a 4 kg cart at rest, and the two stick together. How fast do they move?",
    2,
  ],
  ["An engine delivers 300 N·m of torque at 4000 rpm. What is its power?", 40000 * PI],
  ["Find the moment of inertia of a solid disk of mass 4 kg and diameter 50 cm.", 0.125],
  ["A 600 N force acts on a piston of diameter 5 cm. What is the pressure?", 600 / PI / 0.025 ** 2],
  [
    "What is the gauge pressure 25 m below the surface of a lake? The density of water is 1000 kg/m^3.",
    25000 * g,
  ],
  [
    "Water flows at 1.5 m/s in a pipe of diameter 6 cm that narrows to a diameter of 3 cm. What is the speed in the narrow section?",
    6,
  ],
  ["What is the mass of 250 cm^3 of copper?", 2.24],
  ["How much heat is released when 0.5 kg of water cools from 90 °C to 25 °C?", 0.5 * 4182 * 65],
  [
    "How much energy is needed to melt 0.3 kg of ice? The latent heat of fusion is 334 kJ/kg.",
    100200,
  ],
  [
    "A steel bridge 200 m long is heated from 5 °C to 35 °C. How much does it expand? Take α = 1.2e-5 /K.",
    0.072,
  ],
  [
    "A balloon has a volume of 2.5 L at 20 °C. What is its volume at 60 °C if the pressure is constant?",
    (2.5e-3 * 333.15) / 293.15,
  ],
  [
    "A gas absorbs 800 J of heat and does 300 J of work. What is the change in its internal energy?",
    500,
  ],
  ["Find the rms speed of nitrogen molecules at 300 K.", sqrt((900 * R) / 0.028014)],
  [
    "A star has a surface temperature of 5800 K. At what wavelength does its radiation peak?",
    2.897772e-3 / 5800,
  ],
  ["A hair dryer is rated at 1500 W on a 120 V supply. What current does it draw?", 12.5],
  [
    "Three resistors of 10 Ω, 20 Ω and 30 Ω are connected in series. Find the total resistance.",
    60,
  ],
  ["Two 100 µF capacitors are connected in series. What is the equivalent capacitance?", 5e-5],
  [
    "What is the resistance of a 20 m copper wire with a diameter of 1 mm? The resistivity is 1.7e-8 Ω·m.",
    3.4e-7 / PI / 2.5e-7,
  ],
  [
    "Charges of +3 µC and -5 µC are 20 cm apart. What is the magnitude of the force between them?",
    (COULOMB * 15e-12) / 0.04,
  ],
  [
    "A proton moves at 2e6 m/s perpendicular to a 0.4 T magnetic field. Find the force on it.",
    8e5 * eV,
  ],
  ["A 0.5 m wire carrying 4 A lies at right angles to a 0.3 T field. What force acts on it?", 0.6],
  ["What is the magnetic field 5 cm from a long straight wire carrying 12 A?", 4.8e-5],
  [
    "A 10 µF capacitor charged to 9 V discharges through a 100 kΩ resistor. What is the voltage after 2 s?",
    9 * exp(-2),
  ],
  [
    "Light passes from air into glass (n = 1.5) at an angle of incidence of 40°. Find the angle of refraction.",
    asin(sin(40 * DEGREE) / 1.5),
  ],
  ["How fast does light travel in diamond, which has a refractive index of 2.42?", c / 2.42],
  [
    "An object is placed 30 cm in front of a convex mirror of focal length 15 cm. Find the image distance.",
    -0.1,
  ],
  [
    "Light with a wavelength of 250 nm strikes a metal with a work function of 4.3 eV. Find the maximum kinetic energy of the photoelectrons.",
    (h * c) / 250e-9 - 4.3 * eV,
  ],
  ["What is the de Broglie wavelength of an electron moving at 3e6 m/s?", h / 9.1093837e-31 / 3e6],
  ["A 200 g sample has a half-life of 5 years. How much is left after 15 years?", 0.025],
  [
    "An ambulance siren emits 700 Hz and approaches a stationary observer at 30 m/s. The speed of sound is 340 m/s. What frequency does the observer hear?",
    (700 * 340) / 310,
  ],
  [
    "A planet has a mass of 3e24 kg and a radius of 5000 km. What is the acceleration due to gravity on its surface?",
    (G * 3e24) / 25e12,
  ],
  [
    "How long does one orbit take for a satellite 800 km above the Earth?",
    2 * PI * sqrt((EARTH + 8e5) ** 3 / MU),
  ],
  ["A 0.25 kg block on a spring with k = 100 N/m oscillates. What is the period?", PI / 10],
  ["What is the Mach angle at a Mach number of 2?", PI / 6],
];
