// Problems that parse nearly as a scene does, and mean something else.
import { isNotMisledBy } from "./support.ts";

const TABLE =
  "Assign workers Ann, Bob, Cy to jobs X, Y, Z with costs [[1,5,9],[4,2,8],[7,6,3]] to minimise the total cost.";

isNotMisledBy([
  [`${TABLE} Ann cannot do X if Bob cannot do Y.`],
  [`${TABLE} Ann does not charge for Z.`],
  [`${TABLE} Ann must charge for Y.`],
  [`${TABLE} Ann can only do Y when Bob must do Z.`],
  [`${TABLE} Ann must be qualified for Y.`],
  [`${TABLE} Ann must not keep Z.`],
  [`${TABLE} The manager charges a fee.`],
  [`${TABLE} What is the lowest total cost if the company must hire staff?`],
  [`${TABLE} The costs are in dollars and euros.`],
  [`${TABLE} Ann is not trained for X and she is allowed to do it.`],
  [
    "Find the deflection of a beam with load 5 kN, span 4 m, Young's modulus 200 GPa and second moment of area 8e-6 m^4.",
  ],
  [
    "Find the critical load of a column with length 3 m, Young's modulus 200 GPa and second moment of area 8e-6 m^4.",
  ],
  ["Find the stress in a pressure vessel of radius 1 m, wall thickness 10 mm and pressure 2 MPa."],
  [
    "Find the work of an expansion of 2 mol at 300 K, with initial volume 1 L and final volume 2 L.",
  ],
  ["Find the efficiency of a cycle with compression ratio 8 and heat capacity ratio 1.4."],
  ["Find the energy of a harmonic oscillator with angular frequency 1e14 rad/s and level 1."],
  [
    "Find the voltage of a capacitor with supply voltage 10 V, resistance 1 kohm, capacitance 1 mF and time 1 s.",
  ],
  ["Find the magnetic field of a coil of radius 0.1 m with current 2 A."],
  [
    "Find the observed frequency for the Doppler effect with source frequency 500 Hz and speed 30 m/s.",
  ],
  [
    "Find the final velocity in a collision with first mass 2 kg, first velocity 3 m/s, second mass 1 kg and second velocity 0 m/s.",
  ],
  ["Find the wavelength of the Balmer series with lower level 1 and upper level 3."],
  ["Find the energy of two masses with first mass 5 kg, second mass 3 kg and distance 2 m."],
  ["A 2 kg ball is thrown horizontally at 9 km/s from a 20 m cliff. How long is it in the air?"],
  ["A force of 1e9 N acts on a 1 kg ball for 10 s. What is its change in speed?"],
  ["A 1 kg rifle fires a 1 g bullet at 2.9e8 m/s. What is the recoil speed?"],
  ["What is the pressure at a depth of 10 m in water?"],
  ["2 kg of ethanol is heated by 95 K. How much heat is needed?"],
  ["A 100 W lamp is switched on for 2 hours. How much heat does it produce?"],
  ["A runner runs 400 m in 50 s. What is her average velocity?"],
  ["What is the weight of a 500 kg satellite?"],
  [
    "A 1000 kg boat is pushed at a constant speed. The coefficient of friction is 0.2. What force is needed?",
  ],
  ["A 1000 kg elevator accelerates upward at 2 m/s^2. What is the apparent weight?"],
  ["A satellite orbits the Earth at an altitude of 5 million km. What is its period?"],
  ["A satellite orbits the Moon at an altitude of 200000 km. What is its speed?"],
  ["A 7e22 kg satellite orbits the Moon at a radius of 10000 km. What is its period?"],
  [
    "Water flows at 2 m/s through a pipe of diameter 10 cm. The pipe narrows to a diameter of 0.1 mm. What is the speed in the narrow section?",
  ],
  ["Is E = m*c^2/2 correct and consistent, with E in J, m in kg, c in m/s?"],
  ["What is log 100?"],
  ["The velocity of a particle is v = 3t^2. Find the distance from 0 to 2 minutes."],
  [
    [
      "A 60 W bulb is connected to a 120 V supply. What current does it draw?",
      "What if the voltage is 60 V?",
    ],
    0.25,
  ],
  [
    [
      "A car accelerates from rest to 20 m/s in 5 s. What is its acceleration?",
      "What is the distance after 2 s?",
    ],
    8,
  ],
  [
    [
      "A force of 10 N stretches a spring by 5 cm. What is the spring constant?",
      "How much energy is stored if the extension is 10 cm?",
    ],
    1,
  ],
  [
    [
      "A capacitor stores 60 μC at 12 V. What is its capacitance?",
      "How much energy does it store at 24 V?",
    ],
    1.44e-3,
  ],
  [
    [
      "Assign A, B to X, Y. A: 2, 1; B: 3, 9. A cannot do Y. What is the least total cost?",
      "Now A can do anything except X. What is the least total cost?",
    ],
    4,
  ],
  [
    "An 80 kg mass hangs from a copper wire 2 m long with a diameter of 1 mm. What is the extension?",
  ],
  [
    [
      "A sound wave has a frequency of 500 Hz and a wavelength of 0.68 m. What is its speed?",
      "What if the frequency is 1000 Hz?",
    ],
    340,
  ],
  [
    [
      "An object is 30 cm from a converging lens. The image distance is 15 cm. What is the focal length?",
      "Now the object distance is 20 cm. What is the magnification?",
    ],
    -1,
  ],
  [
    "A tyre contains air at 32 psi and 10 °C. It is heated to 40 °C at constant volume. What is the new pressure?",
  ],
  ["A lead wire 2 m long with a diameter of 1 mm supports a 5 kg mass. How much does it stretch?"],
  ["How much energy is needed to boil 1.5 kg of water?"],
  [
    [
      "A transformer has 100 turns on the primary and steps 230 V down to 23 V. How many turns are on the secondary?",
      "What if the primary voltage is 115 V? What is the secondary current if the primary current is 1 A?",
    ],
    10,
  ],
  [
    [
      "A 10 kg box is pushed across a floor at constant speed with a force of 30 N. What is the coefficient of friction?",
      "What if the mass is 20 kg? What is the frictional force?",
    ],
  ],
  [
    "A concrete rod with a cross-sectional area of 100 cm^2 carries a tensile load of 300 kN. What is its extension if it is 2 m long?",
  ],
  [
    [
      "A 2 kg block hangs from a spring and stretches it by 10 cm. How much energy is stored in the spring?",
      "What if the mass is 4 kg?",
    ],
    3.92266,
  ],
  [
    [
      "A pipe closed at one end is 0.5 m long and has a fundamental frequency of 170 Hz. What is the speed of sound?",
      "What if the length is 1 m?",
    ],
    340,
  ],
  [
    [
      "A steel rod 2 m long expands by 1.2 mm when it is heated by 50 K. What is the coefficient of linear expansion?",
      "What if it is heated by 100 K?",
    ],
    1.2e-5,
  ],
  [
    "A 5 kg block is pulled 10 m across a rough floor with a force of 30 N. How much work is done on the block?",
  ],
  ["A 12 V battery charges a 100 uF capacitor. How much energy is needed?"],
  [
    "A steel column 0.2 m long is pinned at both ends. It has a second moment of area of 1e-6 m^4. At what load will it buckle?",
  ],
  [
    "What is the delta-v for a Hohmann transfer from a 300 km orbit to a 2000000 km altitude orbit around Earth?",
  ],
  [
    [
      "A stone is dropped from a tall cliff. What is its speed after 2 s?",
      "What is its speed 1 s later?",
    ],
    3 * 9.80665,
  ],
  ["Find the area enclosed between y = 1/x and y = x."],
  [
    "A 2 kg ball is whirled at 3 m/s in a horizontal circle on a 1 m long string. What is the centripetal force?",
    23.46,
  ],
  [
    "A 5 kg block slides 2 m down a frictionless 30 degree incline from rest. What is its speed at the bottom?",
  ],
  [
    "A battery has a voltage of 12 V and an internal resistance of 0.5 ohm. It is connected to a 5.5 ohm resistor. What is the current?",
    2,
  ],
]);
