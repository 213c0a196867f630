import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const marked = (left, right) => call("am_verify_equal", { left, right, mode: "answer" });

test.each([
  ["\\frac{2}{5}", "First 3 seemed right, but it is $\\boxed{0.4}$."],
  ["4300", "He pays **$4,300** in all."],
  ["9", "y = 9"],
  ["\\frac{1}{2}", "I had \\boxed{9}, but no. The final answer is $\\frac{1}{2}$."],
  ["\\pi", "I had \\boxed{9}, but no. Final answer: \\(\\pi\\)"],
  ["9", "It is \\boxed{9}. The final answer is the one from step 2."],
  ["36", "The answer is 36 marbles. I hope that helps!"],
  ["1, -3", "x = -3 or x = 1"],
  ["2 \\pm \\sqrt{3}", "\\boxed{2 - \\sqrt3} and \\boxed{2 + \\sqrt3}"],
  ["(4, -1)", "a = 4, b = -1"],
  ["(1, 2), (3, 4)", "a = 3, b = 4; a = 1, b = 2"],
  ["(1, \\pi)", "\\boxed{(1, 3.142)}"],
  ["45^\\circ", "45 degrees"],
  ["45^\\circ", "\\boxed{\\pi/4}"],
  ["12\\%", "0.12"],
  ["B", "The answer is (B)."],
  ["y = 2x + 3", "\\boxed{2x - y + 3 = 0}"],
  ["[1, 4)", "1 \\le x < 4"],
  ["3000000", "about 3 million people"],
  [
    "\\begin{pmatrix} 1/2 \\\\ 3 \\end{pmatrix}",
    "\\boxed{\\begin{bmatrix} 0.5 \\\\ 3 \\end{bmatrix}}",
  ],
  ["50 cm", "0.5 m"],
  ["5 \\text{ m}", "The rod is 500 cm long."],
  ["5 \\text{ cm}", "There are 5 in the box."],
  ["1 \\text{ m}^2", "\\boxed{10000 \\text{ cm}^2}"],
  ["50 cents", "\\$0.50"],
  ["\\$18", "She makes $18 every day."],
  ["2 hours 30 minutes", "150 minutes"],
  ["84", "She needs 7 dozen eggs."],
  ["2", "She has 2 third graders."],
  ["21", "twenty-one"],
  ["0.5", "one half"],
  ["12", "12th"],
  ["2m", "2 m"],
  ["4:30 \\text{ p.m.}", "4:30 PM"],
  ["3 R 2", "3 remainder 2"],
  ["12", "\\text{(C)} 12"],
  ["\\text{(C)}", "\\textbf{(C)}\\ 12"],
  ["(2, 3)", "y = 3, x = 2"],
  ["\\frac{x^2}{2} + C", "\\frac{x^2 + 1}{2} + K"],
  ["\\frac{\\pi}{6} + 2k\\pi", "\\frac{\\pi}{6} + 2n\\pi"],
  ["\\emptyset", "\\text{no solution}"],
  ["\\text{all real numbers}", "(-\\infty, \\infty)"],
])("%s is the answer in %s", async (left, right) => {
  expect(await marked(left, right)).toMatchObject({ status: "solved", equal: true });
});

test.each([
  ["3", "First 3 seemed right, but it is $\\boxed{0.4}$."],
  ["6", "The answer is 6 or 8."],
  ["8", "It is \\boxed{6} or maybe \\boxed{8}."],
  ["6", "The answer is not 6."],
  ["6", "The answer is at least $6$."],
  ["1, -3", "\\boxed{1}"],
  ["(4, -1)", "a = -1, b = 4"],
  ["a = 4, b = -1", "b = 4, a = -1"],
  ["x = 3", "y = 3"],
  ["\\frac{5}{6}", "0.834"],
  ["\\frac{1}{3}", "0.33"],
  ["10^{-8}", "0"],
  ["5 \\text{ cm}", "\\boxed{5 \\text{ m}}"],
  ["3", "3 million"],
  ["[1, 4)", "(1, 4)"],
  ["\\text{odd}", "\\boxed{\\text{even}}"],
  ["7", ""],
  ["5 \\text{ cm}", "The rod is 5 m long."],
  ["1 \\text{ m}^2", "\\boxed{100 \\text{ cm}^2}"],
  ["\\$50", "50 cents"],
  ["5 km north", "5 km south"],
  ["10% increase", "10% decrease"],
  ["March 3", "May 3"],
  ["4:30 \\text{ p.m.}", "2:15 PM"],
  ["7", "7 tenths"],
  ["4", "4 squared"],
  ["4", "The ratio is 3:4."],
  ["5", "The balance is -$5."],
  ["3 R 2", "2 R 3"],
  ["2, 2, 3", "2, 3, 3"],
  ["\\text{(B)}", "\\textbf{(C)}\\ 12"],
  ["\\frac{x^2}{2} + C", "x^2 + C"],
])("%s is not the answer in %s", async (left, right) => {
  expect(await marked(left, right)).toMatchObject({ status: "solved", equal: false });
});

test("it says what it compared, and that a decimal was rounded", async () => {
  expect(await marked("\\sqrt{3}", "So $d \\approx \\boxed{1.732}$.")).toMatchObject({
    parsed: { left: "\\sqrt{3}", right: "1.732" },
    note: expect.stringMatching(/rounded/),
  });
});
