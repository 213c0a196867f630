// The hunt for a counterexample. On its way it finds that the claim has a point, and cases of equality.

import { ifSupported } from "../../base/errors.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import type { Theorem } from "../../kernel/index.ts";
import { roundToDigits } from "../../present/numbers.ts";
import {
  atPoint,
  type Fails,
  type HasPoint,
  plainly,
  type Question,
} from "../../procedures/inequalities/index.ts";
import { type Doubles, Landscape, ROUNDING } from "./landscape.ts";
import {
  type Candidate,
  candidatesNear,
  FEW_POINTS,
  farCandidates,
  isDoubtful,
  simpleCandidates,
} from "./points.ts";

const MINIMA = 10;
/** Exact checks, in each of the two searches, of points that seem to fail and of those that seem tight. */
const MOST_CHECKS = 8;
const MOST_EQUALITIES = 4;

export class Explorer {
  /** Points that the claim is about, with those of equality among them. */
  readonly points: Theorem<HasPoint>[] = [];
  readonly #question: Question;
  readonly #land: Landscape | undefined;
  /** A sum with a vast number of terms would never be worked out. */
  readonly #staysNear: boolean;
  #hasScanned = false;
  #hasDescended = false;
  readonly #tried = new Set<string>();
  readonly #rays = new Set<string>();

  constructor(question: Question) {
    const { claim, given, values } = plainly(question);
    this.#question = question;
    this.#staysNear = [claim, ...given].some((one) =>
      contains(one, (part) => part.kind === "binder" && !isConstant(part)),
    );
    this.#land = values === "real" ? ifSupported(() => new Landscape(claim, given)) : undefined;
  }

  get hasEquality(): boolean {
    return this.#rays.size > 0;
  }

  atFirstPoints(): Theorem<Fails> | undefined {
    return this.#land && this.#firstFailure(simpleCandidates(this.#land, FEW_POINTS));
  }

  /** A second call does nothing. */
  amongSimplePoints(): Theorem<Fails> | undefined {
    const land = this.#land;
    if (!land || this.#hasScanned) return undefined;
    this.#hasScanned = true;
    return (
      this.#firstFailure(simpleCandidates(land)) ??
      this.#firstFailure(
        [...(this.#staysNear ? [] : farCandidates(land))].filter(
          ({ margin }) => margin < -ROUNDING,
        ),
      )
    );
  }

  /** A second call does nothing. */
  atMinima(count = MINIMA): Theorem<Fails> | undefined {
    const land = this.#land;
    if (!land || land.names.length === 0 || this.#staysNear || this.#hasDescended) return undefined;
    this.#hasDescended = true;
    const near = function* (minima: Iterable<Doubles>) {
      for (const point of minima) {
        const isFailing = land.margin(point) < -ROUNDING;
        for (const one of candidatesNear(land, point))
          if (!isFailing || one.margin < -ROUNDING) yield one;
      }
    };
    return this.#firstFailure(near(land.minima(count)));
  }

  #firstFailure(candidates: Iterable<Candidate>): Theorem<Fails> | undefined {
    const checks = { failing: 0, tight: 0, other: 0 };
    for (const candidate of candidates) {
      const kind =
        candidate.margin < -ROUNDING ? "failing" : isDoubtful(candidate) ? "tight" : "other";
      if (kind === "other" && this.points.length > 0) continue;
      const key = candidate.doubles.map((x) => roundToDigits(x, 12)).join();
      if (this.#tried.has(key)) continue;
      const isDull =
        candidate.isCostly ||
        this.#rays.has(rayOf(candidate.doubles)) ||
        (candidate.doubles.length > 1 && !candidate.doubles.some(Boolean));
      if (kind === "tight" && this.hasEquality && isDull) continue;
      if (checks[kind]++ >= MOST_CHECKS) continue;
      this.#tried.add(key);
      const at = ifSupported(() => candidate.exact());
      const found = at && atPoint(this.#question, at);
      if (found?.kind === "fails") return found;
      const isWanted = found?.claim.equalAt
        ? this.points.filter(({ claim }) => claim.equalAt).length < MOST_EQUALITIES
        : this.points.length === 0;
      if (!found || !isWanted) continue;
      if (found.claim.equalAt) this.#rays.add(rayOf(candidate.doubles));
      this.points.push(found);
    }
    return undefined;
  }
}

/** Equality at (1, 1) says enough about (2, 2). */
function rayOf(point: Doubles): string {
  const first = point.length > 1 ? (point.find(Boolean) ?? 1) : 1;
  return point.map((x) => (x / first).toFixed(9)).join();
}
