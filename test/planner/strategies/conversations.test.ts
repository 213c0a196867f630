// Turns that lean on earlier ones.
import { EARTH, GEO, g, hohmann, hohmannTime, R } from "./figures.ts";
import { answers, exp, isNotMisledBy, PI, sqrt } from "./support.ts";

answers([
  [
    [
      "Consider an oscillator with natural frequency 10 rad/s.",
      "Give it a damping ratio of 0.6.",
      "What's the damped frequency?",
    ],
    8,
  ],
  [
    [
      "I have a 2 kg mass on a 50 N/m spring.",
      "What is its natural frequency in rad/s?",
      "Now add a damper with c = 4 N s/m.",
      "What is the damping ratio?",
    ],
    0.2,
  ],
  [
    [
      "Set up a harmonic oscillator with omega = 5 rad/s",
      "add damping zeta = 0.3",
      "Actually, make it zeta = 0.6",
      "Find the damped natural frequency",
    ],
    4,
  ],
  [
    [
      "What is the Hohmann delta-v from 400 km to GEO?",
      "How much propellant is that for a dry mass of 1500 kg and Isp 320 s?",
    ],
    3622.1,
  ],
  [
    ["What is the Hohmann delta-v from 400 km to GEO?", "How long does it take?"],
    hohmannTime(EARTH + 400e3, GEO),
  ],
  [
    ["What is the Hohmann delta-v from 400 km to GEO?", "What about from 800 km?"],
    hohmann(EARTH + 800e3, GEO),
  ],
  [
    ["What is the Hohmann delta-v from 400 km to GEO?", "Give that in km/s."],
    hohmann(EARTH + 400e3, GEO),
  ],
  [["What is the period of a 2 m pendulum?", "And on the Moon?"], 2 * PI * sqrt(2 / 1.622)],
  [["What is the period of a 2 m pendulum?", "What if it is 3 m long?"], 2 * PI * sqrt(3 / g)],
  [
    [
      "How much propellant do I need for 2 km/s of delta-v with an Isp of 300 s?",
      "The dry mass is 500 kg.",
    ],
    500 * (exp(2000 / 300 / g) - 1),
  ],
  [["Let f(x) = x^3 - 3x.", "What is its derivative at x = 2?"], 9],
  [["Let f(x) = x^3 - 3x.", "Differentiate it.", "Now integrate f from 0 to 2."], -2],
  [["Differentiate x^4.", "Evaluate that at x = 2."], 32],
  [
    [
      "What is the pressure of 2 mol of ideal gas in a 10 L vessel at 25 degC?",
      "What if the temperature is 100 degC?",
    ],
    (2 * R * 373.15) / 0.01,
  ],
  [
    [
      "Assign W1, W2, W3 to J1, J2, J3. W1: 8, 3, 6; W2: 5, 4, 9; W3: 7, 8, 2. Minimum cost?",
      "What if W1 cannot do J2?",
    ],
    14,
  ],
  [
    [
      "Let's model a spring-mass system with m = 2 kg and k = 800 N/m.",
      "Suppose the damping ratio is 0.1.",
      "What's the damped natural frequency in rad/s?",
    ],
    20 * sqrt(0.99),
  ],
  [
    [
      "Let's model a spring-mass system with m = 2 kg and k = 800 N/m.",
      "Change the mass to 8 kg.",
      "What's the natural frequency in rad/s?",
    ],
    10,
  ],
  [
    [
      "Set up an oscillator with a natural frequency of 2 Hz",
      "Add damping, zeta = 0.6",
      "What is the damped frequency in Hz?",
    ],
    1.6,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping, zeta = 0.6",
      "What is the damped period?",
    ],
    (2 * PI) / 4,
  ],
  [
    [
      "My spacecraft has a dry mass of 800 kg.",
      "Its engine has an Isp of 310 s.",
      "How much propellant for 1.5 km/s?",
    ],
    800 * (exp(1500 / 310 / g) - 1),
  ],
  [
    [
      "My spacecraft has a dry mass of 800 kg.",
      "Its engine has an Isp of 310 s.",
      "How much propellant for 1.5 km/s?",
      "And for 2 km/s?",
    ],
    800 * (exp(2000 / 310 / g) - 1),
  ],
  [["Solve y' = -y with y(0) = 1. What is y at t = 1?", "And at t = 2?"], exp(-2)],
  [["Maximise x + y subject to x <= 4, y <= 3.", "Now add the constraint x + 2y <= 6."], 5],
  [["Let a = 3.", "What is a^2 + 1?"], 10],
  [
    [
      "How much propellant do I need for 2 km/s of delta-v with an Isp of 300 s?",
      "What if the dry mass is 500 kg?",
    ],
    486.75,
  ],
  [
    [
      "Start with an oscillator, omega_n = 7 rad/s.",
      "Include damping: ζ = 0.5.",
      "Compute the damped frequency.",
    ],
    7 * sqrt(0.75),
  ],
  [
    [
      "I'm working with a simple harmonic oscillator at ω = 3 rad/s.",
      "Let's add some damping, say zeta = 0.4.",
      "So what's the damped natural frequency?",
    ],
    3 * sqrt(0.84),
  ],
  [
    [
      "Picture a mass-spring oscillator with an undamped natural frequency of 6 rad/s.",
      "Now suppose it has a damping ratio of 0.5.",
      "What's its damped frequency of oscillation?",
    ],
    6 * sqrt(0.75),
  ],
  [
    ["Define an oscillator: ω = 4 rad/s.", "Damping ratio ζ = 0.25.", "Damped natural frequency?"],
    4 * sqrt(1 - 0.0625),
  ],
  [
    [
      "Take a simple harmonic oscillator of angular frequency 9 rad/s.",
      "Apply damping with a ratio of 0.2.",
      "What is the frequency of the damped oscillations?",
    ],
    9 * sqrt(0.96),
  ],
  [["We have an oscillator with ω₀ = 10 rad/s.", "Make it damped: ζ = 0.8.", "What's ω_d?"], 6],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Now ω = 10 rad/s",
      "Find the damped natural frequency",
    ],
    9.5394,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Convert 3 km to miles",
      "Find the damped natural frequency",
    ],
    4.7697,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Find the damped natural frequency",
      "What if ζ is 0.6?",
    ],
    4,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Find the damped natural frequency",
      "And in Hz?",
    ],
    4.7697 / 2 / PI,
  ],
]);

