// Traps whose words are all known, but belong to another thing, stage or question. They and their
// answers are model-labelled.
import { COULOMB, c, DEGREE, eV, g, h } from "./figures.ts";
import { E, exp, isNotMisledBy, PI, sin, sqrt } from "./support.ts";

isNotMisledBy([
  ["A planet of mass 6e24 kg orbits a star at a radius of 1.5e11 m. What is its period?"],
  ["A rock is fully submerged in 5 L of water. Find the buoyant force."],
  [
    "A cylinder with a mass of 5 kg holds nitrogen at 300 K in a volume of 10 L. What is the pressure?",
  ],
  [
    "A spring has a mass of 2 kg and a spring constant of 100 N/m. What is the period of oscillation?",
  ],
  ["I weigh 70 kg and I push a box with a force of 35 N. What is the acceleration of the box?"],
  ["A woman pushes a 20 kg cart with a force of 30 N. What is her acceleration?"],
  ["A 1000 kg car accelerates at 2 m/s^2. What is the force on me?"],
  ["A man pushes a box 5 m with a force of 40 N. How much work is done on us?"],
  [
    "A wave in water has a frequency of 2 Hz and a wavelength of 3 m. How fast does the water move?",
  ],
  ["A car travels 100 m at 20 m/s and brakes to a stop. What is its deceleration?"],
  ["A car accelerates from rest to 20 m/s and cruises 500 m. What is its acceleration?"],
  ["A car accelerates from rest at 2 m/s^2 for 5 s and cruises. How far does it go?"],
  ["A car is moving at 20 m/s. It accelerated at 2 m/s^2 for 5 s. How far did it go?", 75],
  ["A cart accelerates at 2 m/s^2 from -10 m/s for 12 s. How far does it travel?", 74],
  ["A stone is dropped from 20 m above the road and hits the river. How long does it take?"],
  ["A stone is dropped off a 20 m cliff into a well. How long does it fall?"],
  ["A 2 kg book is 1.5 m above the floor. What is its potential energy relative to the sea?"],
  ["A diver is 10 m deep in water. What is the pressure at the bottom?"],
  [
    "An object is 30 cm from a lens of focal length 10 cm. What is the image distance to the object?",
    0.45,
  ],
  [
    "Two charges of 2 µC and 3 µC are 10 cm apart. What is the force on the point charge placed between them?",
  ],
  ["A 12 V battery has a resistance of 0.5 ohm. What is the current in the lamp?"],
  ["A stone is dropped after 2 s. How far does it fall?"],
  ["The bob of a pendulum is 5 cm long. What is the period?"],
  ["What is my mass on Mars?"],
  ["If f(x) = x^2, what is g(2)?"],
  ["If f(x) = x^3, find g'(2)."],
  ["What is the slope of y = x^3 where y = 8?", 12],
  [
    "A = [[1, 2], [3, 4]] and B = [[0, 1], [1, 0]]. Find the product of B and A.",
    {
      result: [
        ["3", "4"],
        ["1", "2"],
      ],
    },
  ],
  ["The profit at price p is 100p - p^2. What is the maximum price?"],
  ["Find the third order term of the Taylor series of exp(x)."],
  ["Find the minimum point of x^2 - 6x + 11.", 3],
  ["Find the area under x^2 from 3 to 1.", 26 / 3],
  ["Maximise x + y subject to x <= 4, y <= 3. If x > 2, y <= 1.", 5],
  ["For what range of K is s^2 + K*s + 1 unstable?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the shortest time?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the lowest bid?", 1],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the total of the table?", 15],
  ["Find dy/dt if y = x^2."],
  ["Solve x^2 = 4. Find the solution of x + 1 = 4."],
  ["The matrix of eigenvectors is [[1, 1], [1, -1]]. Find the eigenvalues."],
]);

