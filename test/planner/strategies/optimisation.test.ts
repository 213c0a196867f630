import { DEGREE, g } from "./figures.ts";
import { answers, isNotMisledBy, sin } from "./support.ts";

answers([
  ["At what x does x^3 - 12x have a local minimum?", 2],
  ["Which x minimises (x - 3)^2 + 1?", 3],
  ["Minimize 2x + 3y such that x + y >= 10, x <= 6, and both variables are non-negative.", 24],
  ["Maximize 5x + 4y subject to 6x + 4y <= 24, x + 2y <= 6, x, y >= 0, x and y integers.", 20],
  [
    "Maximise x + y subject to x + 2y <= 7.5, x <= 2.5, x >= 0, y >= 0, where x is an integer.",
    4.75,
  ],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, x >= 0, y >= 0. What is y at the optimum?", 6],
  [
    "Profit is 40x + 30y. The constraints are x + y <= 12, 2x + y <= 16, x >= 0 and y >= 0. What is the greatest profit?",
    400,
  ],
  ["The height of a ball after t seconds is h(t) = 20t - 5t^2. What is the maximum height?", 20],
  ["LP: minimize 3a + 2b; a + b >= 4; a >= 1; b >= 0. Optimal objective value?", 9],
  ["With x and y nonnegative, x + y no more than 8 and x no more than 5, maximize 7x + 2y.", 41],
  ["Maximise x + y subject to x <= 2.5, y <= 2.5, where x is an integer and y is positive.", 4.5],
  ["Given y = 10 - x, maximise x*y.", 25],
  ["What is the smallest x such that x^2 <= 9?", -3],
  [
    "A bakery's profit is 3x + 2y. It is limited by x + y <= 40, 2x + y <= 60, x >= 0, y >= 0. What's the most it can earn?",
    100,
  ],
  ["How small can 4x + y get when x + y >= 6, x >= 1 and y >= 0?", 9],
  [
    "Over the region defined by x >= 0, y >= 0, x + 2y <= 14 and 3x - y <= 0, what is the peak value of 3x + 4y?",
    30,
  ],
  [
    "Linear programming question. Maximize z = 2x + 3y where x + y ≤ 6, x ≤ 4, y ≤ 5 and x, y ≥ 0. Report the optimal z.",
    17,
  ],
  [
    "I need to minimise 2x + 5y. The variables must satisfy x + y >= 8, x <= 5 and y >= 0. What's the optimum?",
    25,
  ],
  ["Maximise 3x + 2y. Constraints:\nx + y <= 4\nx + 3y <= 6\nx >= 0\ny >= 0", 12],
  [
    "Optimise: maximise the objective 4x + 6y, given the constraints x + y <= 9, y <= 5, x >= 0, y >= 0. What objective value results?",
    46,
  ],
  ["What is the lowest cost 6x + 4y attainable when x + y >= 5, x >= 1, y >= 0?", 22],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6. Give x.", 4],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6. How large is y?", 6],
  ["Minimise x + 2y subject to x + y >= 1, x, y >= 0.", 1],
  ["Minimise 2x + y where x + y >= 1; x, y ≥ 0", 1],
  ["Minimise 2x + y subject to x + y >= 1.5, x >= 0, y >= 0, y integer.", 2],
]);

isNotMisledBy([
  ["Maximise 3x + 5y subject to x <= 4 or y <= 6, x >= 0, y >= 0."],
  [
    "A factory makes chairs and tables. Each chair gives 20 dollars profit and each table 30 dollars. A chair needs 1 hour and a table 2 hours; 40 hours are available. Maximise profit.",
    800,
  ],
  [
    "A projectile is launched at 30 m/s at 40 degrees. How long does it take to reach its maximum height?",
    (30 * sin(40 * DEGREE)) / g,
  ],
  ["The cost of producing x units is C(x) = x^2 - 10x + 40. How many units minimise the cost?", 5],
  [
    "The cost of producing x units is C(x) = x^2 - 10x + 40. What number of units gives the minimum cost?",
    5,
  ],
  [
    "Maximise 3x + 5y subject to x <= 4, y <= 6, x >= 0, y >= 0. What is the shadow price of y <= 6?",
    5,
  ],
  ["Maximise 3x + 5y subject to x <= 4.5, y <= 6.5, x and y binary.", 8],
  ["Maximise 3x + 5y subject to x <= 4.5, y <= 6.5, with x and y equal.", 36],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, where x exceeds y.", 32],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, relaxing x <= 4."],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6. What is x + y at the optimum?", 10],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6. How many y?", 6],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, unless x >= 2."],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, and if x >= 2 then y <= 1.", 36],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, and y <= 1 when x >= 2.", 36],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6. Forget the constraint x <= 2.", 42],
  ["Minimise 2x + y subject to x + y >= 1.5, x >= 0, y >= 0; x and y need not be integers.", 1.5],
  ["Minimise 2x + y subject to x + y >= 1.5, x >= 0, and y >= 0 is an integer.", 2],
  ["Minimise x + y subject to x + y >= 1.5, x >= 0, y >= 0 with y <= 1 an integer.", 1.5],
  ["What's the minimum of 2x + y, if x >= 1 and y is at least twice x?", 4],
  ["What's the minimum of 2x + y, if x >= 1 and y is at least 3 more than x?", 6],
  ["Profit is revenue 10x less cost x^2. Maximise the profit.", 25],
]);
