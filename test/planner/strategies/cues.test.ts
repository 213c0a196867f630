// Traps that are made of words that the cues do declare. They and their answers are model-labelled.
import { c, DEGREE, g, R } from "./figures.ts";
import { isNotMisledBy, PI, sin, sqrt } from "./support.ts";

isNotMisledBy([
  [
    "A rock of density 2700 kg/m^3 and volume 0.01 m^3 is fully submerged in water. Find the buoyant force.",
    9.982 * g,
  ],
  ["A ball of radius 5 cm moves in a circle at 3 m/s. What is its centripetal acceleration?"],
  ["A car that is moving at 20 m/s has accelerated at 2 m/s^2 for 5 s. How far did it go?", 75],
  ["A 2 kg box with a height of 3 m sits on a shelf. What is its potential energy?"],
  ["What is the energy of an electron moving at 0.8c?", (9.1093837e-31 * c * c) / 0.6],
  [
    "A gas absorbs 500 J of heat, and the work on the gas is 200 J. What is the change in internal energy?",
    700,
  ],
  ["A spring with k = 100 N/m is stretched by 20 cm. How much work is done by the spring?", -2],
  ["A pipe with a diameter of 40 mm carries a load of 12 kN. Find the stress."],
  [
    "A car approaches a siren at 30 m/s. The siren emits 700 Hz. The speed of sound is 340 m/s. What frequency do you hear?",
    (700 * 370) / 340,
  ],
  [
    "There is 12 V across a 4 ohm resistor in series with an 8 ohm resistor. What is the current?",
    3,
  ],
  ["A man lifts a 20 kg box 2 m. How much work is done by the box?", -40 * g],
  ["A man pushes a box 5 m with a force of 40 N. How much work does the box do?", -200],
  ["A 2 kg rock in water has a volume of 1 L. What is the density of the water?", 998],
  [
    "A ball is thrown at 20 m/s at 30 degrees to the vertical. What is its range?",
    (400 * sin(120 * DEGREE)) / g,
  ],
  ["A ball is thrown up at 20 m/s. How long does it take?"],
  ["A stone is dropped from a 45 m cliff. What is its speed before it is released?", 0],
  [
    "A stone is dropped from a 45 m cliff and hits the ground. What was its speed when it was released?",
    0,
  ],
  ["A ball is dropped from a 20 m building on a table. How long does it fall?"],
  ["A car moving at 20 m/s brakes at 4 m/s^2 for 2 s. What is its deceleration distance?", 32],
  ["A car slows from 30 m/s to 10 m/s in 4 s. What is the magnitude of its acceleration?", 5],
  [
    "A 1000 kg car slows from 30 m/s to 10 m/s in 4 s. What is the magnitude of the net force?",
    5000,
  ],
  [
    "A 1000 kg car at 10 m/s hits a stationary 500 kg car and they stick together. What was its speed?",
    10,
  ],
  [
    "A 2 kg cart at 3 m/s collides head on with a 1 kg cart at 3 m/s and they stick together. Find the final speed.",
    1,
  ],
  [
    "A lens of focal length 10 cm is concave. An object is 30 cm away. Find the image distance.",
    -0.075,
  ],
  ["An object is 30 cm from a concave mirror of radius 20 cm. Find the image distance.", 0.15],
  ["A ray in water (n = 1.33) strikes air at 30° to the surface. What is the angle of refraction?"],
  [
    "A 10 L tank holds gas at 200 kPa gauge and 300 K. How many moles does it hold?",
    3013.25 / R / 300,
  ],
  [
    "A gas at a gauge pressure of 100 kPa fills 4 L. It is compressed isothermally to 2 L. Find the new pressure.",
    402650,
  ],
  [
    "A gas at 100 kPa fills 4 L. It is compressed by 1 L at constant temperature. Find the new pressure.",
    4e5 / 3,
  ],
  [
    "A gas at 300 K and 2 L is heated by 100 K at constant pressure. What is the new volume?",
    0.008 / 3,
  ],
  ["How much heat is needed to warm 2 kg of water by 10 K in a copper block?"],
  [
    "A 2 m steel rod with an expansion coefficient of 1.2e-5 /K is heated to 50 °C. How much does it expand?",
  ],
  ["A 60 W bulb and a 60 W bulb run for 2 h. How much energy do they use?", 864000],
  ["What is the current in a lamp and a 10 ohm resistor connected to a 12 V battery?"],
  ["A 10 µF capacitor is connected to a capacitor and a 12 V battery. What charge does it store?"],
  [
    "A transformer has 100 turns on the secondary and 500 turns on the primary. The output voltage is 12 V. What is the input voltage?",
    60,
  ],
  ["A simple pendulum hangs from a 2 m pendulum. What is its period?"],
  ["A wheel of diameter 0.6 m spins at 10 rad/s. What is the speed at the rim?", 3],
  ["A 40 mg sample has a half-life of 8 days. How many mg was it 16 days ago?", 1.6e-4],
  ["What is the period of a 1 m pendulum on the Moon and on Earth?"],
  ["A bat hears an echo from a wall 17 m away. Sound travels at 340 m/s. What is the time?", 0.1],
  ["What is the frequency of a 2 kg mass on a 200 N/m spring?", sqrt(100) / 2 / PI],
]);