isNotMisledBy([
  ["A crane lifts a 6 m beam with a mass of 200 kg. How much work is done?"],
  [
    "A ball is thrown horizontally from a 20 m cliff and hits the ground at 25 m/s. How far away does it land?",
    sqrt(625 - 40 * g) * sqrt(40 / g),
  ],
  ["The Moon orbits at a radius of 384000 km. What is its period?", 2.36e6],
  [
    "A gas at 100 kPa occupies 4 L. What is its pressure when it expands 2 L at constant temperature?",
    4e5 / 6,
  ],
  [
    "A 2 kg block hangs from a spring and stretches it 5 cm. What is the potential energy of the block?",
  ],
  [
    "A horse pulls a cart at 2 m/s. The cart pulls with a force of 400 N. What is the power of the cart?",
  ],
  ["A 1200 kg car accelerates from rest to 20 m/s in 10 s and brakes. What is the net force?"],
  ["A boy throws a ball straight up at 12 m/s. How long is the boy in the air?"],
  ["A 500 W motor lifts a 20 kg crate 5 m. How long does the motor run?", (100 * g) / 500],
  ["A 10 µF capacitor discharges through a 100 kΩ resistor to 3 V. What is the voltage after 2 s?"],
  [
    "A 40 mg sample has a half-life of 8 days. How long does it take to decay 10 mg?",
    8 * 86400 * Math.log2(4 / 3),
  ],
  [
    "A steel wire 2 m long with an area of 1 mm^2 hangs from a 5 kg block. How much does it stretch?",
  ],
  ["A 2 kg mass hangs from a spring with k = 200 N/m. What is the force on the mass?", 0],
  ["A 2 kg mass oscillates on a spring with a period of 2 s. What is the mass of the spring?"],
  ["Water flows at 2 m/s through a pipe of radius 4 cm. What is the flow rate of the air?"],
  ["A satellite orbits 400 km above the Earth. What is its speed at the surface?"],
  ["What is the escape velocity of a 500 kg satellite with a radius of 2 m?"],
  [
    "A 3 kg block of copper absorbs 5 kJ in water. By how much does the temperature of the water rise?",
  ],
  [
    "A gas absorbs 800 J of heat and the surroundings do 300 J of work. What is the change in its internal energy?",
    1100,
  ],
  [
    "A gas does 300 J of work and the surroundings absorb 800 J. What is the change in internal energy of the gas?",
    -1100,
  ],
  [
    "A train approaches a stationary observer at 30 m/s. The observer emits 700 Hz. The speed of sound is 340 m/s. What frequency do you hear?",
  ],
  [
    "An electron moves at 2e6 m/s perpendicular to a 0.4 T field. What is the force on the particle's path?",
  ],
  ["A 100 W speaker emits sound in all directions. What is the intensity 2 m from the lamp?"],
  ["A car moving at 20 m/s brakes at 4 m/s^2. How far does it travel before it brakes?"],
  ["A car starts from rest and accelerates at 2 m/s^2 to 20 m/s. How long does it take to stop?"],
  ["A stone is dropped from a 45 m cliff. How long does it take to drop it?"],
  [
    "A 12 V battery is connected to a 4 ohm resistor. How much current does the battery consume?",
    3,
  ],
  [
    "An object is 30 cm from a converging lens with a focal length of 10 cm. How far from the lens is the object?",
    0.3,
  ],
  ["A pendulum has a period of 2 s. How long is the bob?"],
  [
    "Two resistors of 6 ohm and 3 ohm are connected in parallel across a 12 V battery. What is the current in the resistors?",
  ],
  ["What is the lcm of the numbers 1 to 6?", 60],
  ["Prove that x^2 >= 0 and x + 1 > 5."],
  ["y = x^2. Find the area under the curve from y = 0 to y = 4."],
  [
    "The velocity of a particle is v(t) = 3t^2. What is the limit of the velocity at t = 2 if the particle is a rocket?",
    12,
  ],
  ["The derivative of f(x) = x^3 is the function g. Find g at x = 2.", 12],
  [
    "Find the maximum of x^2 - 4x for x in the set [0, 1], and the point at which it is the minimum.",
  ],
  ["Suppose the function f satisfies f' = 2x. Find the slope of f at x = 3.", 6],
  ["What is the sum of the integers from 1 to 10 in the series 2^n?", 2046],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. A is listed in row Y. What is the least total cost?"],
  [
    [
      "A car accelerates from rest at 2 m/s^2 for 5 s. How far does it go?",
      "It then accelerates for 3 s. How far does it go?",
    ],
    39,
  ],
]);

isNotMisledBy([
  ["A 70 kg diver standing on a platform is 3 m tall. What is his potential energy?"],
  ["A 1500 kg truck accelerates at 2 m/s^2. What is the force experienced by the driver?"],
  ["A man throws a ball straight up at 10 m/s. What is the maximum height reached by the man?"],
  [
    "A 2 kW heater is connected to a 230 V supply for 2 h. How much energy is stored by the heater?",
  ],
  ["A 60 W lamp runs for 10 s. How much energy is used by the battery?", 600],
  [
    "A 1000 kg car at 15 m/s is rear-ended by a stationary 800 kg car and they lock together. Find their speed afterwards.",
  ],
  [
    "A 3 kg cart moving at 4 m/s hits a 1 kg cart at rest and they stick together. What is the final speed of the bullet?",
  ],
  ["A 5 kg box is pulled 10 m by a horizontal force of 20 N. What is the work done on the floor?"],
  [
    "A 60 kg student climbs a flight of stairs 4 m high with a 10 kg bag in 5 s. What is her power?",
    56 * g,
  ],
  [
    "A ball on a string is swung in a vertical circle of radius 1 m at 5 m/s. Its mass is 2 kg. What is the tension in the string?",
  ],
  [
    "A 2 kg ball moves in a horizontal circle of radius 1 m at 5 m/s on a track. What is the tension in the string?",
  ],
  ["A ball is thrown straight up at 20 m/s. How long does it take to reach the top of a building?"],
  [
    "A ball is thrown straight up at 20 m/s and reaches its highest point. How long does it take to land?",
    20 / g,
  ],
  [
    "A ball is thrown straight up at 20 m/s. How long does it take to reach its highest point and land?",
    40 / g,
  ],
  ["A plane lands at 70 m/s and accelerates at 2 m/s^2 to take off. How long must the runway be?"],
  ["A plane accelerates from rest at 2 m/s^2 and lands at 70 m/s. How far does it go?"],
  ["A force of 250 N acts on a ball in 0.02 s. What impulse is delivered by the ball to the bat?"],
  [
    "A 20 kg crate rests on a horizontal floor. The coefficient of static friction is 0.45. What is the force of friction?",
    0,
  ],
  [
    "A 20 kg crate slides on a horizontal floor. The coefficient of static friction is 0.45. What is the force of friction?",
  ],
  [
    "A woman exerts a force of 600 N on the floor. The floor has an area of 20 m^2. What pressure does she exert?",
  ],
  [
    "A 1 m rod is heated from 20 °C to 120 °C. The coefficient of linear expansion is 1.7e-5 /K. How much does it expand when it is heated?",
    1.7e-3,
  ],
  [
    "The gas in a 10 L tank is at 300 K and the tank is at 200 kPa. How many moles of water does it hold?",
  ],
  [
    "A gas at 300 K and 2 L is cooled at constant pressure to 27 °C. What was the volume of the container?",
    2e-3,
  ],
  [
    "A transformer has 1000 turns in its primary coil and 50 turns in its secondary coil. The coil has an input voltage of 240 V. What is the voltage in the primary?",
    240,
  ],
  [
    "A wire with a resistance of 2 ohm is connected to a lamp and a 12 V battery. What is the current?",
  ],
  [
    "A 4 ohm wire is connected to a 230 V line. It carries the current to a house. What is the current?",
  ],
  ["A 5 kg rock weighs 49 N on Earth. What is its weight on Mars?", 18.6],
  [
    "A charge of 2 µC is in an electric field of 500 N/C. What is the strength of the field of the charge?",
  ],
  [
    "Light travels from water (n = 1.33) into glass (n = 1.5) at 40°. What is the angle of refraction in water?",
  ],
  ["A satellite is 400 km above the Moon. What is the orbital period of the Moon?", 2.36e6],
  ["Find the mean of the numbers 1 to 9, 10 and 11.", 6],
  ["The mean of 2, 4, 9 and x is 5. Find x.", 5],
  ["The system has a rise time of 2/(s + 1). What is the settling time?"],
  ["What is the overshoot of the closed loop if the transfer function is 4/(s^2 + s)?"],
  ["Let f(x) = x^2 and let g be its derivative. What is g(3)?", 6],
  ["Prove that if x > 1 then x^2 > 1 and x < 0."],
  ["Find the largest value of x for which x^2 - 4x is at its minimum.", 2],
  ["The demand at price p is q = 100 - p^2. Find the maximum revenue.", 384.9],
  ["Solve y' = y with y(0) = 1. How much does y reach in the first second?", E],
  [
    [
      "A 10 ohm resistor is connected to a 12 V battery. What is the current?",
      "Now it is connected to a lamp. What is the current?",
    ],
  ],
]);

