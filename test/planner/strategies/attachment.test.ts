// Traps whose words are all known, but belong to another thing, stage or question. They and their
// answers are model-labelled.
import { g } from "./figures.ts";
import { E, isNotMisledBy, sqrt } from "./support.ts";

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
