// The constants and scalar functions of the standard libraries, NumPy and PyTorch.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import type { Dialect } from "./dialect.ts";
import {
  arithmetic,
  asCondition,
  asNumber,
  choice,
  Foreign,
  integer,
  not,
  type Term,
  term,
  truncated,
  widest,
} from "./terms.ts";

export const MODULE =
  /^(?:(?:np|numpy|jnp|jax|math|Math|torch|tf|F|nn|functional|special|scipy|std|numbers|Number)(?:\.|$))+$/;

const table = (entries: Record<string, string>) => new Map(Object.entries(entries));
const words = (text: string) => text.split(" ");

/** After a module, or after `M_`. */
export const CONSTANTS = table({
  ...{ pi: "pi", PI: "pi", e: "exp(1)", E: "exp(1)", tau: "2*pi", euler_gamma: "EulerGamma" },
  ...{ inf: "inf", POSITIVE_INFINITY: "inf", EPSILON: "2^(-52)", MAX_SAFE_INTEGER: "2^53 - 1" },
  ...{ SQRT2: "sqrt(2)", SQRT1_2: "1/sqrt(2)", LN2: "ln(2)", LN10: "ln(10)" },
  ...{ LOG2E: "1/ln(2)", LOG10E: "1/ln(10)", PI_2: "pi/2", PI_4: "pi/4" },
  ...{ "1_PI": "1/pi", "2_PI": "2/pi", "2_SQRTPI": "2/sqrt(pi)" },
});

export const FMOD = "sign(#0)*mod(abs(#0), abs(#1))";
const TO_EVEN = "piecewise(2*floor(#0/2 + 1/2) provided mod(#0, 1) = 1/2, floor(#0 + 1/2))";
const CIRCULAR = words("sin cos tan sinh cosh tanh");

/** Each has its parameters after its name, where they have names or defaults. */
const FUNCTIONS = new Map(
  Object.entries({
    ...Object.fromEntries([
      ...[
        ...CIRCULAR,
        ...words("sqrt cbrt exp expm1 log1p log2 log10 abs sign floor ceil erf erfc erfinv"),
      ]
        .concat(words("gamma digamma factorial sigmoid relu radians degrees"))
        .map((name) => [name, `${name}(#0)`]),
      ...CIRCULAR.map((name) => [`a${name}`, `arc${name}(#0)`]),
      ...words("atan2 hypot gcd lcm").map((name) => [`${name} a b`, `${name}(#0, #1)`]),
    ]),
    log: "ln(#0)",
    exp2: "2^#0",
    rsqrt: "1/sqrt(#0)",
    square: "#0^2",
    reciprocal: "1/#0",
    negative: "-#0",
    lgamma: "ln(abs(gamma(#0)))",
    logit: "ln(#0/(1 - #0))",
    ndtr: "normcdf(#0)",
    rint: TO_EVEN,
    sinc: "sinc(pi*#0)",
    silu: "#0*sigmoid(#0)",
    mish: "#0*tanh(softplus(#0))",
    softsign: "#0/(1 + abs(#0))",
    logsigmoid: "-softplus(-#0)",
    relu6: "min(max(#0, 0), 6)",
    gelu: "#0*(1 + erf(#0/sqrt(2)))/2",
    gelu_tanh: "#0*(1 + tanh(sqrt(2/pi)*(#0 + 0.044715*#0^3)))/2",
    softplus: "softplus(#0)",
    ones_like: "1",
    zeros_like: "0",
    "leaky_relu x negative_slope=0.01": "piecewise(#0 provided #0 >= 0, #1*#0)",
    "elu x alpha=1": "piecewise(#0 provided #0 > 0, #1*(exp(#0) - 1))",
    "heaviside x values": "piecewise(0 provided #0 < 0, 1 provided #0 > 0, #1)",
    "mse_loss input target": "(#0 - #1)^2",
    "l1_loss input target": "abs(#0 - #1)",
    "huber_loss input target":
      "piecewise((#0 - #1)^2/2 provided abs(#0 - #1) < 1, abs(#0 - #1) - 1/2)",
    "binary_cross_entropy_with_logits input target": "softplus(#0) - #1*#0",
    "comb n k": "binomial(#0, #1)",
    "perm n k": "binomial(#0, #1)*factorial(#1)",
    "logaddexp a b": "ln(exp(#0) + exp(#1))",
    "xlogy a b": "piecewise(0 provided #0 = 0, #0*ln(#1))",
    "copysign a b": "piecewise(abs(#0) provided #1 >= 0, -abs(#0))",
    "fdim a b": "max(#0 - #1, 0)",
    "fmod a b": FMOD,
    "mod a b": "mod(#0, #1)",
    "nearest_remainder a b": `#0 - #1*${TO_EVEN.replaceAll("#0", "(#0/#1)")}`,
    "floor_divide a b": "floor(#0/#1)",
    "ldexp a b": "#0*2^#1",
    "fma a b c": "#0*#1 + #2",
    "lerp input end weight": "#0 + #2*(#1 - #0)",
  }).map(([signature, meaning]) => {
    const [name = "", ...parameters] = words(signature);
    return [
      name,
      { meaning: `${meaning}`, parameters: parameters.length > 0 ? parameters : ["x"] },
    ];
  }),
);