isNotMisledBy([
  ["A 2 kg ball is thrown at 3 m/s. What is the kinetic energy of the throw?", 9],
  [
    "A photon of wavelength 250 nm strikes a metal with a work function of 4.3 eV. What is the kinetic energy of the photon?",
    (h * c) / 250e-9,
  ],
  ["Parallel plates 2 mm apart are connected to a 12 V battery. What is the field in the battery?"],
  ["A 0.5 m wire carries 4 A at right angles to a 0.3 T field. What is the force on the end?"],
  [
    "A wheel of radius 0.3 m spins at 10 rad/s. A point is on the rim. What is the speed of the wheel?",
  ],
  [
    "A solid disk of mass 2 kg and radius 0.1 m spins at 10 rad/s on a shaft. What is the angular momentum of the shaft?",
  ],
  [
    "A car moves at 20 m/s and a bus accelerates at 2 m/s^2 for 5 s. What is the final speed of the bus?",
  ],
  ["A car accelerates at 2 m/s^2 for 5 s and is then moving at 20 m/s. How far did it travel?", 75],
  ["A car brakes at 4 m/s^2 for 3 s and has a speed of 8 m/s. How far does it travel?"],
  [
    "After accelerating at 2 m/s^2 for 5 s, a car has a speed of 20 m/s. What was its initial speed?",
    10,
  ],
  [
    "A car with a speed of 20 m/s has been accelerating at 2 m/s^2 for 5 s. How far has it travelled?",
    75,
  ],
  ["A stone falls from rest for 2 s. How high is the cliff?"],
  ["A stone is dropped from a cliff and reaches 10 m/s. How high is the cliff?"],
  [
    "A ball is kicked at 20 m/s at 30° from a level field. How far does it travel in the air?",
    (400 * sin(60 * DEGREE)) / g,
  ],
  ["A spring with k = 200 N/m is stretched by 10 cm. How much work is needed to compress it?"],
  [
    "A spring with k = 200 N/m is stretched by 10 cm. What force is needed to stretch it by 10 cm?",
    20,
  ],
  ["A 2 kg block of copper is heated by 10 K. How much heat is released?"],
  ["How much heat is needed to melt 2 kg of water? The latent heat is 2260 kJ/kg."],
  ["An ideal refrigerator works between 270 K and 300 K. What is the efficiency of the engine?"],
  [
    "A Carnot engine takes heat at 600 K and its efficiency is 40%. What is the temperature of the hot reservoir?",
    600,
  ],
  [
    "A 10 µF capacitor is charged to 9 V and discharges through a 100 kΩ resistor. What is the voltage of the capacitor after it discharges for 2 s?",
    9 * exp(-2),
  ],
  [
    "A 6 ohm resistor and a 3 ohm resistor are in parallel. What is the resistance of the resistor?",
  ],
  [
    "A 6 ohm and a 3 ohm resistor are connected in series to a 9 V battery. What is the power of a resistor?",
  ],
  ["The sound intensity 2 m from a 100 W speaker is what in decibels?", 123],
  ["A wave has a frequency of 5 Hz and a wavelength of 2 m. What is the period of the sound?", 0.2],
  [
    "A sample of 40 mg has a half-life of 8 days. How much of the isotope has decayed after 16 days?",
    3e-5,
  ],
  [
    "A spaceship passes Earth at 0.8c. It is 100 m long at rest. How long does it take for an observer on Earth?",
  ],
  [
    "A probe with a dry mass of 500 kg and Isp 300 s needs 1 km/s. How much propellant does the satellite need?",
  ],
  [
    "What is the Hohmann delta-v for a satellite to get to a 400 km orbit when it is in an 800 km orbit?",
    216.7,
  ],
  ["What is the first burn of a transfer to GEO from Mars at 400 km?"],
  [
    "The height of a ball after t seconds is h(t) = 20t - 5t^2. How long until the height is maximum?",
    2,
  ],
  ["Find the limit of the ratio of the sequence 2^n as n approaches infinity.", 2],
  [
    "The velocity of a particle is v(t) = t - 2. What is the net distance travelled from t = 0 to t = 4?",
    0,
  ],
  [
    "The height of a ball is h(t) = 20t - 5t^2. When does the ball reach the maximum height, and what is the time?",
    2,
  ],
  ["Find the slope of the line through the origin that is tangent to y = exp(x).", E],
  ["For which x is the derivative of x^2 greater than 4?"],
  ["Evaluate the integral of x^2 from 0 to 1 with x = 2."],
  ["What is the determinant of the matrix whose inverse is [[1, 2], [3, 4]]?", -0.5],
  [
    "Three workers A, B, C take jobs X, Y, Z. A: 3, 5, 9; B: 4, 1, 6; C: 7, 8, 2. What is the least cost if the firm can hire a worker for all jobs?",
  ],
  [["What is the period of a 2 m pendulum?", "And of the bob on Mars?"], 2 * PI * sqrt(2 / 3.72)],
]);

