import { describe, expect, it } from "vitest";
import { call } from "../support/call.ts";

const r = String.raw;
const check = (text, more = {}) => call("am_check_text", { text, ...more });
const found = async (text, more) =>
  (await check(text, more)).findings.map(({ severity, line }) => `${severity} ${line}`);

describe("correct work", () => {
  it.each([
    "194 ÷ 11 = 17 remainder 7",
    r`\(17 \div 5 = 3\) with a remainder of 2.`,
    "The trip takes 2 hours = 120 minutes, or 1.5 km = 1500 m.",
    "That is 3 × 20 = 1 hour, and $0.50 + $0.25 = 75 cents.",
    "14 + 9 = 23 + 6 = 29 + 11 = 40",
    "8% of 12,500 = 1,000, and 3/4 × 100 = 75%.",
    "A ticket is $12 and a drink $3.50, so 4 × $12 + 2 x $3.50 = $55.",
    "10 dozen * 12 doughnuts/dozen = 120 doughnuts, and 5 + 5 = 10.",
    "25 (total riders) - 15 (women) = 10.",
    "**Total** = 2 × 7 = **14** apples",
    r`The slope is $7/3 = 2.33$, and $\sqrt{58} \approx 7.62$, and $1/3 = 0.333...$`,
    r`$\sqrt{2} \approx 1.41$, so $100\sqrt{2} \approx 100 \times 1.41 = 141$.`,
    r`$3^4 = 81 \equiv 1 \pmod{10}$ and $3^{-1} \equiv 5 \pmod 7$.`,
    r`$180 - 30 = 150^\circ$ and $\sin 30^\circ = \frac12$.`,
    r`Solve $\sqrt{x + 7} = x + 1$. Squaring gives $x^2 + x - 6 = 0$, so $x = 2$ or $x = -3$.
     We would need $\sqrt{4} = -2$, which is false. Hence $x = 2$.`,
    "**(a)** Solve $2x + 1 = 9$.\n$2x = 8$, so $x = 4$.\n\n**(b)** Solve $5x = 35$.\nThen $x = 7$.",
    "By Pythagoras, $(x + 1)^2 = x^2 + 25$. So $2x = 24$ and $x = 12$.",
    "Let $f(x) = x^3 - 3x$. Then $f'(x) = 3x^2 - 3$. Setting $f'(x) = 0$ gives $x = \\pm 1$.",
    r`Since $x^2 = x + 1$, we have $x^3 = x \cdot x^2 = x(x + 1) = 2x + 1$.`,
    r`For a length $a$, $\sqrt{a^2 + 3a^2} = \sqrt{4a^2} = 2a$.`,
    r`With $u = x^2$, $\int 2x \cos(x^2) dx = \int \cos u \, du = \sin u + C = \sin(x^2) + C$.`,
    "Since 97 is prime, and 91 is not prime, the gcd of 12 and 18 is 6.",
    "3x + 5 = 20\n3x = 15\nx = 5",
    "The power is 12 × 0.003 = 36 mW, and 6.626e-34 × 5e14 = 2.07 eV.",
    "3/4 ÷ 3/8 = 2, and 686 × 0.906 = 622, and 4.18 × 250 × 63 = 65800.",
    r`$6 \pm 1.96 = (4.04, 7.96)$ and $e^{i\pi/4} \approx 0.707 + 0.707i$.`,
    r`$\cos\theta = \frac{11}{14}$, so $\theta \approx 38.2^\circ$.`,
    r`$r^2 = 12.73$, so $r = 3.57$, and $\int_0^1 x^2 dx \approx \frac14(0.5 + 1)$.`,
    r`$20\log(100) = 40$, and $\log(8) = 3$.`,
    r`Let $A = \begin{pmatrix}2&1\\7&4\end{pmatrix}$. Then $\det A = 1$.`,
    r`$\frac13\begin{pmatrix}2\\1\end{pmatrix} \approx \begin{pmatrix}0.667\\0.333\end{pmatrix}$`,
    "The mean of 4, 8, 15 and 21 is 12, and half of 86 is 43.",
    r`The integral of $1/x$ is $\ln|x|$. The derivative of $y^2$ is $2y\,y'$.`,
    "I = V/R = 12 V / 3 Ω = 4 A, at T = 25 °C = 298 K.",
    "So θ = arccos(0.5455) ≈ 56.9° = 0.994 rad.",
    r`Let $f(x, y) = x^2 y + 3y^2$. Then $\nabla f(1, 2) = (4, 13)$ and $\nabla^2 f(1, 2) = 10$.`,
    r`$\sin x = x - \frac{x^3}{6} + O(x^5)$ and $90^\circ = \frac{630^\circ}{7}$`,
    r`$x^2 + y^2 = 1$, so $y = \sqrt{1 - x^2}$.`,
    r`$2\text{ atm} \times 3\text{ L} = 608\text{ J}$, and 3 km / 20 min = 2.5 m/s.`,
    "Pages 10-20 = 11 pages, and 1/3 = 20 students, and 2/3 = 66%.",
    r`$\sqrt{2} \times 100 = 141$, $\pi \times 7^2 = 154$ and $\lim_{x \to 0} \frac{x}{x} = \frac00$; $1 + 1 = 2$.`,
    r`$\theta = \arctan(-1) = \frac{3\pi}{4}$`,
    r`\begin{multline} (a + b)^2 - (a - b)^2 = a^2 + 2ab + b^2 \\ - a^2 + 2ab - b^2 = 4ab \end{multline}`,
    r`$(-8)^{2/3} = 4$, $\sin(2) = 0.0349$ and $\sin^{-1}(1/2) = 150^\circ$`,
    r`$\sin\theta = \frac35$ in quadrant II, so $\cos\theta = -\sqrt{\frac{16}{25}} = -\frac45$.`,
    "We need both:\n3x - 1 > 5\n2x > 2\nSo 6 × 7 = 42!",
    "Remaining = 1 - 1/4\nRemaining = 75%",
  ])("has no finding: %s", async (text) => {
    const { findings, counts } = await check(text);
    expect(findings).toEqual([]);
    expect(counts.checked).toBeGreaterThan(0);
  });

  it.each([
    "Half of 10 + 2 = 7.",
    "Subtracting 20% from 50 gives 40. Then 2 A + 3 = 7 gives A = 2. And 3 N + 2 N = 5 N.",
    r`$\frac{d}{dx} |x| = 1$ and $\frac{d}{dx} \arcsin(\sin x) = 1$`,
    "2 cars + 3 bikes = 14 wheels, and 3 shirts for $20 + 1 hat = $28. So 5 × 20,000 = 1 lakh.",
    "The area grows by 19: $(x + 1)^2 = x^2 + 19$. Thus the side is 9.",
    r`The density is $p(x) = 2x$, $0 \le x \le 1$. So $p(3) = 0$.`,
    r`$2\,\text{cis}\,60^\circ = 1 + \sqrt3 i$`,
    "Then (1) - (2) = 5, and Step 2 + 3 = 1 pass. To 2 s.f., 123 × 45 = 5500.",
    r`Dropping constants, $\frac12 (x - 1)^2 = \frac12 x^2 - x$. Also $\sqrt{16} = \pm 4$.`,
    "That is 2 h 15 min = 2.25 h.",
    r`$0 \cdot p_0 + 1 \cdot p_1 + 2 \cdot p_2 + 3 \cdot p_3 + \cdots = 1$`,
    "Es gilt 2.500 + 750 = 3.250.",
    "(A) $2 + 2 = 5$ (B) $2 + 2 = 4$",
    r`$\frac{x^3 - 1}{x - 2} = x^2 + 2x + 4$ remainder $7$, and $\left(\frac{3}{7}\right) = -1$.`,
    "The sum of 2 and 3 is 1 more than 4. Twice the sum of 3 and 4 is 14.",
    "The units digit of 7^4 is 1. So 2^10 is 4 digits long. Half of 7 is 3 with 1 left over.",
    "It takes 45 + 30 = 1 hour 15 minutes.",
    "Then $6 = 7$, a contradiction.",
    "Angenommen, $2 + 2 = 5$. Das ist ein Widerspruch.",
    "On obtient $6 = 7$, ce qui est faux.",
    "于是 $3 + 4 = 8$，矛盾。",
    "It starts at 2:30 + 1:15 = 3:45.",
    "They earn 2 × 3 = 6 million, and 1500 + 500 = 2 thousand.",
    "We get 100 ÷ 7 = 14 full boxes.",
    "1 hour + 30 minutes = 90 minutes",
    "So 50% of 8 is 1 more than 3. In GF(2), $(x + 1)^2 = x^2 + 1$.",
    "In binary, 1 + 1 = 10.",
    "Check whether 91 is prime.",
    "The constructor takes 1 + 1 = 2 arguments.",
    "In a Boolean algebra $1 + 1 = 1$. It holds $2^{20} = 1$ MB.",
    r`Here $\pi(10) = 4$, and $aa^\dagger - a^\dagger a = 1$, and $\frac{d}{dt}(r^2) = r$.`,
    r`Let $f(x) = x^2$. \section{Convexity} Take any $f$ with $f(2) = 7$.`,
    "Adam's age in 8 years = 34 + 8, and Day 2 = 3 + 4.",
    "Define the operation $a * b = a + 2b$. Then $3 * 4 = 11$.",
    "For $i = 1$ and $e = 3$ there is nothing to do.",
    "```\n2 + 2 = 5\n```\nand `1 + 1 = 3` <!-- 2 × 2 = 5 -->",
    "\\documentclass{article}\n% $2 + 2 = 5$\n\\begin{verbatim}\n1 + 1 = 3\n\\end{verbatim}",
  ])("has no error: %s", async (text) => {
    expect((await check(text)).counts.errors).toBe(0);
  });
});

