// Whether two statements about unknown matrices say the same: each way round, the one is made a
// rule by which the other is proved, or else small matrices satisfy the one alone.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf, notAmong } from "../../expr/logic.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import { type Expr, TRUE } from "../../expr/tree.ts";
import { conditionsOf, decideConstant, entailmentBy, Facts } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Judge, Judgement, Question } from "../comparisons/index.ts";
import { stillOpen } from "./entries.ts";
import { briefly, withSquares } from "./expressions.ts";
import { type Instance, InstanceSearch, squareSizes } from "./instances.ts";
import { asProof, conditionsAdded, type Holds, open, signed } from "./outcome.ts";
import { NAMES_AN_ENTRY, namesAnEntry, type Problem } from "./problem.ts";
import { Context, EFFORTS, proveAll } from "./proof.ts";
import { numberTree } from "./trees.ts";
import { Writer } from "./written.ts";

const { proved } = trust("algebra");

const METHODS = {
  same: "each statement follows from the other by the rules for matrices, whatever their sizes",
  norms:
    "it is an instance of an inequality between norms and inner products, such as Cauchy and Schwarz's",
  different: "with these values, one statement holds and the other fails",
};
const INSTANCES = 16;

export function compareStatements(question: Question, problem: Problem, judge: Judge): Judgement {
  if (namesAnEntry(problem)) return open(NAMES_AN_ENTRY);
  const quietly = <T>(work: () => T) => briefly(() => ifSupported(work));
  const equivalent = (proof: Holds): Judgement => {
    const needs = [...proof.needs, ...unsharedDomain(problem)];
    return signed(question, withSquares({ ...proof, needs }, problem));
  };
  const direct = quietly(() => asNumbers(problem, judge));
  if (direct) return equivalent(direct);

  const [lost, gained] = [0, 1].map((k) => {
    const [from, to] = [at(problem.sides, k), at(problem.sides, 1 - k)];
    const given = { ...problem, assume: [...problem.assume, from] };
    const fails = ({ sides, assume, ...world }: Instance): boolean => {
      const writer = new Writer(world);
      const there = writer.scalar(at(sides, 1 - k));
      const isMet = stillOpen(assume.map((own) => writer.scalar(own))).length === 0;
      return isMet && isConstant(there) && decideConstant(there, "complex") === false;
    };
    return (
      quietly(() =>
        proveAll(
          given,
          conjunctsOf(to).filter((part) => !same(part, TRUE)),
          judge,
          EFFORTS.slice(0, 3),
        ),
      ) ??
      quietly(() => new InstanceSearch(given).find(squareSizes(given, [2, 3]), INSTANCES, fails))
    );
  });

  if (lost && gained && "kind" in lost && "kind" in gained) {
    const [using, needs] = [
      [...lost.using, ...gained.using],
      [...lost.needs, ...gained.needs],
    ];
    return equivalent({ ...lost, method: METHODS.same, using, needs });
  }
  if (![lost, gained].some((way) => way && "at" in way))
    return open("neither statement was seen to fail where the other holds");
  const surplus = (way: typeof lost) => {
    if (way && "at" in way) return { at: way.at };
    const isSure = way?.needs.length === 0 && way.using.every(({ level }) => level === "proved");
    return isSure ? "none" : "unknown";
  };
  return proved(
    { kind: "inequivalent", question, lost: surplus(lost), gained: surplus(gained) },
    { over: problem.domain, method: METHODS.different, provided: question.assume },
  );
}

/** The normal form cancels divisors and roots, but a statement is false where one has no value. */
function unsharedDomain({ sides, assume, domain }: Problem): Expr[] {
  const [first = [], second = []] = sides.map((side) => conditionsOf(side, domain));
  const entails = entailmentBy({ given: assume, variables: domain, values: domain });
  return notAmong([...notAmong(first, second), ...notAmong(second, first)], assume).filter(
    (need) => !entails(need),
  );
}

const isInequality = (part: Expr) => part.kind === "relation" && /[<>]/.test(part.op);

/** Statements about norms, traces and the like are the same if they are so for any such numbers. */
function asNumbers(problem: Problem, judge: Judge): Holds | undefined {
  const context = new Context(problem, at(EFFORTS, 0));
  const { normaliser } = context;
  const [left, right] = problem.sides.map((side): Expr => normaliser.number(side));
  const given = context.assume();
  if (problem.sides.some((side) => contains(side, isInequality))) normaliser.algebra.relateNorms();
  const { facts, needs } = normaliser.algebra;
  const assume = [...given, ...facts, ...needs];
  const follows = (side: Expr | undefined) =>
    side &&
    (same(side, TRUE) ||
      facts.some((fact) => new Facts({ given: [fact] }).decide(canonical(side))));
  if (needs.length === 0 && follows(left) && follows(right))
    return { kind: "holds", method: METHODS.norms, using: [], needs: [] };
  const proof = left && right && asProof(judge({ left, right, assume, domain: problem.domain }));
  if (!proof) return undefined;
  const all = [...needs, ...conditionsAdded([proof], assume)].map((need) =>
    numberTree(normaliser.algebra, need),
  );
  return { kind: "holds", method: METHODS.same, using: [proof], needs: all };
}