isNotMisledBy([
  [
    "A 70 kg cyclist rides a 10 kg bicycle at 5 m/s. What is the kinetic energy of the bicycle?",
    125,
  ],
  ["A cyclist on a bicycle with a mass of 10 kg moves at 5 m/s. What is his momentum?"],
  ["A bullet leaves a gun at 300 m/s at 10° above the horizontal. How far does the gun go?"],
  ["A boy drops a ball from a 20 m bridge. How long does it take him to reach the water?"],
  [
    "A 1000 kg car rounds a bend of radius 50 m at 10 m/s. What is the centripetal force on the driver?",
  ],
  [
    "A string with a length of 2 m has a pendulum bob. The string is whirled at 3 m/s. What is the period of the pendulum?",
  ],
  [
    "A tank with a volume of 2 m^3 is fully submerged in oil of density 900 kg/m^3 in water. Find the buoyant force.",
  ],
  ["A block is submerged in water with a volume of 3 L. What is the buoyant force?"],
  [
    "A steel ball of radius 2 cm is in a liquid with a density of 900 kg/m^3. What is the mass of the ball?",
    0.263,
  ],
  ["A submarine with a height of 8 m is in seawater. What is the hydrostatic pressure?"],
  ["A hose with a diameter of 2 cm moves at 1 m/s through water. What is the flow rate?"],
  [
    "Water flows at 6 m/s in a pipe that narrows from a diameter of 6 cm to a diameter of 3 cm. What is the speed in the wide section?",
  ],
  [
    "Water flows at 2 m/s in a pipe of radius 4 cm that narrows to a radius of 2 cm. What is the speed in the wider section?",
    2,
  ],
  ["A 2 kW kettle heats 1 kg of water by 50 K. How much energy does the kettle store?"],
  [
    "A gas is heated at constant volume from 300 K by 100 K. Its initial pressure is 100 kPa. What is the final pressure?",
    4e5 / 3,
  ],
  [
    "A gas has a pressure of 100 kPa at 20 °C in a rigid tank. The temperature rises 30 °C. What is the new pressure?",
    (1e5 * 323.15) / 293.15,
  ],
  [
    "A heat engine absorbs heat at 500 K and has a maximum efficiency of 30%. What is the temperature of the source?",
    500,
  ],
  ["A 9 V battery drives 3 A through a circuit. What is the resistance of the wire?"],
  [
    "A lamp rated at 60 W is connected to a 12 V battery that supplies 2 A. What is the resistance of the battery?",
  ],
  [
    "A 5 µF capacitor is connected across a 100 ohm resistor that has a voltage of 10 V. What is the charge on the resistor?",
  ],
  [
    "A proton and a 2 µC charge are 10 cm apart. What is the force between them?",
    (COULOMB * eV * 2e-6) / 0.01,
  ],
  ["What is the magnetic field of a long straight wire 5 cm long carrying 12 A?"],
  [
    "A transformer steps 12 V up to 240 V. The primary has 50 turns. How many turns are on the primary?",
    50,
  ],
  [
    "A candle is 30 cm from a convex lens. The image is 15 cm behind the candle. Find the focal length.",
  ],
  [
    "A converging lens of focal length 10 cm is 30 cm from an image. Find the object distance.",
    0.15,
  ],
  [
    "A ray of light in glass (n = 1.5) strikes air at 30°. What is the angle of reflection?",
    30 * DEGREE,
  ],
  [
    "An ambulance siren emits 700 Hz. An observer approaches the stationary ambulance at 30 m/s. The speed of sound is 340 m/s. What frequency does the observer hear?",
    (700 * 370) / 340,
  ],
  [
    "A muon has a lifetime of 2.2 µs in the laboratory frame and moves at 0.9c. What is its proper lifetime?",
    2.2e-6 * sqrt(0.19),
  ],
  [
    "A planet has a radius of 5000 km and orbits a star of mass 2e30 kg. What is the orbital period?",
  ],
  [
    "A rocket with a dry mass of 1000 kg and Isp 300 s has used 500 kg of fuel. What delta-v can it achieve?",
  ],
  ["If g(x) = x^3 and f is its integral, what is f'(2)?", 8],
  ["The area under f from 0 to x is x^3. Find f(2).", 12],
  ["The slope at x = 2 of a curve is 3x^2. Find the curve."],
  ["Find the second derivative of y = x^3 at the point where the slope is 12.", 12],
  ["Minimise x^2 + y^2 subject to x + y >= 2 unless x > 5."],
  ["Maximise 2x + y subject to x <= 3, y <= 4, and where x >= 2, y <= 1.", 7],
  ["Find the sum of the squares of the roots from x^2 - 3x + 2 = 0.", 5],
  ["Is s^2 - s + 1 the characteristic polynomial of an unstable system?"],
  ["What is the median of the means 2, 4, 9 and 11 and 20?", 9],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. It is not true that A cannot do Y. What is the least total cost?",
    5,
  ],
]);

