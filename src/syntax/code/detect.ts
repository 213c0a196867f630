// Whether a text is plainly a program. Only this file loads for ordinary mathematics.

/** Modules whose simpler uses the plain grammar reads too, mixed with mathematics. */
const MODULES = /\b(?:np|numpy|math|Math)\.[A-Za-z]/;

/** A product of arrays, or a method of one. The plain grammar reads some of these too. */
const ARRAYS =
  /^(?!.*\^).*[\w)](?: ?@ ?[\w(]|\.T\b|\.(?:t|dot|mm|matmul|sum|mean|var|std|norm)\()/s;

/** What no mathematical text has. */
const ONLY_CODE = new RegExp(
  [
    /\b(?:torch|jnp|jax|tf|nn|Number)\.[A-Za-z_]\w|\bF\.\w{3,}\(|\b(?:self|this)\.\w|\bstd::/,
    /(?:^|[\n;{:)])\s*return\b(?!\s*[=*/^<>])|^\s*(?:def|function) \w*\s*\(|^\s*lambda \w[\w, ]*:/,
    /^\s*(?:const|let|var|float|double|int|long) \w+\s*(?:=.*(?:;|=>|\n)|\(.*\)\s*\{)/,
    /^\s*\([\w, ]*\)\s*=>.*\bMath\.|\((?:float|double|int|long)\)\s*[\w(]/,
    /\bM_(?:PI|SQRT2|SQRT1_2|LN2|LN10|LOG2E|LOG10E|[12]_PI|2_SQRTPI|PI_[24])\b/,
    /\b(?:a?(?:sin|cos|tan)h?|atan2|sqrt|cbrt|exp|exp2|expm1|log(?:2|10|1p)?|pow|erfc?|fabs|hypot|floor|ceil|round|trunc)f\(/,
    /\b(?:(?:fmod|fmin|fmax|fma|copysign)f?|clamp|clip)\(/,
    /[\w)](?<!\b(?:c?math|Math|np|numpy|sp|sym|sympy|scipy|special|mpmath|mp))\.(?:exp|log|sqrt|pow|abs|tanh|sigmoid)\(/,
    /\d\.\d*f\b(?![('^_])|\b0[xX][\da-fA-F]+\b|\b0b[01]+\b|[\w)]\s*(?:<<|>>>?)\s*[\w(]/,
    /^[^<>=]*[\w)] ?& ?\d+\s*(?:$|\)|[=!]=)|\bint\((?:[^(),^]|\([^()]*\))*\)(?!\s*d\w)|\beinsum\(/,
    // A field, as in args.lr, and a comment.
    /(?<![\w.])(?!(?:c?math|np|numpy|sp|sym|sympy|scipy|mpmath|mp)\.)[a-z_]\w+\.[a-z_]\w*(?![\w.(])|\S[ \t]+# *[A-Za-z]/,
    /[\w)]\s*\?[^?:]+:|\b(?:for \w+ in |sum\()range\(/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

export function isOnlyCode(text: string): boolean {
  return ONLY_CODE.test(text);
}

export function looksLikeCode(text: string): boolean {
  return (
    !/\\[A-Za-z([]|\$/.test(text) && (MODULES.test(text) || ARRAYS.test(text) || isOnlyCode(text))
  );
}
