import { expect, test } from "vitest";
import { toText } from "../../src/syntax/print-text.ts";
import { readEach } from "../../src/syntax/read.ts";
import { readWorking, treeOf } from "../../src/syntax/working.ts";

const r = String.raw;

test.each([
  [["x + x", "= 2x"], "x + x; 2*x"],
  [["a + a = 2a = a*2"], "a + a; 2*a; a*2"],
  [["x + x = 2x\n  = x*2"], "x + x; 2*x; x*2"],
  [["f(x) = x + x", "= 2x"], "x + x; 2*x"],
  [["x = x/2 + x/2 = 2x/2"], "x; x/2 + x/2; 2*x/2"],
  [["2x = 8", "=> x = 8/2 = 4"], "2*x = 8; x = 8/2; x = 4"],
  [["2x = 8 ⇒ x = 4"], "2*x = 8; x = 4"],
  [["2x <= 8", r`\iff x \le 4`], "2*x <= 8; x <= 4"],
  [["x^2 = 5x - 6", "x = 2, 3"], "x^2 = 5*x - 6; x = 2 or x = 3"],
  [["x^2 = 4", "x = 2 or -2"], "x^2 = 4; x = 2 or x = -2"],
  [["x^2 = 5x - 6", "x = 2, x = 3"], "x^2 = 5*x - 6; x = 2 or x = 3"],
  [["x + y = 3, x - y = 1", "x = 2; y = 1"], "x + y = 3 and x - y = 1; x = 2 and y = 1"],
  [["x^2 = 4", "x = ±2"], "x^2 = 4; x = 2 or x = -2"],
  [["p => q", "not p or q"], "p implies q; not p or q"],
  [["max(x, 1) +\n 2", "y"], "max(x, 1) + 2; y"],
  [[r`\begin{align*} xy + xy &= 2xy \\ &= y \cdot 2x \end{align*}`], "x*y + x*y; 2*x*y; y*2*x"],
  [[r`$$2x &= 8 \\ \implies x &= 4$$`], "2*x = 8; x = 4"],
  [[r`\sum_{k=1}^{2} k = 3`], "sum(k, k, 1, 2); 3"],
])("%j", async (lines, steps) => {
  const read = await readWorking(lines, async (texts) => readEach(texts).sides);
  expect(read.map(treeOf).map(toText).join("; ")).toBe(steps);
});