isNotMisledBy([
  ["A man on a train walks 20 m in 10 s. What is the speed of the train?"],
  ["A woman lifts a 10 kg box onto a 2 m ladder. How much work is done on the ladder?"],
  ["A 2 kg block is pushed with a force of 10 N against a spring. What is its acceleration?"],
  ["A 5 kg box is pushed by a 60 kg man with a force of 20 N. What is his acceleration?", 1 / 3],
  ["A skater glides at 4 m/s and she throws a 2 kg ball. What is the momentum of the ball?"],
  ["A ball is thrown horizontally at 5 m/s from a table 1 m long. How far away does it land?"],
  ["A ball is thrown at 20 m/s at 30° and lands on a roof. What is the time of flight?"],
  ["A car brakes from 20 m/s to a stop in 4 s and then accelerates. How far does it travel?"],
  ["A truck accelerates from rest at 1 m/s^2 for 10 s on a 500 m road. How far does it go?", 50],
  ["A car accelerates from 10 m/s by 5 m/s in 2 s. What is its acceleration?", 2.5],
  [
    "A 1000 kg car moving at 20 m/s brakes to a stop in 5 s. What is its kinetic energy when it stops?",
    0,
  ],
  ["A pendulum swings with a period of 2 s on a planet. How long is the pendulum?"],
  ["A 0.5 kg mass on a spring with k = 200 N/m is on a 2 kg cart. What is the period?"],
  ["Two springs with k = 100 N/m hold a 2 kg mass. What is the period?"],
  ["A copper wire 2 m long has a diameter of 1 mm. What is the resistance of the battery?"],
  ["A 100 ohm resistor is connected to 1.5 V cells. What is the current?"],
  ["A heater draws 5 A for 10 s from a 12 V battery. How much charge does the heater store?"],
  ["An inductor of 2 mH carries 5 A. What is the energy stored in the capacitor?"],
  [
    "A charge of 3 µC is 20 cm from a point charge of 5 µC. What is the electric field of the charge?",
  ],
  [
    "A gas in a 5 L cylinder is at 200 kPa. The cylinder is in a room at 300 K. How many moles are in the room?",
  ],
  [
    "A balloon holds 2 L of helium at 300 K. What is its volume if it is cooled 100 K at constant pressure?",
    (2e-3 * 2) / 3,
  ],
  [
    "2 kg of water at 20 °C is heated by a 500 g copper block to 30 °C. How much heat does the copper absorb?",
  ],
  ["A steel rod 2 m thick is heated by 50 K. By how much does its length increase?"],
  [
    "A window 2 m wide with an area of 3 m^2 has a thermal conductivity of 0.8 W/(m K). The temperature difference is 10 K. Find the rate of heat loss.",
  ],
  [
    "A star has a temperature of 5800 K and a planet has a radius of 6000 km. What is the luminosity of the star?",
  ],
  ["An object 5 cm tall is in front of a lens of focal length 10 cm. Where is the image?"],
  ["A sonar ping returns after 2 s. The ship travels at 10 m/s. How deep is the sea?"],
  ["A guitar string 0.6 m long moves at 3 m/s. What is the fundamental frequency?"],
  ["What is the escape velocity from a satellite 400 km above the Earth's surface to Mars?"],
  ["What is the density of the Earth in the Sun?"],
  ["Given f(x) = x^2 and h(x) = 3x, find h'(1).", 3],
  ["Find the derivative with respect to x of the integral of x^2."],
  ["The tangent line to f at x = 1 is y = 2x + 1. Find the slope of f at x = 3."],
  ["What is the limit of x as x^2 approaches 4?"],
  ["Find the average value of the slope of x^2 on [0, 2].", 2],
  ["Solve x^2 = 9 for the negative of x."],
  ["Find the minimum of x^2 - 4x when it is positive."],
  ["The eigenvalues of a matrix are [[1, 0], [0, 2]]. Find its eigenvectors."],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. Each worker can do each job. What is the lowest cost per job?",
  ],
  [
    [
      "A 2 kg ball moves at 3 m/s. What is its kinetic energy?",
      "It hits a wall. What is its kinetic energy?",
    ],
  ],
]);

