// The hunt for a counterexample. On its way it finds that the claim has a point, and cases of equality.

import { ifSupported } from "../../base/errors.ts";
import type { Theorem } from "../../kernel/index.ts";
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
  readonly #tried = new Set<string>();
  readonly #rays = new Set<string>();

  constructor(question: Question) {
    const { claim, given, values } = plainly(question);
    this.#question = question;
    this.#land = values === "real" ? ifSupported(() => new Landscape(claim, given)) : undefined;
  }

  amongSimplePoints(): Theorem<Fails> | undefined {
    const land = this.#land;
    if (!land) return undefined;
    return (
      this.#firstFailure(simpleCandidates(land)) ??
      this.#firstFailure([...farCandidates(land)].filter(({ margin }) => margin < -ROUNDING))
    );
  }

  atMinima(): Theorem<Fails> | undefined {
    const land = this.#land;
    if (!land || land.names.length === 0) return undefined;
    const near = function* (minima: Iterable<Doubles>) {
      for (const point of minima) {
        const isFailing = land.margin(point) < -ROUNDING;
        for (const one of candidatesNear(land, point))
          if (!isFailing || one.margin < -ROUNDING) yield one;
      }
    };
    return this.#firstFailure(near(land.minima(MINIMA)));
  }

  /** Equality at (1, 1) says enough about (2, 2), and about (0, 0). */
  #isNewRay(point: Doubles): boolean {
    const first = point.find((x) => x !== 0);
    if (first === undefined && point.length > 1 && this.#rays.size > 0) return false;
    const key = point.map((x) => (point.length > 1 ? x / (first ?? 1) : x).toFixed(9)).join();
    return !this.#rays.has(key) && !!this.#rays.add(key);
  }

  #firstFailure(candidates: Iterable<Candidate>): Theorem<Fails> | undefined {
    const checks = { failing: 0, tight: 0, other: 0 };
    for (const candidate of candidates) {
      const kind =
        candidate.margin < -ROUNDING ? "failing" : isDoubtful(candidate) ? "tight" : "other";
      const key = candidate.doubles.map((x) => x.toPrecision(12)).join();
      if ((kind === "other" && this.points.length > 0) || this.#tried.has(key)) continue;
      if (kind === "tight" && candidate.isCostly && this.#rays.size > 0) continue;
      if (checks[kind]++ >= MOST_CHECKS) continue;
      this.#tried.add(key);
      const at = ifSupported(() => candidate.exact());
      const found = at && atPoint(this.#question, at);
      if (found?.kind === "fails") return found;
      const isWanted = found?.claim.equalAt
        ? this.points.filter(({ claim }) => claim.equalAt).length < MOST_EQUALITIES
        : this.points.length === 0;
      if (!found || !isWanted || (found.claim.equalAt && !this.#isNewRay(candidate.doubles)))
        continue;
      this.points.push(found);
    }
    return undefined;
  }
}
