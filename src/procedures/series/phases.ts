// Angles that run off to infinity. Such an angle is replaced by its remainder after whole turns,
// and rational multiples of it by the same multiples of that remainder. The remainder is an oscillator;
// or it is pinned to one value, and then all that follows holds along the sequence of points
// where the angle has that remainder.
import { ifSupported } from "../../base/errors.ts";
import { div, mul, neg } from "../../expr/arithmetic.ts";
import { lcmInt } from "../../expr/integers.ts";
import type { Bindings } from "../../expr/traverse.ts";
import { type Expr, PI } from "../../expr/tree.ts";
import { Ball } from "../../kernel/index.ts";
import { plus, times } from "./coefficients.ts";
import type { Germs } from "./germs.ts";
import { oscillates, X } from "./symbols.ts";

/** Along which points X goes to infinity. */
export type Path =
  | { readonly kind: "all" }
  /** Where the first angle met has this remainder. */
  | { readonly kind: "pinned"; readonly remainder: Expr }
  /** The whole numbers that leave this residue, modulo `period` once that is known. */
  | { readonly kind: "whole"; readonly residue: Expr };

interface Phase {
  readonly angle: Expr;
  readonly remainder: Expr;
  /** The remainder is taken after a multiple of this many turns. */
  turns: bigint;
  used: boolean;
}

/** A little more than 2π. */
const TURN = 6.5;
const MOST_TURNS = 60n;

export class Phases {
  readonly #germs: Germs;
  readonly #path: Path;
  readonly #phases: Phase[] = [];

  constructor(germs: Germs, path: Path) {
    this.#germs = germs;
    this.#path = path;
    if (path.kind === "whole") {
      this.#phases.push({
        angle: mul(PI, X),
        remainder: mul(PI, path.residue),
        turns: 1n,
        used: false,
      });
    }
  }

  /** On whole numbers, the modulus of the residue that the work so far has relied on. */
  get period(): bigint {
    const [first] = this.#phases;
    return first?.used ? 2n * first.turns : 1n;
  }

  /** For each remainder that oscillates, an angle that may stand for it. */
  get angles(): Bindings {
    return new Map(
      this.#phases.flatMap(({ angle, remainder }) =>
        remainder.kind === "symbol" ? [[remainder.name, angle] as const] : [],
      ),
    );
  }

  /** A bounded angle that differs from this real one by whole turns. */
  reduce(angle: Expr): Expr {
    for (const phase of this.#phases) {
      const reduced = ifSupported(() => this.#asMultiple(angle, phase));
      if (reduced) return reduced;
    }
    const remainder =
      this.#pinFor(angle) ?? this.#germs.parameters.oscillator(Ball.between(0, TURN));
    this.#phases.push({ angle, remainder, turns: 1n, used: true });
    return remainder;
  }

  /** An angle that is continuous and tends to infinity takes every remainder again and again. */
  #pinFor(angle: Expr): Expr | undefined {
    if (this.#path.kind !== "pinned" || this.#phases.length > 0 || oscillates(angle))
      return undefined;
    const runsOff = ifSupported(
      () => !this.#germs.isBounded(angle) && !this.#germs.isZeroElseClear(angle),
    );
    return runsOff ? this.#path.remainder : undefined;
  }

  #asMultiple(angle: Expr, phase: Phase): Expr | undefined {
    const ratio = this.#germs.finiteLimit(div(angle, phase.angle));
    if (ratio.kind !== "number") return undefined;
    const rest = plus(angle, times(neg(ratio), phase.angle));
    const turns = lcmInt(phase.turns, ratio.value.den);
    if (turns > MOST_TURNS || !this.#germs.isBounded(rest)) return undefined;

    phase.turns = turns;
    phase.used = true;
    if (phase.remainder.kind === "symbol") {
      this.#germs.parameters.oscillator(Ball.between(0, TURN * Number(turns)), phase.remainder);
    }
    return plus(mul(ratio, phase.remainder), rest);
  }
}
