// The search for an antiderivative: each method is tried in turn, and may ask for other integrals.
// Logarithms are formal here: `ln(u)` is anything whose derivative is u'/u.

import { checkDeadline } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { addAll, mul } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isOne } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { splitConstant } from "../../expr/shapes.ts";
import { nodeCount } from "../../expr/traverse.ts";
import { dummy, type Expr, type SymbolExpr, ZERO } from "../../expr/tree.ts";
import { realConditions, type Suppositions } from "../../kernel/index.ts";
import { textbookForm } from "./finish/textbook.ts";
import { varies } from "./shapes.ts";
import { type Known, Signs } from "./signs.ts";

/** Gives an antiderivative of `f`, which has no constant factor, or nothing if it does not apply. */
export type Method = (f: Expr, search: IntegralSearch) => Expr | undefined;

/** What one search shares through all its changes of variable. */
export interface Setting {
  readonly methods: readonly Method[];
  readonly suppositions: Suppositions;
  /** Use nothing that holds only where every part of the integrand is real. */
  readonly isFormal: boolean;
  /** How many integrands it may try its methods on. */
  readonly steps: number;
}

interface Progress {
  steps: number;
  /** How many integrals are waiting on the one in hand. */
  waiting: number;
  /** How many guesses are open, and how many have been made. */
  openGuesses: number;
  guesses: number;
  readonly largest: number;
  /** Integrands in hand or already given up, whatever their variable. */
  readonly closed: Set<string>;
}

const MOST_WAITING = 100;
const MOST_SUBSTITUTIONS = 6;
const MOST_OPEN_GUESSES = 3;
const MOST_GUESSES = 24;

export class IntegralSearch {
  readonly x: SymbolExpr;
  /** The variable of the next substitution. No user can type its name. */
  readonly t: SymbolExpr;
  readonly signs: Signs;
  /** How many substitutions led here. */
  readonly depth: number;
  readonly #setting: Setting;
  readonly #progress: Progress;

  private constructor(
    x: SymbolExpr,
    known: Known,
    depth: number,
    setting: Setting,
    progress: Progress,
  ) {
    this.x = x;
    this.t = dummy("substituted", depth);
    this.signs = new Signs(x, setting.isFormal ? () => [] : known, setting.suppositions);
    this.depth = depth;
    this.#setting = setting;
    this.#progress = progress;
  }

  static run(f: Expr, x: SymbolExpr, known: Known, setting: Setting): Expr | undefined {
    const progress = {
      steps: 0,
      waiting: 0,
      openGuesses: 0,
      guesses: 0,
      largest: 40 * nodeCount(f) + 1_000,
      closed: new Set<string>(),
    };
    return new IntegralSearch(x, known, 0, setting, progress).integrate(f);
  }

  /** Whether the integrand in hand is the one that was asked for. */
  get isAtStart(): boolean {
    return this.#progress.waiting === 1;
  }

  integrate(f: Expr): Expr | undefined {
    if (!varies(f, this.x)) return mul(f, this.x);
    const [constant, rest] = splitConstant(f, this.x);
    const found = this.#tryMethods(rest);
    return found && (isOne(constant) ? found : mul(constant, found));
  }

  /** Integrates `g`, a tree in `t`, by `t`. Each of `nonNegative` is a tree in `t` too. */
  integrateInT(g: Expr, nonNegative: readonly Expr[] = []): Expr | undefined {
    if (this.depth >= MOST_SUBSTITUTIONS || varies(g, this.x)) return undefined;
    const known = () => [
      ...nonNegative.map((part) => relate(part, ">=", ZERO)),
      ...realConditions(g),
    ];
    const inner = new IntegralSearch(this.t, known, this.depth + 1, this.#setting, this.#progress);
    const found = inner.integrate(g);
    return found && textbookForm(found, this.t);
  }

  /** The substitution t = `meaning`, where f(x)·dx = g(t)·dt. */
  substitution(g: Expr, meaning: Expr, nonNegative: readonly Expr[] = []): Expr | undefined {
    const found = this.integrateInT(g, nonNegative);
    return found && substitute(found, this.t.name, meaning);
  }

  /** A step that may well lead in circles. Few are made, but the first level always has its turn. */
  guess(step: () => Expr | undefined): Expr | undefined {
    const progress = this.#progress;
    if (progress.openGuesses >= MOST_OPEN_GUESSES) return undefined;
    if (progress.openGuesses > 0 && progress.guesses++ >= MOST_GUESSES) return undefined;
    progress.openGuesses++;
    try {
      return step();
    } finally {
      progress.openGuesses--;
    }
  }

  /** One way among several: if it fails, what it presumed is forgotten. */
  attempt<Found>(way: () => Found | undefined): Found | undefined {
    return this.#setting.suppositions.attempt(() => withinLimits(way));
  }

  /** What the first way to succeed gives. */
  first<Way, Found>(
    ways: Iterable<Way>,
    follow: (way: Way) => Found | undefined,
  ): Found | undefined {
    for (const way of ways) {
      const found = this.attempt(() => follow(way));
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** The sum of the integrals of some parts, if each has one. */
  sum<Part>(parts: readonly Part[], integral: (part: Part) => Expr | undefined): Expr | undefined {
    const found: Expr[] = [];
    for (const part of parts) {
      const one = integral(part);
      if (!one) return undefined;
      found.push(one);
    }
    return addAll(found);
  }

  #tryMethods(f: Expr): Expr | undefined {
    checkDeadline();
    const progress = this.#progress;
    const label = f.key.replaceAll(this.x.key, "?");
    if (progress.closed.has(label) || progress.steps++ > this.#setting.steps) return undefined;
    if (progress.waiting > MOST_WAITING || nodeCount(f) > progress.largest) return undefined;

    progress.closed.add(label);
    progress.waiting++;
    const found = this.first(this.#setting.methods, (method) => method(f, this));
    progress.waiting--;
    if (found) progress.closed.delete(label);
    return found;
  }
}
