import { DEGREE, g } from "./figures.ts";
import { answers, isNotMisledBy, sin } from "./support.ts";

answers([
  ["What is the local maximum value of x^3 - 3x?", 2],
  ["At what x does x^3 - 12x have a local minimum?", 2],
  ["Which x minimises (x - 3)^2 + 1?", 3],
  ["Minimize 2x + 3y such that x + y >= 10, x <= 6, and both variables are non-negative.", 24],
  [
    "I want to make 5a + 4b as large as possible while keeping 6a + 4b <= 24 and a + 2b <= 6, with a, b >= 0. What's the best I can do?",
    21,
  ],
  ["max z = 3x1 + 2x2 s.t. x1 + x2 <= 4; x1 + 3x2 <= 6; x1, x2 >= 0", 12],
  ["Maximise x*y given that x + y = 10.", 25],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, x >= 0, y >= 0. What is y at the optimum?", 6],
  [
    "Profit is 40x + 30y. The constraints are x + y <= 12, 2x + y <= 16, x >= 0 and y >= 0. What is the greatest profit?",
    400,
  ],
  [
    "The height of a ball after t seconds is h(t) = 20t - 5t^2. When does it reach its maximum height?",
    2,
  ],
  ["LP: minimize 3a + 2b; a + b >= 4; a >= 1; b >= 0. Optimal objective value?", 9],
  [
    "What's the highest value 2x + 3y can take if x + y is at most 5 and neither x nor y is negative?",
    15,
  ],
  ["Maximize x + y with 2x + 2y <= 7, x >= 0, y >= 0, in whole numbers.", 3],
  ["Given y = 10 - x, maximise x*y.", 25],
  ["What is the smallest x such that x^2 <= 9?", -3],
  [
    "A bakery's profit is 3x + 2y. It is limited by x + y <= 40, 2x + y <= 60, x >= 0, y >= 0. What's the most it can earn?",
    100,
  ],
  ["How small can 4x + y get when x + y >= 6, x >= 1 and y >= 0?", 9],
  [
    "Objective: maximise 2x + 7y. Restrictions: x <= 3, y <= 2, x + y <= 4; all variables non-negative.",
    18,
  ],
  [
    "Choose x and y to minimise the cost 5x + 8y while satisfying x + y >= 10, y >= 2 and x >= 0.",
    56,
  ],
  [
    "What's the biggest that 5x + 2y can be, provided that x <= 3, x + y <= 7, and x, y are both at least 0?",
    23,
  ],
  [
    "I need to minimise 2x + 5y. The variables must satisfy x + y >= 8, x <= 5 and y >= 0. What's the optimum?",
    25,
  ],
  ["Maximise 3x + 2y. Constraints:\nx + y <= 4\nx + 3y <= 6\nx >= 0\ny >= 0", 12],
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
  ["The velocity of a ball is v(t) = 20t - 5t^2. What is its maximum height?"],
  ["The cost of producing x units is C(x) = x^2 - 10x + 40. How many units minimise the cost?", 5],
  [
    "The cost of producing x units is C(x) = x^2 - 10x + 40. What number of units gives the minimum cost?",
    5,
  ],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, x >= 0, y >= 0, ignoring the second constraint."],
  [
    "Maximise 3x + 5y subject to x <= 4, y <= 6, x >= 0, y >= 0. What is the shadow price of y <= 6?",
    5,
  ],
  ["Maximise 3x + 5y subject to x <= 4.5, y <= 6.5, where x and y count chairs.", 42],
  ["Maximise 3x + 5y subject to x <= 4.5, y <= 6.5, x and y binary.", 8],
  ["Maximise 3x + 5y subject to x <= 4.5, y <= 6.5, with x and y equal.", 36],
  ["Maximise 3x + 5y subject to x <= 4.5, y <= 6.5, where x equals y.", 36],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, where x exceeds y.", 32],
  ["Maximise 3x + 5y subject to x <= 4, y <= 6, relaxing x <= 4."],
  ["Maximise 3x + 5y subject to x <= 4, violating y <= 6."],
]);