isNotMisledBy([
  ["A 3 kg ball is thrown at 10 m/s. What is its momentum when it is thrown by a car?"],
  ["A stone is dropped from 45 m and hits the ground. What is its speed when it is released?", 0],
  ["A stone is dropped from 45 m and hits the ground. What is its initial speed?", 0],
  ["A stone is dropped from a 45 m cliff and lands on a bridge. How long does it take?"],
  ["A stone falls for 2 s from a 45 m cliff. How far does it fall?", 2 * g],
  ["What is the mass of a 1 L rock in water?"],
  ["A block of volume 2 L is in oil of density 900 kg/m^3. What is its mass?"],
  ["A 1000 kg car brakes from 20 m/s to rest in 5 s. What is the size of the force?", 4000],
  ["A 1000 kg car brakes from 20 m/s to rest in 5 s. How big is the force?", 4000],
  ["A car accelerates from rest at 2 m/s^2. How far does it go in the 5 s after 3 s?", 55],
  ["A car accelerates to 20 m/s at 2 m/s^2. How long does it take?"],
  ["A train moving at 30 m/s decelerates at 2 m/s^2 for 20 s. What is its final speed?", 0],
  ["A cyclist rides at 5 m/s on a 200 m track. How long does it take?"],
  [
    "A 5 kg box is pulled by a man with a force of 20 N and a force of 10 N. What is its acceleration?",
  ],
  [
    "A 5 kg box is on a frictionless table and a man pushes the table with 20 N. What is its acceleration?",
    0,
  ],
  ["A crane lifts a 500 kg load 18 m in 30 s. What power does it use?"],
  ["A 70 kg man lifts a box 2 m. How much work does he do?"],
  ["A 2 kg ball on a 1 m string is whirled in a circle at 4 m/s. What is the force on the man?"],
  ["A box slides down a rough 35° slope. Find its acceleration."],
  [
    "A box slides down a slope at 35° to the vertical. Ignore friction. Find its acceleration.",
    g * sin(55 * DEGREE),
  ],
  [
    "A box slides down a smooth 30° slope with a coefficient of friction of 0.2. Find its acceleration.",
  ],
  ["A force of 100 N is applied to a 0.3 m wrench at 30° to the wrench. What is the torque?", 15],
  ["A mechanic pushes with 120 N on a 25 cm wrench at the pivot. What is the torque?", 0],
  ["Find the moment of inertia of a sphere of mass 2 kg and radius 10 cm."],
  [
    "Find the moment of inertia of a thin ring of mass 2 kg and radius 10 cm about its diameter.",
    0.01,
  ],
  ["A spring with k = 200 N/m is compressed by 10 cm and stretched by 10 cm. What is the force?"],
  [
    "A 2 kg mass hangs from a spring with k = 200 N/m on the Moon. How far does it stretch?",
    0.01624,
  ],
  ["A 2 kg mass is attached to a spring with k = 200 N/m. How far does it stretch?"],
  [
    "What is the absolute pressure 10 m deep in water if the atmospheric pressure is 90 kPa?",
    9e4 + 9982 * g,
  ],
  [
    "A diver with a density of 985 kg/m^3 is 10 m deep in water. What is the gauge pressure?",
    9982 * g,
  ],
  ["A 10 L tank holds 2 mol of gas at 300 K. What is the pressure on the gauge?", 397543],
  [
    "A gas is compressed to 1 L from 4 L at constant temperature. The final pressure is 400 kPa. Find the initial pressure.",
    1e5,
  ],
  ["How much heat is needed to melt 2 kg of ice? The latent heat of vaporisation is 2260 kJ/kg."],
  ["How much heat is needed to warm 1 kg of water from 90 °C to 110 °C?"],
  ["A Carnot engine rejects heat at 600 K and absorbs heat at 300 K. What is its efficiency?"],
  [
    "A 4 ohm resistor and a 12 ohm resistor in parallel draw 2 A. What is the power in the resistor?",
  ],
  ["What is the electric potential 30 cm from a point charge of -5 nC?", -149.79],
  [
    "An electron moves at 2e6 m/s at 30° to a 0.4 T magnetic field. What is the radius of its path?",
  ],
  [
    "An image is 30 cm from a converging lens of focal length 10 cm. What is the image distance?",
    0.3,
  ],
  ["A satellite orbits the Moon 100 km above the Earth. What is its speed?"],
]);

