import { expect, test } from "vitest";
import { toText } from "../../src/syntax/print-text.ts";
import { readTogether } from "../../src/syntax/read.ts";

const r = String.raw;

test.each([
  [r`\[ \dfrac{x+1}{x-1} \]`, "(x + 1)/(x - 1)"],
  [r`$\boxed{\frac34}$`, "3/4"],
  [r`\frac{x}{x} - {a - b}`, "x/x - (a - b)"],
  [r`4\sqrt(2) + \sqrt\left(x + 1\right)`, "4*sqrt(2) + sqrt(x + 1)"],
  [r`tr(X^\top X)`, "trace(X^T*X)"],
  ["ax^{2} + sin(x)", "a*x^2 + sin(x)"],
  [r`\sqrt[3]{x} + \sqrt[4]{x} + \sqrt[5]{x}`, "cbrt(x) + x^(1/4) + sign(x)*abs(x)^(1/5)"],
  [r`\sin^{-1} x + \sin(x)^{-1} + \sin 2x \cos x`, "arcsin(x) + 1/sin(x) + sin(2*x)*cos(x)"],
  [r`\log x + \log_{10} x + \log_{a^2} x`, "ln(x) + ln(x)/ln(10) + ln(x)/ln(a^2)"],
  [r`x^T + \varphi + \mu_0 + v_{\text{max}} + \Delta x`, "x^T + phi + mu_0 + v_max + Delta_x"],
  [r`\mathrm{e}^{-x} \operatorname{sech}(x) \mathrm{mass}`, "exp(-x)*sech(x)*mass"],
  [r`\left|x\right|^2 + \lfloor x \rfloor + \binom{n}{k}`, "abs(x)^2 + floor(x) + binomial(n, k)"],
  [r`\frac{n!}{k!(n-k)!}`, "factorial(n)/(factorial(k)*factorial(n - k))"],
  [r`\hat{y}_i - \tilde\theta + \ddot{x}_1 \dot x`, "y_hat_i - theta_tilde + x_1''(t)*x'(t)"],
  [r`\sin 30^\circ + \overline{z}`, "sin(30*pi/180) + conj(z)"],
  [r`\sum_{i=1}^{n} i^2 + 1`, "sum(i^2, i, 1, n) + 1"],
  [r`\sum_{k=1}^n |k+1| - |x|^2`, "sum(abs(k + 1), k, 1, n) - abs(x)^2"],
  ["$|2|x| - 1|$", "abs(2*abs(x) - 1)"],
  ["$2e-1 + 1e-3$", "2*e - 1 + 1/1000"],
  [r`a/{bc} + {\sin x} y`, "a/(b*c) + sin(x)*y"],
  [r`\left\{x + 1\right\}^2 \not= 0`, "(x + 1)^2 != 0"],
  [r`\boxed{x = 2}`, "x = 2"],
  [r`\boxed{0 < x \le 2}`, "0 < x <= 2"],
  [r`-\sin x + e^{-|x|}`, "-sin(x) + exp(-abs(x))"],
  [r`\prod_{k=1}^\infty k`, "product(k, k, 1, inf)"],
  [r`\int_0^1 x + 1 \, dx + 3`, "integral(x + 1, x, 0, 1) + 3"],
  [r`\int \frac{dt}{t}`, "integral(1/t, t)"],
  [r`\int_0^1\int_0^2 xy \,dx\,dy`, "integral(integral(x*y, x, 0, 2), y, 0, 1)"],
  [r`\lim_{x \to 0^-} \frac1x`, "limit(1/x, x, 0, left)"],
  [r`\frac{d}{dx} x^2 + 1`, "derivative(x^2, x) + 1"],
  [r`x = \frac{1 \pm \sqrt5}{2}`, "x = (1 + sqrt(5))/2 or x = (1 - sqrt(5))/2"],
  [r`0 < x \leq 1 \text{ or } x \in \mathbb{Z}`, "0 < x <= 1 or x in ZZ"],
  [
    r`\begin{cases} x, & \text{if } x > 0 \\ 0, & \text{otherwise} \end{cases}`,
    "piecewise(x provided x > 0, 0)",
  ],
  [r`\begin{cases} x + y = 3 \\ x = 1 \end{cases}`, "x + y = 3 and x = 1"],
])("%s is %s", (latex, text) => {
  const { exprs } = readTogether([latex]);
  expect(toText(exprs[0])).toBe(text);
});

test.each([
  [r`x + \foo{2}`, /unknown LaTeX command \\foo at position 5/],
  [r`\frac{x}{2`, /not closed at position 9/],
  ["$x % y$", /unexpected "%"/],
  [r`x \text{ is large}`, /position/],
  [r`\int x`, /position/],
  [r`\sum_{k=1} k`, /position/],
  [r`\frac{x}`, /position/],
  [r`\frac{d^2}{dx} x`, /orders/],
  ["$x +$", /position/],
  ["$(x$", /position/],
  [`$${"{".repeat(5000)}`, /position/],
])("refusal %#", (latex, message) => {
  expect(() => readTogether([latex])).toThrow(message);
});