const ALIASES = table({
  ...Object.fromEntries(CIRCULAR.map((name) => [`arc${name}`, `a${name}`])),
  ...{
    ln: "log",
    fabs: "abs",
    absolute: "abs",
    arctan2: "atan2",
    tgamma: "gamma",
    gammaln: "lgamma",
  },
  ...{ expit: "sigmoid", swish: "silu", log_sigmoid: "logsigmoid", log_expit: "logsigmoid" },
  ...{
    deg2rad: "radians",
    rad2deg: "degrees",
    neg: "negative",
    nearbyint: "rint",
    around: "round",
  },
  ...{
    fmin: "minimum",
    fmax: "maximum",
    clamp_max: "minimum",
    clamp_min: "maximum",
    clip: "clamp",
  },
  ...{
    power: "pow",
    float_power: "pow",
    fix: "trunc",
    int: "trunc",
    long: "trunc",
    clip_by_value: "clamp",
  },
  ...{ subtract: "sub", multiply: "mul", divide: "div", true_divide: "div" },
});

const OPERATORS = new Map(
  Object.entries({ add: "+", sub: "-", mul: "*", div: "/", pow: "**" } as const),
);
const UNCHANGED = words("float double float32 float64 tensor array asarray item detach clone");
const OTHERS = words(
  "round trunc where clamp min max minimum maximum remainder logical_and logical_or logical_not",
);

export interface Call {
  /** Such as `np`. A method's is `torch`, and a bare function has none. */
  readonly module: string;
  readonly name: string;
  readonly args: readonly Term[];
  readonly keywords: ReadonlyMap<string, Term | undefined>;
  readonly dialect: Dialect;
}

function listedName(written: string): string | undefined {
  return [written, written.replace(/f$/, "")]
    .map((name) => ALIASES.get(name) ?? name)
    .find(
      (name) =>
        FUNCTIONS.has(name) || OPERATORS.has(name) || [...UNCHANGED, ...OTHERS].includes(name),
    );
}