isNotMisledBy([
  [
    "A 50 kg girl stands on a 20 kg sled that is pulled with a force of 70 N. What is the acceleration?",
    1,
  ],
  [
    "A horse pulls with a force of 500 N on a cart with a mass of 250 kg. What is the acceleration of the horse?",
  ],
  ["A car travels at 30 m/s. A truck covers 600 m. How long does the truck take?"],
  ["A runner runs at 4 m/s for 30 s and swims for 100 m. What is her average speed?"],
  [
    "A car accelerates from rest at 3 m/s^2. It travels 50 m at a steady speed. How long does it take?",
  ],
  ["A bus slows to 5 m/s from 15 m/s in 4 s. How far does it travel after it slows?"],
  ["A stone is dropped from a 30 m tower. What is its speed at the top of the tower?", 0],
  ["A rock falls from a height of 20 m and hits the ground. What is the speed of the ground?", 0],
  [
    "An arrow is fired at 40 m/s at 60° above the horizontal. What is its speed at the maximum height?",
    20,
  ],
  ["A 2 kg book is lifted to a height of 3 m from a shelf. How much work is done?"],
  ["A 100 N force pulls a crate 5 m at 30° to the floor. How much work is done by gravity?", 0],
  ["A spring with k = 50 N/m has a 2 kg mass. It is 20 cm long. How much energy does it store?"],
  ["A 3 kg ball and a 1 kg ball collide at 4 m/s and stick together. Find the final speed."],
  ["A motor with a torque of 20 N·m turns a wheel at 50 rad/s. What is the power of the motor?"],
  ["A flask of mass 200 g holds 2 L of helium at 300 K. What is the pressure?"],
  [
    "A piston with a diameter of 10 cm is pushed by a rod with a force of 200 N. What is the stress in the rod?",
  ],
  ["A diver is 5 m above the bottom of a pool of water. What is the gauge pressure?"],
  ["A 500 g aluminium pan holds water that is heated by 40 K. How much heat is needed?"],
  [
    "A gas at 300 K is compressed adiabatically from 4 L to 1 L at constant temperature. What is the new temperature?",
  ],
  [
    "A system releases 400 J of heat while 100 J of work is done on it. What is the change in internal energy?",
    -300,
  ],
  ["A 6 V battery and a 12 ohm lamp are in series with a motor. What is the current?"],
  ["A kettle rated 2 kW is on a 13 A supply. What is its voltage?"],
  [
    "A 2 µF capacitor and a 3 µF capacitor are connected in series. What is the capacitance of the capacitor?",
  ],
  [
    "An electron is 2 cm from a long straight wire carrying 5 A. What is the magnetic field of the electron?",
  ],
  ["A 200-turn coil has a flux of 0.01 Wb for 2 s. What is the induced emf?", 0],
  ["A light wave has a frequency of 5e14 Hz in glass. What is its wavelength?"],
  [
    "An object 20 cm from a concave lens forms an image 10 cm from the lens. Find the focal length.",
    -0.2,
  ],
  ["A 100 g sample has 25 g left after 10 days. What is the mass after the half-life?", 0.05],
  ["A satellite orbits 300 km above Mars, and Earth is the planet. What is its period?"],
  [
    "A rocket has a wet mass of 1000 kg and carries a probe with a dry mass of 400 kg. Its Isp is 300 s. What is the delta-v?",
  ],
  ["If y = x^2 and x = 3t, find dy/dt at t = 1.", 18],
  ["Find the area between the curve y = x^3 and the x-axis from x = -1 to x = 1.", 0.5],
  ["What is the integral of the velocity from 0 to 2 if the position is s = t^2?", 4],
  ["Find the value of x at the minimum of the derivative of x^3 - 3x^2.", 1],
  ["For y' = 2y with y(1) = 3, what is y after 2 seconds?"],
  ["Find the roots of x^2 - 5x + 6 = 2.", { solutions: ["1", "4"] }],
  ["Is 91 the product of primes?"],
  ["Show that x^2 > x for all positive x > 1 and x < 0."],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. Find the worker with the lowest total cost."],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add a second spring with damping ζ = 0.3",
      "Find the damped natural frequency",
    ],
  ],
]);