isNotMisledBy([
  ["A 60 kg woman pushes a cart with a force of 30 N. What is the acceleration of the cart?"],
  ["A woman of mass 60 kg pushes a cart with 30 N. What is its acceleration?"],
  ["A 900 kg crane lifts a load 10 m. How much work is done?"],
  ["A 50 kg boy drops a stone from 20 m. How long does it take to land?", sqrt(40 / g)],
  ["A girl running at 3 m/s throws a ball at 30 degrees. What is its range?"],
  ["A bus slows from 20 m/s to 10 m/s in 5 s. How large is its acceleration?", 2],
  ["How strong is the electric potential 30 cm from a point charge of -5 nC?", 149.79],
  ["A car goes from 30 m/s to 10 m/s in 4 s. What is its acceleration?", -5],
  ["A car accelerates at -2 m/s^2 from 10 m/s for 8 s. What is its speed?", 6],
  ["A car brakes at 5 m/s^2 and stops in 4 s. What is its speed?"],
  ["A plane takes off in 30 s on a 1500 m runway. What is its speed?"],
  ["A runner takes 50 s to run a 400 m race. What is her final speed?"],
  ["A ball is dropped from a height of 20 m above a table. How fast does it hit the ground?"],
  ["A ball is dropped from a window in a 30 m building. How long does it fall?"],
  ["A ball is thrown horizontally at 5 m/s from a 20 m cliff. What is its speed?"],
  [
    "A ball is kicked at 20 m/s at 30° above the horizontal. What is its height after 1 s?",
    10 - g / 2,
  ],
  ["A 2 kg ball is raised from 1 m to 3 m. How much potential energy does it gain?", 4 * g],
  [
    "A 2 kg book is on a shelf 2 m above a table. What is its potential energy relative to the floor?",
  ],
  [
    "A 10 kg box is on a 30° slope with a coefficient of friction of 0.2. What is the friction force?",
  ],
  ["A car rounds a bend with a radius of 50 m at 10 m/s. What is its angular acceleration?", 0],
  ["A wheel of radius 0.3 m spins at 10 rad/s. What is its linear acceleration?"],
  ["A solid cylinder of mass 2 kg and radius 0.1 m moves at 3 m/s. What is its kinetic energy?"],
  ["A hollow cylinder has a mass of 2 kg and a radius of 0.1 m. Find its moment of inertia.", 0.02],
  ["What is the mass of a steel sphere with a circumference of 30 cm?"],
  [
    "A wire of diameter 2 mm supports a 10 kg mass on the Moon. What is the stress?",
    16.24 / PI / 1e-6,
  ],
  ["A steel wire 2 m long with an area of 1 mm^2 carries 100 N. What is its length?", 2.001],
  [
    "A block with a density of 500 kg/m^3 and a volume of 1 L is fully submerged in oil. Find the buoyant force.",
  ],
  ["Water flows at 2 m/s in a pipe of radius 4 cm that narrows by 2 cm. What is the new speed?", 8],
  ["A 2 L flask holds 4 g of helium and nitrogen at 300 K. What is the pressure?"],
  [
    "A rigid tank of gas at 300 K and 100 kPa is cooled by 50 K. What is the new pressure?",
    1e5 / 1.2,
  ],
  ["A 2 kW kettle heats 1 kg of water from 20 °C to 100 °C and boils it. How long does it take?"],
  ["A 3 kg copper block cools from 90 °C to 20 °C. How much heat does it absorb?", -3 * 385 * 70],
  ["A refrigerator works between 270 K and 300 K. What is its coefficient of performance?"],
  [
    "A 12 V battery is connected to a lamp. The lamp uses 6 W. What is the power of the circuit element?",
  ],
  [
    "Resistors of 10 ohm and 20 ohm are in series with 30 ohm in parallel. Find the total resistance.",
    15,
  ],
  ["A 10 µF capacitor is charged from 5 V to 12 V. How much energy is stored?", 7.2e-4],
  ["A 0.5 m wire carrying 4 A lies in a 0.3 T field. What is the force on it?"],
  ["A pendulum has a period of 2 s on Mars. What is its period on Earth?", 2 * sqrt(3.728 / g)],
  ["What is the wavelength of a 100 MHz radio wave in water?"],
  [
    "A spaceship passes Earth at 0.8c. A clock on Earth records 30 s. How much time passes on board?",
    18,
  ],
]);
