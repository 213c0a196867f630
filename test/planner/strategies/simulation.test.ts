import { answers, cos, E, exp, isNotMisledBy, log, PI, sin } from "./support.ts";

answers([
  [
    "A quantity y obeys y' = y(1 - y), starting from y(0) = 0.1. What is its value at t = 3?",
    1 / (1 + 9 * exp(-3)),
  ],
  ["Simulate x'' + 4x = 0 with x(0) = 1 and x'(0) = 0. What is x'(1)?", -2 * sin(2)],
  ["If dy/dx = x*y and y = 1 when x = 0, what is y when x = 1?", exp(0.5)],
  ["For y' = -y with y(0) = 10, at what time is y = 2?", log(5)],
  ["x' = y, y' = -x, x(0) = 0, y(0) = 1. Find x at t = 2.", sin(2)],
  [
    "Solve the heat equation u_t = 0.1 u_xx on [0, 1] with u(x,0) = sin(pi*x), both ends held at 0. Find u at x = 0.5, t = 1.",
    exp(-0.1 * PI * PI),
  ],
  ["y'' + 2y' + 5y = 0; y(0) = 1; y'(0) = 0; y(1) = ?", exp(-1) * (cos(2) + 0.5 * sin(2))],
  ["With y(1) = 2 and y' = y/t, what is y(3)?", 6],
  ["y' = -k*y with k = 0.3 and y(0) = 5. Find y at t = 2.", 5 * exp(-0.6)],
  [
    "The differential equation dy/dt = 6 - 3y has initial value y(0) = 0. Evaluate y(0.7).",
    2 - 2 * exp(-2.1),
  ],
  [
    "A system is described by dx/dt = -x + 1 and begins at x = 3. Where is it at t = 2?",
    1 + 2 * exp(-2),
  ],
  [
    "A mass on a spring obeys x'' = -9x. It is released from rest at x = 2. Where is it at t = 0.5?",
    2 * cos(1.5),
  ],
  [
    "An initial value problem: y' = 4 - y, y(0) = 10. I need the value of the solution when t = 0.5.",
    4 + 6 * exp(-0.5),
  ],
  [
    "Charge on a capacitor follows q' = 5 - 2q with q(0) = 0. How much charge is there at t = 1?",
    2.5 - 2.5 * exp(-2),
  ],
  [
    "Numerically solve dN/dt = 0.5*N*(1 - N/100), N(0) = 10, up to t = 5 and give N there.",
    100 / (1 + 9 * exp(-2.5)),
  ],
]);

isNotMisledBy([
  ["Use one Euler step on y' = y, y(0) = 1 to estimate y(1)."],
  [
    "The temperature of a cup of coffee obeys dT/dt = -0.1(T - 20), with T(0) = 90. How much has it cooled at t = 10?",
    70 - 70 / E,
  ],
  ["y' = -ky with k = 0.3 and y(0) = 5. Find y at t = 2.", 5 * exp(-0.6)],
  ["y' = -2y + 4, y(0) = 1. What is the slope at t = 1?", 2 * exp(-2)],
  ["y' = -2y + 4, y(0) = 1. What is 2y at t = 1?", 4 - 2 * exp(-2)],
  ["y' = -2y + 4, y(0) = 1. What value does y approach as t goes to infinity?", 2],
  ["y' = -2y + 4, y(0) = 1. What is the maximum of y?", 2],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the error at t = 1?"],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the deviation from equilibrium at t = 1?", exp(-2)],
  ["Solve y' = -2y + 4 with y(0) = 1. How much does y grow by t = 1?", 1 - exp(-2)],
  ["Solve y' = -2y + 4 with y(0) = 1. How much does y climb by t = 1?", 1 - exp(-2)],
  ["Solve y' = -y with y(0) = 1. What is y at t = 1 in percent?", exp(-1)],
  ["Solve y' = -y, y(0) = 1, t in hours. What is y after 30 minutes?", exp(-0.5)],
  ["Solve y' = -y, y(0) = 1, t in s. What is y after 2 minutes?", exp(-120)],
  ["x'' = -x, x(0) = 1, x'(0) = 0. How fast is it at t = 1?", sin(1)],
  ["y' = -y, y(0) = 1. What was y 2 seconds earlier?", exp(2)],
  ["Solve y' = -2y + 4 with y(1) = 1. What is y 1.5 seconds later?", 2 - exp(-3)],
  ["Solve y' = -2y + 4 with y(0) = 1, with y capped at 1.5. What is y at t = 2?", 1.5],
  ["Solve y' = -2y + 4 with y(0) = 1 for y < 1.5. What is y at t = 2?"],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the final value of y?", 2],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the initial value of y, at t = 2?", 1],
  ["Solve y' = -2y + 4 with y(0) = 1. How much y is produced by t = 2?"],
  ["Solve y' = -2y + 4 with y(0) = 1. Integrate y from t = 0 to t = 2.", 4 - (1 - exp(-4)) / 2],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the time constant at t = 2?", 0.5],
  ["Solve y' = -2y + 4 with y(0) = 1. What is y at t = 1 and at t = 2?"],
]);
