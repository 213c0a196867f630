// The stability of matrices, polynomials, loops and equilibria.
import { answers, isNotMisledBy } from "./support.ts";

answers([
  ["Is L1 of the Earth-Moon system stable?", { verdict: "unstable" }],
  [
    "Analyze the stability of the second Lagrange point of the Sun and Earth.",
    { verdict: "unstable" },
  ],
  ["How far is Sun-Earth L2 from Earth?", 1.5015e9],
  [
    "Is the system with characteristic polynomial s^3 + 2s^2 + 3s + 10 stable?",
    { verdict: "unstable" },
  ],
  ["Determine whether x' = Ax is stable for A = [[0, 1], [-2, -3]].", { verdict: "stable" }],
  ["Check the stability of the origin for dx/dt = -x + y^2, dy/dt = -2y.", { verdict: "stable" }],
  ["Is the transfer function 1/(s^2 + 3s + 2) stable?", { verdict: "stable" }],
  ["Is the transfer function G(s) = (s+1)/(s^2 - s + 2) stable?", { verdict: "unstable" }],
  [
    "A unity feedback loop has open-loop transfer function 10/(s(s+1)(s+2)). Is the closed loop stable?",
    { verdict: "unstable" },
  ],
  ["What is the gain margin of L(s) = 2/(s(s+1)(s+2))?", 3],
  [
    "Do all the roots of s^4 + 2s^3 + 3s^2 + 4s + 5 lie in the left half-plane?",
    { verdict: "unstable" },
  ],
  ["Is x'' + 3x' + 2x = 0 stable?", { verdict: "stable" }],
  ["Is the discrete-time system with matrix [[0.5, 1], [0, 0.9]] stable?", { verdict: "stable" }],
  [
    "Is the equilibrium (1, 1) of x' = x(1 - y), y' = y(x - 2 + y) stable?",
    { verdict: "unstable" },
  ],
  ["Is the fixed point x = 1 of x' = x(1 - x) stable?", { verdict: "stable" }],
  [
    "Tell me if the linear system with system matrix [[-1, 4], [0, -2]] is asymptotically stable.",
    { verdict: "stable" },
  ],
  ["Apply the Routh test to s^3 + s^2 + 2s + 8.", { verdict: "unstable" }],
  ["The closed-loop transfer function is 5/(s^2 - s + 4). Is it stable?", { verdict: "unstable" }],
  ["The closed-loop transfer function is 5/(s - 1). Is it stable?", { verdict: "unstable" }],
  ["Is s^3 + 3s^2 + 2s + K stable when K = 10?", { verdict: "unstable" }],
  ["Is the system x' = -x + 2y, y' = -3y stable?", { verdict: "stable" }],
  ["Is the Sun–Mars L4 point dynamically stable?", { verdict: "marginal" }],
  [
    "I'd like to know whether an object placed at L2 in the Earth-Moon system is in stable equilibrium.",
    { verdict: "unstable" },
  ],
  [
    "A control system has the characteristic equation s^3 + 6s^2 + 11s + 6 = 0. Is it stable?",
    { verdict: "stable" },
  ],
  ["Will solutions of x' = Ax decay to zero if A = [[-3, 1], [2, -2]]?", { verdict: "stable" }],
  [
    "Given the Jacobian [[1, 2], [3, -4]], is the equilibrium stable or unstable?",
    { verdict: "unstable" },
  ],
  ["Stability of the Earth–Moon L5 libration point?", { verdict: "marginal" }],
  [
    "Does the polynomial s^4 + 3s^3 + 5s^2 + 4s + 2 describe a stable system?",
    { verdict: "stable" },
  ],
  ["Is the origin a stable equilibrium of x' = y, y' = -sin(x) - y?", { verdict: "stable" }],
  [
    "Is the trailing Trojan point (L5) of Jupiter and the Sun a stable equilibrium?",
    { verdict: "marginal" },
  ],
  ["In the Sun-Jupiter system, does the L4 point count as stable?", { verdict: "marginal" }],
  ["Can a telescope sit stably at the Sun-Earth L2 point?", { verdict: "unstable" }],
]);

isNotMisledBy([
  ["Is the open loop 1/(s-0.5) stable without feedback?", { verdict: "unstable" }],
  ["Is the open-loop plant 2/(s-1) of this feedback system stable?", { verdict: "unstable" }],
  ["Is x' = y, y' = -x + x^3 stable?"],
  ["Is s^2 + 3s + 2 stable with a delay?"],
  ["Is [[0.5, 0], [0, 0.2]] stable as a sampled system?", { verdict: "stable" }],
  ["Is the plant 1/(s - 1) stable with a controller?"],
  ["Is the L4 point unstable for two equal stars?", { verdict: "unstable" }],
  ["Is the Sun-Earth L4 point stable with the Moon?"],
  ["Is the Earth-Mars L4 point stable?", { verdict: "unstable" }],
  ["Is the Sun-Earth L2 point stable with station keeping?"],
  [
    "Would an asteroid at the Sun-Jupiter L5 point stay there? Check its stability.",
    { verdict: "marginal" },
  ],
  [
    "Will a spacecraft parked at the Earth-Moon L4 point remain there if nudged?",
    { verdict: "marginal" },
  ],
  ["Are small perturbations about the Sun-Earth L3 point bounded?", { verdict: "unstable" }],
  [
    "Would a probe left at the Sun–Earth L1 point drift away, or is that point stable?",
    { verdict: "unstable" },
  ],
]);