export function called(call: Call): Term {
  const { module, args, keywords, dialect } = call;
  const name = listedName(call.name);
  const unread = new Foreign(
    `${call.name} with these arguments is not among the scalar functions that are read in code`,
  );
  const isStandard = /^(?:math|Math|std|)$/.test(module);
  if (!name) throw unread;
  if (name === "clamp") return clamped(call, unread);

  const listed = FUNCTIONS.get(name);
  const [x, y, z] = args;
  if (!x || (!listed && keywords.size > 0)) throw unread;
  if (name === "where" && y && z && args.length === 3) return choice(x, y, z);
  if (name === "logical_not" && !y) return not(x);
  if (name.startsWith("logical_") && y && !z)
    return term(name.slice(8), `#0 ${name.slice(8)} #1`, args.map(asCondition), "bool");
  if (UNCHANGED.includes(name) && !y) return { ...asNumber(x), type: "float" };
  if (name === "trunc" && !y)
    return { ...truncated(x), type: /int|long/.test(call.name) ? "int" : "float" };

  const numbers = args.map(asNumber);
  const operator = OPERATORS.get(name);
  if (operator && y && !z) {
    if (name === "pow" && module && y.value?.isInteger === false) requireSign(call, 0);
    return { ...arithmetic(operator, x, y), type: "float" };
  }
  if (/^(?:min|max)/.test(name) && y) {
    // NumPy's second argument is an axis, as PyTorch's is when it is an integer.
    if (z && !isStandard) throw unread;
    if (name.length === 3 && !isStandard && (module !== "torch" || y.type === "int")) throw unread;
    const meaning = `${name.slice(0, 3)}(${args.map((_, k) => `#${k}`).join(", ")})`;
    return term(
      name.slice(0, 3),
      meaning,
      numbers,
      call.name.startsWith("f") ? "float" : widest(numbers),
    );
  }
  if (name === "round" && !z) return rounded(call, unread);
  if (name === "remainder" && !module && dialect.is("Python")) throw unread;
  if (name === "remainder")
    return called({ ...call, name: isStandard ? "nearest_remainder" : "mod" });
  if (name === "log" && y && !z && isStandard && dialect.mayBe("Python"))
    return term("log_base", "ln(#0)/ln(#1)", numbers);
  if (name === "hypot" && z && isStandard)
    return term(name, `sqrt(${args.map((_, k) => `#${k}^2`).join(" + ")})`, numbers);
  if (name === "sinc" && !module)
    throw new Unsupported("libraries define sinc differently; write np.sinc, or the quotient");
  if (name === "gelu" && module.startsWith("jax") && !keywords.has("approximate"))
    return called({ ...call, name: "gelu_tanh" });
  if (call.name === "abs" && !y && x.type === "float" && dialect.truncatesAbs())
    return called({ ...call, name: "fabs", args: [truncated(x)] });
  // Here the libraries differ, or work in integers.
  if (name === "leaky_relu" && module.startsWith("tf") && !y) throw unread;
  if ((name === "gelu" && module === "nn") || (name === "reciprocal" && x.type === "int"))
    throw unread;
  if (name === "sqrt") requireSign(call, 0);
  if (/^log(?:2|10)?$/.test(name)) requireSign(call, 1);
  if (!listed) throw unread;

  const names = listed.parameters.map((parameter) => at(parameter.split("="), 0));
  if (
    args.length > names.length ||
    [...keywords.keys()].some((key) => names.indexOf(key) < args.length)
  )
    throw unread;
  const given = listed.parameters.map((parameter, k) => {
    const preset = parameter.split("=")[1];
    const arg = args[k] ?? keywords.get(at(names, k)) ?? (preset && term("number", preset, []));
    if (!arg) throw unread;
    return asNumber(arg);
  });
  return term(name, listed.meaning, given, call.name === "abs" ? widest(given) : "float");
}

/** Where mathematics goes on into the complex plane, code gives NaN or an error. */
function requireSign({ name, args }: Call, least: number): void {
  const { value, text } = at(args, 0);
  if (value && value.sign < least)
    throw new Unsupported(`in code, ${name} of ${text} gives no finite number`);
}

function clamped({ args, keywords }: Call, unread: Error): Term {
  const [x, low, high, extra] = args;
  if (!x || extra || [...keywords.keys()].some((key) => !/^(?:a_)?m(?:in|ax)$/.test(key)))
    throw unread;
  const bounded = (value: Term, op: string, bound: Term | undefined) =>
    bound && bound.op !== "none"
      ? term(op, `${op}(#0, #1)`, [value, bound].map(asNumber), widest([value, bound]))
      : value;
  const raised = bounded(x, "max", low ?? keywords.get("min") ?? keywords.get("a_min"));
  return bounded(raised, "min", high ?? keywords.get("max") ?? keywords.get("a_max"));
}

function rounded({ module, args, dialect }: Call, unread: Error): Term {
  const [x, places] = [asNumber(at(args, 0)), args[1]];
  const isPython = module !== "Math" && dialect.is("Python");
  if (!isPython && places) throw unread;
  if (!isPython) return term("round", dialect.is("C") ? "round(#0)" : "floor(#0 + 1/2)", [x]);
  if (!places) return term("round", TO_EVEN, [x]);
  const scale = arithmetic("**", integer(10n), places);
  return arithmetic("/", term("round", TO_EVEN, [arithmetic("*", x, scale)]), scale);
}
