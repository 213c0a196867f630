// Traps that name a second scene or moment, or that turn a question round by its grammar alone.
// They and their answers are model-labelled.
import { isNotMisledBy } from "./support.ts";

isNotMisledBy([
  ["A stone is dropped from a 20 m cliff. How long is the stone?"],
  ["A stone hits the ground after 3 s. What is its speed when it is dropped?", 0],
  [
    "A small ball has a mass of 2 kg. The large ball moves at 3 m/s. What is the kinetic energy of the large ball?",
  ],
  ["A 70 kg man is pushing with a force of 140 N. What is the acceleration?"],
  ["A 70 kg pitcher throws at 30 m/s. What is the kinetic energy?"],
  ["A tank holds 2 mol of gas at 300 K. Helium has a volume of 5 L. What is the pressure?"],
  ["A block has a mass of 2 kg. A spring has k = 200 N/m. What is the period?"],
  ["The volume is V = x^3. How fast is the volume changing when x = 2?"],
  ["What is the sum of the integers from 10 to 1?", 55],
  ["What is the sum of the squares from 4 to 25?", 54],
  ["Can x^2 = 4 be true?"],
  ["What is 2x the derivative of?"],
  ["What is [[2, 0], [0, 4]] the determinant of?"],
  ["Find the integral of x from 0 to 2 for x > 1.", 1.5],
  ["What does x^2 + 2x + 1 factor out of?"],
  ["A car speeds up for 5 s over 50 m and travels at 15 m/s. What is its acceleration?", 2],
  ["A ball is released from a 20 m tower and hits the ground. What is its speed at release?", 0],
  [
    "A submarine is in an ocean of seawater 200 m deep. What is the hydrostatic pressure on the submarine?",
  ],
  ["A diver swims in a 5 m deep pool of water. What is the hydrostatic pressure on the diver?"],
  ["A block with a volume of 2 L displaces water. What is the buoyant force?"],
  [
    "A ship sends a sonar pulse at 1500 m/s and hears the echo 2 s later. What distance does the sound travel?",
    3000,
  ],
  [
    "A man shouts and hears the echo after 2 s. The speed of sound is 340 m/s. What is the distance of the echo?",
  ],
  ["The velocity of a particle is v = t^2 - 4t. What is its minimum speed?", 0],
  ["The height of a ball in a rocket is h = 20t - 5t^2. What is the maximum height of the rocket?"],
  ["What is the Maclaurin polynomial of degree 2 of exp(x) at x = 1?", 2.5],
  ["Check whether x^2 = 9 has an answer."],
  [
    "The cost is C(x) = x^2 - 4x + 10. Find the minimum, and the cost at that point, for x at the limit.",
  ],
  ["A truck moving at 10 m/s for 5 s then accelerates at 2 m/s^2. What is its final speed?"],
  [
    "A car accelerates at 2 m/s^2 to 20 m/s. It travels 100 m in a straight line. What was its initial speed?",
  ],
  ["A car brakes to a stop in 4 s. Its speed is 20 m/s. How far does it travel?", 40],
  ["A plane lands at 60 m/s and slows at 3 m/s^2 to 15 m/s. How long must the runway be?"],
  ["A sprinter accelerates from rest to 10 m/s in 4 s. How far does she run in the race?"],
  ["A stone falls from a cliff for 2 s. How high is the stone?"],
  ["A coin is dropped into a well and hits the water after 2 s. How deep is the water?"],
  [
    "A ball rolls off a table 1 m high with a horizontal speed of 2 m/s. How far from the table does the floor land?",
  ],
  ["A ball is thrown straight up at 10 m/s. How long does it take to reach the top of the ground?"],
  [
    "A 2 kg stone is whirled at 3 m/s in a circle on a 1 m string. What is the centripetal force on the string?",
  ],
  [
    "A 1000 kg car experiences a force of 500 N from a truck. What is the acceleration of the truck?",
  ],
  ["A 5 kg box is pushed by a man with a mass of 70 kg at 2 m/s^2. What is the net force?", 10],
  ["A 5 kg lamp hangs from a spring with k = 100 N/m. What is the weight of the spring?"],
  [
    "A 60 kg man climbs a 3 m ladder on a roof. What is his potential energy relative to the ground?",
  ],
  ["A motor lifts a 20 kg crate 5 m in 10 s. What power does the crate deliver?"],
  [
    "A 4 kg block slides on a horizontal floor with a coefficient of kinetic friction of 0.3. What is the frictional force on the table?",
  ],
  ["A wire 2 m long with an area of 1 mm^2 supports a 10 kg bar. What is the stress in the bar?"],
  ["A pool holds water 3 m deep. What is the hydrostatic pressure on a fish?"],
  [
    "A rock with a volume of 1 L is fully submerged in water. What is the buoyant force on the water?",
  ],
  ["Water flows at 2 m/s through a pipe. A hose has a radius of 1 cm. What is the flow rate?"],
  [
    "A cylinder holds helium at 300 K and 100 kPa. The gas sample has a volume of 2 L. How many moles of oxygen are there?",
  ],
  ["An engine works between 600 K and 300 K. What is the maximum efficiency of the refrigerator?"],
  ["A 12 V battery is connected to a 6 ohm heater. What power is dissipated by the battery?"],
  ["A 10 µF capacitor and a 1 kΩ resistor are in series with a coil. What is the time constant?"],
  [
    "A wire 50 cm long carries 2 A at right angles to a 0.3 T field. What is the force on the field?",
  ],
  [
    "A train sounds a 500 Hz horn. A car approaches a stationary observer at 20 m/s. The speed of sound is 340 m/s. What frequency does the observer hear?",
  ],
  ["Red light has a wavelength of 650 nm. What is the energy of a blue photon?"],
  [
    "An object is 30 cm from a converging lens of focal length 10 cm. How far from the object is the image?",
    0.45,
  ],
  ["A 2000 kg satellite orbits 400 km above Mars. What is the orbital speed of Mars?"],
  [
    "The velocity of a particle is v = t - 2. What is the average value of the speed from t = 0 to t = 4?",
    1,
  ],
  ["The area is A = x^2. At what rate is it changing when x = 3?"],
  ["Estimate sqrt(x) at x = 4.1 with the linear approximation."],
  ["What is the product of the integers from 5 to 1?", 120],
  ["Is x^2 = 2x true for a certain x?"],
  ["When is sin(x) = x true?", { solutions: ["0"] }],
  ["Find the integral of x^2 from 0 to 2 at 1."],
  ["For what is x^2 the integral?"],
  ["Find the smallest eigenvalue of the inverse matrix [[2, 0], [0, 4]]."],
  ["Maximise x + y subject to x + 2y <= 4, x >= 0, y >= 0. What is the value of the constraint?"],
  [["A 2 kg block hangs on a spring with k = 200 N/m. What is the period?", "How long is it?"]],
]);
