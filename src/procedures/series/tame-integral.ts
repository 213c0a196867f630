// An integral whose bounds close in on one point, by integrating the integrand's series there.
// What the series leaves out is o(t^DEGREE), so its integral is in the end below t^(DEGREE + 1).
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, div, mul, pow, scale, sub } from "../../expr/arithmetic.ts";
import { Rational } from "../../expr/rational.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type BinderExpr, binderNode, type Expr, ONE, ZERO } from "../../expr/tree.ts";
import { Ball } from "../../kernel/index.ts";
import { inTermsOfX } from "./approach.ts";
import { hasValueEventually } from "./eventually.ts";
import { oneSidedSeries } from "./power-series.ts";
import { oscillates, varies } from "./symbols.ts";
import type { Tamer } from "./tame.ts";

const DEGREE = 16;

/** `inner` is a fresh tamer, for the integrand. */
export function tameIntegral(node: BinderExpr, tamer: Tamer, inner: () => Tamer): Expr {
  const { germs, parameters } = tamer;
  const { variable, name } = node;
  const [f, ...bounds] = node.args;
  const refusal = new Unsupported(`the ${name} inside has no closed form`);
  if (name !== "integral" || bounds.length !== 2 || varies(f)) throw refusal;

  const ends = bounds.map((bound) => tamer.tame(bound));
  if (!ends.every((end) => germs.isReal(end) && !oscillates(end))) throw refusal;
  const point = germs.finiteLimit(at(ends, 0));
  if (!parameters.isZero(sub(germs.finiteLimit(at(ends, 1)), point))) throw refusal;

  const fromPointTo = (end: Expr): Expr => {
    const side = germs.sign(sub(end, point));
    if (side === 0) return ZERO;
    const [approach, own] = [{ variable, to: point, side }, inner()];
    if (!hasValueEventually(inTermsOfX(f, approach), own, "real")) throw refusal;

    const distance = scale(side, sub(end, point));
    const { terms } = at(oneSidedSeries(f, approach, Rational.of(DEGREE), own).branches, 0);
    const integrated = terms.map(({ coefficient, exponent }) => {
      const power = add(exponent, ONE);
      if (dependsOn(coefficient, variable) || parameters.sign(power) <= 0) throw refusal;
      return div(mul(coefficient, pow(distance, power)), power);
    });
    const rest = tamer.oscillatorFor(binderNode("integral", variable, [f, point, end]), Ball.UNIT);
    return scale(side, add(...integrated, mul(rest, pow(distance, DEGREE + 1))));
  };
  return tamer.tame(sub(fromPointTo(at(ends, 1)), fromPointTo(at(ends, 0))));
}