isNotMisledBy([
  [
    [
      "A car accelerates from rest at 2 m/s^2 for 5 s. How far does it go?",
      "It then accelerates for 3 s. How far does it go?",
    ],
    39,
  ],
  [
    [
      "A 10 ohm resistor is connected to a 12 V battery. What is the current?",
      "Now it is connected to a lamp. What is the current?",
    ],
  ],
  [["What is the period of a 2 m pendulum?", "And of the bob on Mars?"], 2 * PI * sqrt(2 / 3.72)],
  [
    [
      "A 2 kg ball moves at 3 m/s. What is its kinetic energy?",
      "It hits a wall. What is its kinetic energy?",
    ],
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add a second spring with damping ζ = 0.3",
      "Find the damped natural frequency",
    ],
  ],
  [
    [
      "A 2 kg block hangs on a spring with k = 200 N/m. What is the period?",
      "And of the spring with a mass of 1 kg?",
    ],
  ],
  [["A 1000 kg car accelerates at 2 m/s^2. What is the net force?", "And on the driver?"]],
  [["Let f(x) = x^2.", "What is g(3)?"]],
  [
    [
      "Set up a harmonic oscillator with omega = 5 rad/s",
      "add damping zeta = 0.3",
      "Remove the damping",
      "Find the damped natural frequency",
    ],
    5,
  ],
  [["What is the period of a 2 m pendulum?", "What if it is 3 m longer?"], 2 * PI * sqrt(5 / g)],
  [
    [
      "Let's model a spring-mass system with m = 2 kg and k = 800 N/m.",
      "Add 3 kg.",
      "What's the natural frequency in rad/s?",
    ],
    sqrt(160),
  ],
  [
    [
      "Let's model a spring-mass system with m = 2 kg and k = 800 N/m.",
      "Increase the mass by 6 kg.",
      "What's the natural frequency in rad/s?",
    ],
    10,
  ],
  [
    [
      "Let's model a spring-mass system with m = 2 kg and k = 800 N/m.",
      "Attach another 6 kg.",
      "What's the natural frequency in rad/s?",
    ],
    10,
  ],
  [
    ["Set up an oscillator with ω = 5 rad/s", "Add damping, zeta = 0.6", "What is the period?"],
    (2 * PI) / 4,
  ],
  [["Integrate x^2 from 0 to 1.", "Now from 0 to 3."], 9],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping, zeta = 0.6",
      "What is the natural frequency in Hz?",
    ],
    5 / 2 / PI,
  ],
  [
    [
      "Create a harmonic oscillator whose natural angular frequency is 20 rad/s.",
      "Now let it be damped, with a damping ratio of 0.2.",
      "What frequency does it ring at, in rad/s?",
    ],
    20 * sqrt(0.96),
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 1.3",
      "Find the damped natural frequency",
    ],
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add 30% damping",
      "Find the damped natural frequency",
    ],
    4.7697,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Forget the damping",
      "Find the damped natural frequency",
    ],
    5,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Undo that",
      "Find the damped natural frequency",
    ],
    5,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Start over",
      "Find the damped natural frequency",
    ],
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Make it stiffer",
      "Find the damped natural frequency",
    ],
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Raise ζ by 0.3",
      "Find the damped natural frequency",
    ],
    4,
  ],
  [
    [
      "Set up an oscillator with ω = 5 rad/s",
      "Add damping with ζ = 0.3",
      "Find the undamped natural frequency",
    ],
    5,
  ],
  [["A stone is dropped from 20 m. How long does it fall?", "How long is the stone?"]],
]);