describe("a slip", () => {
  it.each([
    ["The power is 12 × 0.003 = 3.6 mW.", "error 1"],
    ["Then v = 3 km / 20 min = 3.5 m/s.", "error 1"],
    ["3(x+2)-2(x-1)\n=3x+6-2x-2\n=x+4", "error 2"],
    ["4x-7≤2x+3\n2x≤-4", "doubt 2"],
    ["y=x^2-6x+5\ny=(x-3)^2-14", "doubt 2"],
    [r`$2^3 \overset{(a)}{=} 6$`, "error 1"],
    ["剩下 100－60＝30元", "error 1"],
    ["Let $f(x) = x e^{-x}$. Then $f(1) = 2/e$.", "error 1"],
    ["x + 2y = 8\nx = 8 + 2y", "doubt 2"],
    ["Since $i^2 = -1$, $i^3 = i$.", "error 1"],
    [r`$\frac{d}{dx} \arctan(x^2) = \frac{2x}{1 + x^2}$`, "error 1"],
    ["So 25% of 80 is 25.", "error 1"],
    [r`$6 \pm 1.96 = (4.04, 8.96)$`, "error 1"],
    [r`$e^{i\pi/4} \approx 0.707 - 0.707i$`, "error 1"],
    [r`$2\begin{pmatrix}1\\2\end{pmatrix} = \begin{pmatrix}2\\5\end{pmatrix}$`, "error 1"],
    [r`Let $A = \begin{pmatrix}2&1\\7&4\end{pmatrix}$. Then $\det A = 15$.`, "doubt 1"],
    [r`$\sin\theta = 0.6$, so $\theta \approx 53.1^\circ$.`, "doubt 1"],
    [r`$-\log(0.002) = 3.70$`, "doubt 1"],
    [r`From $v = u + at$, solving for $a$ gives $a = (v + u)/t$.`, "doubt 1"],
    ["Total cost = $12 + $2\nTotal cost = $15", "doubt 2"],
    [
      r`$P(\text{red}) = \frac{3}{10} \cdot \frac{2}{9}$, so $P(\text{red}) = \frac{1}{12}$`,
      "doubt 1",
    ],
    ["Expanding $(x + 2)^3$ gives $x^3 + 6x^2 + 8x + 8$.", "doubt 1"],
    ["With $m = 2$ kg and $a = 4.9$ m/s², it is $F = ma = 8.9$ N.", "doubt 1"],
    [r`$\sin x = x - \frac{x^3}{3} + O(x^5)$`, "doubt 1"],
    [r`Since $2x + 2y\frac{dy}{dx} = 0$, we get $\frac{dy}{dx} = \frac{x}{y}$.`, "doubt 1"],
    ["-3x + 4 > 19\n-3x > 15\nx > -5", "doubt 3"],
    ["$(x - 2)(x - 3) < 0$, so $x < 2$ or $x > 3$.", "doubt 1"],
    ["Let $f(x) = x^3 - 3x$. Setting $f'(x) = 0$ gives $x = 1$ and $x = 3$.", "error 1"],
    ["Solving $x^2 - 7x + 10 = 0$ gives $x_1 = 5$ and $x_2 = 3$.", "error 1"],
    [r`Let $g(x) = x^3$. Then \begin{equation} g'(x) = 3x \end{equation}`, "error 1"],
  ])("is found in %s", async (text, finding) => {
    expect(await found(text)).toEqual([finding]);
  });

  it.each([
    ["That is 17 × 3 = 54 chairs.", "51"],
    ["Together: $54 + $14 = $78.", "68"],
    ["So 3 boxes * 12 eggs/box = 38 eggs.", "36"],
    ["17 times 3 equals 54", "51"],
    [r`Total = \(15 + 6\) = 22`, "21"],
    [r`$$\frac{2}{3} + \frac{1}{4} = \frac{3}{7}$$`, "11/12"],
    [r`\[ 1.25 \text{ pounds/week} \times 5 \text{ weeks} = 6.5 \text{ pounds} \]`, "6.25"],
    ["250 ÷ 12 = 20 remainder 8", "20 remainder 10"],
    ["It lasts 2 hours = 130 minutes.", "120"],
    [r`$3^4 \equiv 2 \pmod{10}$`, "1"],
    [r`$36\pi \approx 131.1$`, "113.097"],
    ["gcd(12, 18) = 3", "6"],
    ["| eggs | 3 × 4 = 13 |", "12"],
    [r`\def\be{\begin{equation}}\def\ee{\end{equation}} \be 2^3 = 6 \ee`, "8"],
    ["The gcd of 12 and 18 is 3.", "6"],
    ["The mean of 4, 8, 15 and 21 is 13.", "12"],
    ["The median of 3, 9, 4, 7, 12 is 4.", "7"],
    ["The derivative of x^2 + 3x is 2x + 4.", "2*x + 3"],
    ["So 12 times 12 is 124.", "144"],
    ["b) 2 1/2 x 4 = 8", "10"],
    ["I = 12 V / 3 Ω = 36 A", "4"],
    ["The ratio is 12:18 = 3:4.", "2/3"],
    ["Since 91 is prime, we are done.", undefined],
    ["Expanding, $(x + 3)^2 = x^2 + 9$.", expect.any(String)],
    ["Then $3(x - 2) = 3x - 2$.", expect.any(String)],
    ["Let $g(x) = e^{3x}$. Then $g'(x) = e^{3x}$.", "3*exp(3*x)"],
    ["Let $g(x) = x^2 + 1$. Then $g(3) = 7$.", "10"],
    [r`$\int_0^1 x^2 \, dx = \frac12$`, "1/3"],
    [r`$\lim_{x \to 0} \frac{\sin 2x}{x} = 1$`, "2"],
    [r`$\frac{d}{dx} \sin(x^2) = \cos(x^2)$`, "2*x*cos(x^2)"],
    ["We solve $x^2 - 7x + 10 = 0$. So $x = 2$ or $x = 6$.", "x = 2 or x = 5"],
    [r`\newcommand{\half}[1]{\frac{#1}{2}} So $\half{10} + 1 = 7$.`, "6"],
  ])("is one error: %s", async (text, shouldBe) => {
    const { findings } = await check(`Some words first.\n${text}`);
    expect(findings).toMatchObject([{ severity: "error", line: 2 }]);
    expect(findings[0].should_be).toEqual(shouldBe);
    expect(text).toContain(findings[0].quote);
  });

  it("is reported where it is made, and not in what follows", async () => {
    expect(await found("Start from $5x + 8 = 33$.\nSo $5x = 41$.\nSo $x = 41/5$.")).toEqual([
      "doubt 2",
    ]);
    expect(
      await found(
        r`\begin{align} 5^3 + 1 &= 125 + 1 \\${"\n"} &= 127 + 1 \\${"\n"} &= 126 \end{align}`,
      ),
    ).toEqual(["error 2"]);
  });

  it("is a doubt where it contradicts the equations in force", async () => {
    expect(await found("We have $x + y = 10$ and $x - y = 4$.\nAdding, $2x = 12$.")).toEqual([
      "doubt 2",
    ]);
    expect(await found("We have $x + y = 10$ and $x - y = 4$.\nAdding, $2x = 14$.")).toEqual([]);
  });

  it("is found beside a formula that cannot be read", async () => {
    const reply = await check("See $\\xymatrix{A \\ar[r] & B} = 1$.\nAlso $2^5 = 34$.");
    expect(reply).toMatchObject({
      status: "solved",
      unread: [{ line: 1 }],
      findings: [{ line: 2 }],
    });
  });

  it("is found in the final answer, against the problem", async () => {
    const problem = "Solve for $x$: $3x + 4 = 19$.";
    expect(await found("By inspection the answer is $\\boxed{6}$.", { problem })).toEqual([
      "error 1",
    ]);
    expect(await found("By inspection the answer is $\\boxed{5}$.", { problem })).toEqual([]);
    expect(await found("It is $\\boxed{65}$.", { problem: "Compute $2^6$." })).toEqual(["error 1"]);
  });
});

it("gives the place and verdict of every formula when asked", async () => {
  const text = "Let $n = 4$.\nThen 2 + 2 = 4 and 2 × 3 = 7.";
  const { formulas } = await check(text, { formulas: true });
  expect(formulas.map(({ start, end, verdict }) => [text.slice(start, end), verdict])).toEqual([
    ["n = 4", "given"],
    ["2 + 2 = 4", "checked"],
    ["2 × 3 = 7", "wrong"],
  ]);
});

it("survives delimiters that never close, and a macro that never ends", async () => {
  const text = `${r`\[ ( $ `.repeat(500)}\n\n${r`\def\a{\a\a} \(\a = 1\)`}`;
  expect(await check(text)).toMatchObject({ status: "solved", counts: { errors: 0 } });
});
