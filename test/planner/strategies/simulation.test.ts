import { answers, cos, E, exp, isNotMisledBy, log, PI, sin } from "./support.ts";

answers([
  ["Given dy/dt = -0.5y and y(0) = 8, find y(2).", 8 / E],
  [
    "A quantity y obeys y' = y(1 - y), starting from y(0) = 0.1. What is its value at t = 3?",
    1 / (1 + 9 * exp(-3)),
  ],
  ["Simulate x'' + 4x = 0 with x(0) = 1 and x'(0) = 0. What is x'(1)?", -2 * sin(2)],
  ["y' = 3 - y, y starts at 0. Where is y when t = 2?", 3 - 3 * exp(-2)],
  ["For y' = -y with y(0) = 10, when does y reach 5?", log(2)],
  [
    "Solve the initial value problem y' + 2y = 6, y(0) = 0, and evaluate the solution at t = 0.5.",
    3 - 3 / E,
  ],
  ["x' = y, y' = -x, x(0) = 0, y(0) = 1. Find x at t = 2.", sin(2)],
  [
    "Solve the heat equation u_t = 0.1 u_xx on [0, 1] with u(x,0) = sin(pi*x), both ends held at 0. Find u at x = 0.5, t = 1.",
    exp(-0.1 * PI * PI),
  ],
  [
    "A cup of coffee cools according to dT/dt = -0.1(T - 20), with T(0) = 90. What is its temperature at t = 10?",
    20 + 70 / E,
  ],
  ["y'' + 2y' + 5y = 0; y(0) = 1; y'(0) = 0; y(1) = ?", exp(-1) * (cos(2) + 0.5 * sin(2))],
  ["With y(1) = 2 and y' = y/t, what is y(3)?", 6],
  [
    "Starting with y = 5 at t = 0, y changes according to y' = -0.4y + 2t. What will y be at t = 3?",
    15 - 12.5 + 17.5 * exp(-1.2),
  ],
  ["Let u' = -u^2 and u(0) = 1. Tell me u at t = 4.", 0.2],
  ["Run y' = cos(t)*y forward from y(0) = 1 until t = 2 and tell me the final value.", exp(sin(2))],
  [
    "A mass on a spring obeys x'' = -9x. It is released from rest at x = 2. Where is it at t = 0.5?",
    2 * cos(1.5),
  ],
  [
    "Charge on a capacitor follows q' = 5 - 2q with q(0) = 0. How much charge is there at t = 1?",
    2.5 - 2.5 * exp(-2),
  ],
  [
    "If y(0) = 3 and the derivative satisfies y' = -y + 1, what does y equal after 2 time units?",
    1 + 2 * exp(-2),
  ],
  ["What is the solution of y' = y*t, y(0) = 2, evaluated at t = 1?", 2 * exp(0.5)],
]);

isNotMisledBy([
  ["Use one Euler step on y' = y, y(0) = 1 to estimate y(1)."],
  [
    "The temperature of a cup of coffee obeys dT/dt = -0.1(T - 20), with T(0) = 90. How much has it cooled at t = 10?",
    70 - 70 / E,
  ],
  ["y' = -ky with k = 0.3 and y(0) = 5. Find y at t = 2.", 5 * exp(-0.6)],
  ["y' = -2y + 4, y(0) = 1. What is y' at t = 1?", 2 * exp(-2)],
  ["y' = -2y + 4, y(0) = 1. What is the slope at t = 1?", 2 * exp(-2)],
  ["y' = -2y + 4, y(0) = 1. What is 2y at t = 1?", 4 - 2 * exp(-2)],
  ["y' = -2y + 4, y(0) = 1. What is the growth at t = 1?"],
  ["y' = -2y + 4, y(0) = 1. What value does y approach as t goes to infinity?", 2],
  ["y' = -2y + 4, y(0) = 1. What is the maximum of y?", 2],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the error at t = 1?"],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the deviation from equilibrium at t = 1?", exp(-2)],
  ["Solve y' = -2y + 4 with y(0) = 1. What is the amount gained by t = 1?", 1 - exp(-2)],
  ["Solve y' = -2y + 4 with y(0) = 1. How much does y grow by t = 1?", 1 - exp(-2)],
  ["Solve y' = -2y + 4 with y(0) = 1. How much does y climb by t = 1?", 1 - exp(-2)],
  ["Solve y' = -2y + 4 with y(0) = 1. How far has y moved at t = 1?", 1 - exp(-2)],
]);