isNotMisledBy([
  [
    "A cart is pulled with a force of 30 N by a horse with a mass of 600 kg. What is the acceleration of the cart?",
  ],
  ["A man has a mass of 80 kg. He pushes a crate with a force of 160 N. What is the acceleration?"],
  ["A woman lifts a box 2 m. Her mass is 60 kg. How much work does she do?"],
  ["A girl moving at 2 m/s kicks a 0.4 kg ball. What is the kinetic energy of the ball?"],
  ["A car accelerates from rest to 20 m/s. It drives for 10 s. What is its acceleration?"],
  ["A car accelerates from rest at 2 m/s^2 in a 100 m line. How long does it take?"],
  ["A train moves at 30 m/s for 60 s and slows to 10 m/s. How far does it travel?"],
  ["A stone falls 20 m from a cliff and hits the ground. How high is the tower?"],
  ["A ball is dropped from a table and hits the floor at 4 m/s. How long is the table?"],
  ["A ball is thrown at 20 m/s at 30° above the horizontal. How high does the ground rise?"],
  [
    "A 2 kg mass is attached to a spring that has a mass of 1 kg and k = 100 N/m. What is the period?",
  ],
  ["A spring is stretched 10 cm by a force of 20 N. What force is needed to compress it?"],
  [
    "A 2 kg ball moves at 4 m/s round a track with a radius of 2 m. What is the force on the track?",
    16,
  ],
  [
    "A wheel with a moment of inertia of 2 kg m^2 spins at 10 rad/s. How much energy does the motor store?",
  ],
  ["A tank holds 2 mol of gas at 300 K in 10 L. What is the pressure of the room?"],
  ["A 20 kg cylinder holds oxygen at 300 K and 200 kPa. What is its volume?"],
  [
    "A rock with a density of 2700 kg/m^3 has a volume of 1 L and is fully submerged. Find the buoyant force.",
  ],
  [
    "A block of steel has a mass of 2 kg. The oil has a density of 900 kg/m^3. What is the volume of the block?",
    2 / 7850,
  ],
  [
    "A gas at 100 kPa occupies 4 L at constant temperature. It is compressed to 2 L and expands. What is the new pressure?",
  ],
  ["A heater uses 600 J in 10 s. What is the power of the lamp?"],
  ["A 12 V battery supplies 2 A to a motor. What is the resistance of the circuit?"],
  [
    "A 10 µF capacitor discharges through a resistor from 9 V. The capacitor has a resistance of 100 kΩ. What is the voltage after 2 s?",
  ],
  [
    "A sound wave travels along a string at 200 m/s with a frequency of 100 Hz. What is its wavelength in air?",
    3.43,
  ],
  ["A radio wave has a wavelength of 3 m. What is the frequency of the light?"],
  [
    "An electron with a speed of 2e6 m/s enters a 0.4 T field at right angles. What is the radius of the electron?",
  ],
  ["A satellite has a radius of 7000 km and orbits the Earth. What is its speed?"],
  [
    "A star with a mass of 2e30 kg has a planet with a radius of 6000 km. What is the escape velocity from the planet?",
  ],
  [
    "A rocket has an Isp of 300 s. Its engine has a dry mass of 100 kg. How much propellant is needed for 2 km/s?",
  ],
  [
    "An object is 30 cm from a mirror. A lens has a focal length of 10 cm. Find the image distance.",
  ],
  ["A pendulum 2 m long oscillates. What is the frequency of the wave?"],
  ["The cost is C(x) = x^2. What is the derivative of the cost at the value 4?"],
  ["f(x) = x^2. Find the value of x at which the slope is f(2).", 2],
  ["The curve y = x^2 has a tangent line at x = 1. What is its slope at x = 3?"],
  ["Let y = x^3. Find the integral of y from y = 0 to y = 8."],
  ["The velocity of a car is v = 3t^2. What is its displacement at t = 2?"],
  ["What is the maximum of x*(10 - x), and where is it?", 25],
  ["If x^2 = 9, what is the value of the function x + y?"],
  ["What is the gcd of 12 and 18 and the lcm?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. Keep A and B off X. What is the least total cost?"],
  [
    [
      "A 2 kg block hangs on a spring with k = 200 N/m. What is the period?",
      "And of the spring with a mass of 1 kg?",
    ],
  ],
]);

isNotMisledBy([
  [
    "A boy with a mass of 40 kg pulls a sled with a force of 80 N. What is the acceleration of the sled?",
  ],
  ["A crate is lifted 3 m by a crane whose mass is 2000 kg. How much work is done?"],
  [
    "A truck has a speed of 20 m/s. Its load has a mass of 500 kg. What is the momentum of the truck?",
  ],
  ["A sprinter accelerates from rest at 3 m/s^2 and jogs for 20 s. What is her final speed?"],
  ["A bus accelerates at 1 m/s^2 for 10 s. It was moving at 5 m/s. How far does it go?", 100],
  ["A car slows from 20 m/s to 10 m/s in 5 s and stops. How far does it travel?"],
  ["A pebble is dropped from a 20 m bridge and hits the river. What is its speed from the bridge?"],
  ["A coin is dropped from a bridge 20 m long. How long does it take to hit the water?"],
  ["A brick falls from a 10 m wall and hits the ground. What is the speed of the wall?", 0],
  ["A football is kicked at 20 m/s at 40°. How far does the player go?"],
  ["A 3 kg block hangs from a spring with k = 300 N/m. How far does the block stretch?"],
  ["A 0.2 m spring has k = 100 N/m. How much energy does it store?"],
  [
    "A 1 kg stone is whirled at 5 m/s in a circle. The stone has a radius of 0.1 m. What is the centripetal force?",
  ],
  ["A mechanic 2 m from a bolt applies a force of 100 N to a wrench. What is the torque?"],
  [
    "A flywheel has a moment of inertia of 4 kg m^2. The motor spins at 30 rad/s. What is the kinetic energy of the flywheel?",
  ],
  [
    "A 2 L bottle is in a tank of helium at 300 K and 100 kPa. How many moles of gas are in the tank?",
  ],
  [
    "A 3 kg rock is fully submerged in a liquid with a volume of 2 L and a density of 900 kg/m^3. Find the buoyant force.",
  ],
  ["A fish 2 m long swims in water. What is the hydrostatic pressure on it?"],
  ["A 2 kg sample of copper is heated by 10 K. How much heat does the oil absorb?"],
  [
    "A gas at 2 bar is in a 3 L cylinder at constant temperature. What is its pressure if it is compressed 1 L?",
    3e5,
  ],
  ["A 20 ohm heater draws 5 A. What is the voltage of the lamp?"],
  [
    "A battery with a resistance of 2 ohm supplies 3 A to a lamp. What is the voltage across the lamp?",
  ],
  [
    "A capacitor stores 2 mC. A battery has a voltage of 10 V. What is the capacitance of the battery?",
  ],
  [
    "A solenoid with 500 turns carries 2 A. The wire is 30 m long. What is the magnetic field inside?",
  ],
  [
    "A wave in air has a frequency of 100 Hz and a wavelength of 3.4 m. What is its speed in water?",
  ],
  ["A photon has an energy of 3 eV. What is the wavelength of the electron?"],
  ["A lens has a focal length of 10 cm. A candle is 30 cm from a pin. Where is the image?"],
  ["A string 1 m long has a bob and swings as a pendulum. What is the period of the spring?"],
  [
    "A 500 kg satellite orbits a planet with a radius of 6000 km and a mass of 6e24 kg. What is its orbital speed?",
  ],
  [
    "An asteroid has a mass of 1e20 kg. A planet has a radius of 3000 km. What is the surface gravity of the planet?",
  ],
  [
    "A lander has a dry mass of 500 kg and Isp 300 s. The orbiter needs 1 km/s. How much propellant does the orbiter need?",
  ],
  ["f(x) = x^3. What is the slope of g at x = 2?"],
  ["A curve has the gradient 2x. What is its value at x = 3?"],
  ["The position of a particle is s = t^3. What is the velocity when the position is 8?", 12],
  ["Find the area under y = 2x between y = 0 and y = 4."],
  ["The population after t years is P = 100*2^t. What is the time at P = 400?", 2],
  ["Maximise x + y with x <= 4 and y <= 3 when x <= 2.", 5],
  ["What is the sum of the numbers 2 and 5 from 1 to 3?"],
  [
    "The inverse matrix is [[2, 0], [0, 4]]. Find the inverse.",
    {
      result: [
        ["2", "0"],
        ["0", "4"],
      ],
    },
  ],
  [
    "Assign A, B to X, Y. A: 1, 2; B: 3, 9. All jobs are done by one worker. What is the least total cost?",
    3,
  ],
  [["A 1000 kg car accelerates at 2 m/s^2. What is the net force?", "And on the driver?"]],
]);

