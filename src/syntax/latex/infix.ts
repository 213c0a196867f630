// TeX's `\over` and `\choose` take all that stands on each side of them, as far as their group goes.

const INFIX = /\\(over|choose)\b/;
const OPENS = /[([{]/;
const CLOSES = /[)\]}]/;

/** The shape of one group, with each of these written as `\frac` or `\binom`. */
export function withoutInfix(shape: string): string {
  const infix = INFIX.exec(shape);
  if (!infix) return shape;

  const after = infix.index + infix[0].length;
  const start = edgeOfScope(shape, infix.index - 1, -1) + 1;
  const end = edgeOfScope(shape, after, 1);
  const command = infix[1] === "over" ? "\\frac" : "\\binom";
  const parts = `{[${shape.slice(start, infix.index)}]}{[${shape.slice(after, end)}]}`;
  return withoutInfix(`${shape.slice(0, start)} ${command}${parts}${shape.slice(end)}`);
}

/** The nearest bracket that is not paired within the scope, or the edge of a table's cell. */
function edgeOfScope(shape: string, from: number, step: 1 | -1): number {
  const [inwards, outwards] = step > 0 ? [OPENS, CLOSES] : [CLOSES, OPENS];
  let at = from;
  for (let depth = 0; at >= 0 && at < shape.length; at += step) {
    const rest = step > 0 ? shape.slice(at) : shape.slice(0, at + 1);
    const endsCell = (step > 0 ? /^(?:&|\\\\|\\end)/ : /(?:&|\\\\|\{cases\})$/).test(rest);
    if (depth === 0 && (endsCell || outwards.test(shape.charAt(at)))) break;
    if (inwards.test(shape.charAt(at))) depth++;
    if (outwards.test(shape.charAt(at))) depth--;
  }
  return at;
}
