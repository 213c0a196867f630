import type { Mark, Slip } from "../checking/text/marks.ts";
import { byTest } from "../kernel/index.ts";
import { fails } from "../procedures/comparisons/index.ts";
import type { Reply } from "./reply.ts";
import { insist, Stated } from "./stated.ts";
import { toldFinding } from "./working.ts";

interface Asked {
  readonly text: string;
  readonly formulas?: boolean | undefined;
}

/** As a caller receives it. */
export interface TextReply extends Reply {
  readonly findings: readonly (Quoted & { severity: string; why: string; should_be?: string })[];
  readonly unread: readonly Quoted[];
  readonly counts: Readonly<Record<"checked" | "errors" | "doubts" | "unread", number>>;
}

interface Quoted {
  readonly line: number;
  readonly quote: string;
}

const MOST_LISTED = 200;
const LONGEST_QUOTE = 400;

const METHOD =
  "each formula that could be read was compared with what it is said to equal or to follow from";

export function state({ text, formulas }: Asked, marks: readonly Mark[]): Stated {
  const starts = [
    0,
    ...[...text.matchAll(/\r\n?|\n/g)].map(({ 0: end, index }) => index + end.length),
  ];
  const lineAt = (offset: number): number => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      [low, high] = (starts[middle] ?? 0) <= offset ? [middle, high] : [low, middle];
    }
    return low + 1;
  };
  const lineOf = (mark: Mark) => lineAt(("at" in mark ? mark.at : undefined) ?? mark.start);
  const quoteOf = ({ start, end }: Mark) => text.slice(Math.max(start, end - LONGEST_QUOTE), end);
  const among = (...verdicts: Mark["verdict"][]) =>
    marks.filter(({ verdict }) => verdicts.includes(verdict));

  const slips = among("wrong", "doubtful") as Slip[];
  const foremost = new Set([...among("wrong"), ...among("doubtful")].slice(0, MOST_LISTED));
  const listed = slips.filter((slip) => foremost.has(slip));
  const findings = listed.map((slip) => {
    const { step, why, shouldBe, verdict } = slip;
    insist(!step || fails(step.judgement), "a finding rests on a step that did not fail");
    const { counterexample, evidence } = step ? toldFinding(step) : ({} as Record<string, unknown>);
    const line = lineOf(slip);
    const hasPoint = (counterexample as { at?: ReadonlyMap<string, unknown> } | undefined)?.at
      ?.size;
    return {
      severity: verdict === "wrong" ? "error" : "doubt",
      line,
      column: Math.max(0, slip.start - (starts[line - 1] ?? 0)) + 1,
      quote: quoteOf(slip),
      why,
      should_be: shouldBe || undefined,
      counterexample: hasPoint ? counterexample : undefined,
      evidence: evidence ?? "tested",
    };
  });

  const [passed, unread] = [among("checked"), among("unread")];
  const errors = among("wrong").length;
  const counts = {
    checked: passed.length + slips.length,
    errors,
    doubts: slips.length - errors,
    unread: unread.length,
  };
  const isCut = Math.max(slips.length, unread.length) > MOST_LISTED;
  const note = `${counts.checked} ${counts.checked === 1 ? "claim was" : "claims were"} checked, and ${counts.unread} could not be read or decided. Reasoning in words is not checked, so having no findings does not make the whole right.${isCut ? ` At most ${MOST_LISTED} findings and ${MOST_LISTED} unread parts are listed.` : ""}`;
  const shown = (mark: Mark) => {
    const finding = listed.indexOf(mark as Slip);
    const { start, end, verdict } = mark;
    return {
      line: lineOf(mark),
      start,
      end,
      verdict,
      finding: finding >= 0 ? finding : undefined,
    };
  };
  return new Stated([byTest({ kind: "gone through" }, { over: "real", method: METHOD })], {
    findings,
    counts,
    unread: unread
      .slice(0, MOST_LISTED)
      .map((mark) => ({ line: lineOf(mark), quote: quoteOf(mark) })),
    ...(formulas
      ? { formulas: marks.map(shown) }
      : { checked_lines: [...new Set(passed.map(lineOf))] }),
    note,
  });
}