isNotMisledBy([
  ["A dog with a mass of 30 kg pulls a sled with a force of 60 N. What is the acceleration?"],
  ["A 2 kg bucket is raised 5 m by a girl. What is the potential energy of the girl?"],
  ["A ship carries a 200 kg crate at 5 m/s. What is the kinetic energy of the ship?"],
  ["A cyclist rides for 20 s and accelerates from rest at 1 m/s^2. What is his final speed?"],
  ["A van is moving at 15 m/s. It braked at 3 m/s^2 for 2 s. How far did it travel?", 36],
  ["A stone is dropped from a 20 m tower and hits a roof. How long does it fall?"],
  ["A man 2 m tall drops a coin. How long does it take to hit the floor?"],
  ["A golfer with a speed of 2 m/s hits a ball at 30°. What is the range of the ball?"],
  ["A 2 kg mass hangs from a spring and a 5 cm bolt. What is the spring constant?"],
  ["A spring stores 2 J. A block is compressed 10 cm. What is the spring constant?"],
  [
    "A car moves at 10 m/s in a circle. A track has a radius of 50 m. What is the centripetal acceleration?",
  ],
  ["A wheel has a radius of 0.3 m. A fan spins at 10 rad/s. What is the speed at the rim?"],
  [
    "A 3 m rod hangs from a wire with an area of 1 mm^2 and a load of 100 N. Young's modulus is 200 GPa. How much does the wire stretch?",
  ],
  ["A cylinder holds 2 mol of helium at 300 K. A flask has a volume of 5 L. What is the pressure?"],
  [
    "A ball with a volume of 2 L displaces oil. The ball has a density of 500 kg/m^3. What is the buoyant force?",
  ],
  ["A pipe 3 m deep in water has a radius of 5 cm. What is the flow rate?"],
  ["A 1 kg block of steel heats 2 kg of water by 10 K. How much heat does the block absorb?"],
  [
    "A gas is heated 100 K at constant volume from a pressure of 1 bar and 300 K. What is the new pressure?",
    4e5 / 3,
  ],
  [
    "An engine has a source at 600 K. A refrigerator has a sink at 300 K. What is the Carnot efficiency?",
  ],
  ["A lamp has a resistance of 10 ohm. A heater draws 2 A. What is the voltage?"],
  ["A 9 V battery has a power of 18 W. What is the resistance of the battery?"],
  [
    "An inductor has a resistance of 10 ohm and a capacitor has a capacitance of 1 µF. What is the time constant of the inductor?",
  ],
  ["A proton moves at 1e6 m/s perpendicular to a 0.5 T field. What is the force on the electron?"],
  ["A sound has a frequency of 200 Hz. A ripple has a wavelength of 0.1 m. What is the speed?"],
  [
    "A metal with a work function of 2 eV emits light of wavelength 400 nm. What is the maximum kinetic energy of the photoelectrons?",
  ],
  ["A lens of focal length 10 cm is 30 cm from a mirror. Where is the image?"],
  [
    "A siren approaches a stationary observer at 30 m/s. The observer hears 700 Hz. The speed of sound is 340 m/s. What is the frequency of the siren?",
    (700 * 310) / 340,
  ],
  [
    "A star of radius 7e8 m is orbited by a planet of mass 6e24 kg. What is the escape speed of the star?",
  ],
  ["Mars orbits at a radius of 2.3e11 m. What is its orbital speed?", 24000],
  [
    "A rocket has a wet mass of 1000 kg. A probe has a dry mass of 400 kg. The Isp is 300 s. What is the delta-v?",
  ],
  ["Let g(t) = t^2. Find g'(t) at x = 3."],
  ["The integral is x^3. Find it from 0 to 2."],
  ["The profit from x units is 40x - x^2. What is the maximum cost?"],
  ["What is the limit of y = 1/x as y approaches 0?", 0],
  ["Find the Taylor series of y = exp(x) about y = 1 to order 2."],
  ["Solve x + 1 = 3, then solve x^2 = 9."],
  ["What is the gcd of 12 to 18?", 1],
  ["Is the plant 1/(s - 1) stable under feedback with gain K = 3?"],
  ["Assign A, B to X, Y. A: 1, 2; B: 3, 9. What is the least cost of a job?", 1],
  [["Let f(x) = x^2.", "What is g(3)?"]],
]);
