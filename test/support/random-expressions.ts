// Random expressions as text, and rules that rewrite them, for the property tests of equality.
import { seededRandom } from "../../src/base/random.ts";

/** A template over its parts, such as `sin(#0)`. */
export function toSource({ form, parts }) {
  return form.replace(/#(\d)/g, (_, k) => `(${toSource(parts[k])})`);
}

export function node(form, ...parts) {
  return { form, parts };
}

export const SMOOTH_FORMS = [
  ...["#0 + #1", "#0 + #1", "#0 - #1", "#0*#1", "#0*#1", "#0/(#1^2 + 1)", "#0^2", "#0^3"],
  ...["sin(#0)", "cos(#0)", "exp(#0)", "tanh(#0)", "sqrt(#0^2 + 1)", "ln(#0^2 + 2)", "abs(#0)"],
];

export const BRANCHING_FORMS = [
  ...["#0 + #1", "#0 - #1", "#0*#1", "#0/#1", "#0^2", "-#0", "sqrt(#0)", "ln(#0)", "abs(#0)"],
  ...["sign(#0)", "cbrt(#0)", "#0^(3/2)", "#0^#1", "floor(#0)", "max(#0, #1)", "arctan(#0)"],
  ...["arcsin(#0)", "sin(#0)", "cos(#0)", "exp(#0)", "arccosh(#0)", "arccot(#0)"],
];

/** Each right side equals the left for all real parts. `#0` alone matches anything. */
export const TRUE_RULES = [
  ["#0 + #1", "#1 + #0"],
  ["#0 - #1", "-(#1 - #0)"],
  ["#0*#1", "((#0 + #1)^2 - (#0 - #1)^2)/4"],
  ["#0^2", "(#0 - 1)*(#0 + 1) + 1"],
  ["#0^2", "abs(#0)^2"],
  ["#0^3", "(#0 + 1)^3 - 3*#0^2 - 3*#0 - 1"],
  ["#0/(#1^2 + 1)", "#0 - #0*#1^2/(1 + #1^2)"],
  ["sin(#0)", "2*sin(#0/2)*cos(#0/2)"],
  ["sin(#0)", "cos(pi/2 - #0)"],
  ["cos(#0)", "1 - 2*sin(#0/2)^2"],
  ["exp(#0)", "cosh(#0) + sinh(#0)"],
  ["exp(#0)", "exp(#0 - 1)*e"],
  ["tanh(#0)", "1 - 2/(exp(2*#0) + 1)"],
  ["sqrt(#0^2 + 1)", "(#0^2 + 1)/sqrt(#0^2 + 1)"],
  ["sqrt(#0^2 + 1)", "cosh(arcsinh(#0))"],
  ["ln(#0^2 + 2)", "ln(2) + ln(#0^2/2 + 1)"],
  ["abs(#0)", "sqrt(#0^2)"],
  ["#0", "#0*(sin(x)^2 + cos(x)^2)"],
  ["#0", "ln(exp(#0))"],
];

/** Rules that people use, and that hold only on part of the domain. */
export const TEMPTING_RULES = [
  ["abs(#0)", "#0"],
  ["abs(#0)", "-#0"],
  ["abs(#0)", "#0*sign(#0)"],
  ["sign(#0)", "1"],
  ["sign(#0)", "sign(#0)^2"],
  ["sqrt(#0)", "#0/sqrt(abs(#0))"],
  ["#0*#1", "sqrt(#0^2*#1^2)"],
  ["#0*#1", "abs(#0)*abs(#1)"],
  ["#0^#1", "abs(#0)^#1"],
  ["#0^#1", "(#0^2)^(#1/2)"],
  ["#0^#1", "#0^(#1 + 1)/#0"],
  ["#0^(3/2)", "sqrt(#0^3)"],
  ["cbrt(#0)", "abs(#0)^(1/3)"],
  ["max(#0, #1)", "#0"],
  ["floor(#0)", "ceil(#0) - 1"],
  ["floor(#0)", "floor(2*#0)/2"],
  ["arctan(#0)", "pi/2 - arctan(1/#0)"],
  ["arctan(#0)", "arctan(2*#0/(1 - #0^2))/2"],
  ["arccot(#0)", "pi/2 - arctan(#0)"],
  ["arcsin(#0)", "arccos(sqrt(1 - #0^2))"],
  ["sin(#0)", "sqrt(1 - cos(#0)^2)"],
  ["cos(#0)", "sqrt((1 + cos(2*#0))/2)"],
  ["#0", "sqrt(#0^2)"],
  ["#0", "arcsin(sin(#0))"],
  ["#0", "arctan(tan(#0))"],
  ["#0", "arccosh(cosh(#0))"],
  ["#0", "exp(ln(#0^2)/2)"],
  ["#0", "#0*sign(#0)^2"],
  ["#0", "#0*sign(x)^2"],
];

export function randomExpressions(seed, forms) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];

  const grow = (depth) => {
    if (depth === 0) return node(pick(["x", "x", "x", "y", "y", "1", "2", "3", "1/2", "x - 1"]));
    const form = pick(forms);
    const count = form.includes("#1") ? 2 : 1;
    const parts = Array.from({ length: count }, () => grow(random() < 0.3 ? 0 : depth - 1));
    return node(form, ...parts);
  };

  /** Changes one node, chosen at random. */
  const changeOne = (tree, change) => {
    if (tree.parts.length === 0 || random() < 0.4) return change(tree);
    const k = Math.floor(random() * tree.parts.length);
    return { ...tree, parts: tree.parts.with(k, changeOne(tree.parts[k], change)) };
  };

  const rewrite = (tree, rules) =>
    changeOne(tree, (part) => {
      const own = rules.filter(([from]) => from === part.form);
      const [from, to] = pick(own.length > 0 ? own : rules.filter(([any]) => any === "#0"));
      return from === "#0" ? node(to, part) : node(to, ...part.parts);
    });

  return { pick, grow, changeOne, rewrite };
}
