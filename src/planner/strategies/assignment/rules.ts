// Rules on pairs, such as "Ann cannot do X or Y". A rule is a whole clause in one of these forms, and
// comes down to pairs that are forbidden. A label that no rule takes is left on the sheet.
import type { Sheet } from "../reading/sheet.ts";
import { DEEDS, DOERS, type Table } from "./table.ts";

export interface Pair {
  readonly row: string;
  readonly column: string;
}

const DO = `(?:do|doing|take|handle|perform|cover|drive|get|receive|work (?:on|at)|go to|be (?:done|taken|handled|performed|covered|driven) by|be (?:assigned|given|allocated|sent|put|matched|paired)(?: to| on| with)?)`;
const FIT = "(?:allowed|able|permitted|qualified|trained|certified|licensed|available|willing)";
const UNFIT = `(?:is|are) (?:not ${FIT}|un${FIT}|forbidden|banned|barred|prohibited|excluded|ruled out|off[- ]limits)`;

/** <A> and <B> are labels of the two sides, of which the first is restricted. <a> and <b> are single. */
const FORMS = [
  ["ban", `<A> (?:cannot|(?:must|may|will|should|can) (?:not|never)|refuses? to) ${DO} <B>`],
  ["ban", `<A> ${UNFIT} (?:(?:to|from) ${DO}|for|from|on) <B>`],
  ["ban", `neither <A> (?:can|may) ${DO} <B>`],
  ["ban", `<A> (?:can|may) ${DO} any(?:thing| (?:${DEEDS})) (?:but|except) <B>`],
  ["ban", "(?:do not|never) (?:give|assign) <A> to <B>"],
  ["ban", "keep(?:ing)? <A> (?:off|away from) <B>"],
  [
    "ban",
    `(?:the )?(?:pair(?:ing)? |combination |assigning )?<a>(?: ?- ?| to | with )<b> ${UNFIT}`,
  ],
  ["only", `<A> (?:can|may) (?:only ${DO}|${DO} only) <B>`],
  ["only", `only <B> (?:can|may) ${DO} <A>`],
  ["must", `<a> (?:must|has to|is required to|insists on) ${DO} <b>`],
] as const;

function patternOf(form: string, sides: readonly (readonly string[])[]): string {
  const [a, b] = sides.map(
    (labels) => `(?:the )?(?:(?:${DOERS}|${DEEDS})s? )?(?:${labels.join("|")})(?!\\w)`,
  );
  const several = (one = "") => `${one}(?:(?:,? (?:or|nor|and)|,) ${one})*`;
  const slots = { a, b, A: several(a), B: several(b) };
  // A further label of the last side might end this rule, or open the next.
  const last = /<[aA]>[^<]*$/.test(form) ? a : b;
  const clause = form.replace(/<([abAB])>/g, (_, slot: keyof typeof slots) => `(${slots[slot]})`);
  return `${clause}(?= ?(?:[.,;?]|and |$))(?!(?:,| and) ${last})`;
}

/** Crosses out the rules, and gives the pairs that they forbid. */
export function takeRules(sheet: Sheet, { rows, columns }: Table): Pair[] {
  const pairs = rows.flatMap((row) => columns.map((column) => ({ row, column })));
  return FORMS.flatMap(([kind, form]) =>
    [true, false].flatMap((isOfRows) =>
      sheet
        .takeAll(patternOf(form, isOfRows ? [rows, columns] : [columns, rows]))
        .flatMap((said) => {
          const named = said.join(" ").toLowerCase().split(/[ ,]+/);
          return pairs.filter(({ row, column }) => {
            const ends = isOfRows ? [row, column] : [column, row];
            const [a, b] = ends.map((label) => named.includes(label.toLowerCase()));
            return kind === "ban" ? a && b : kind === "only" ? a && !b : a !== b;
          });
        }),
    ),
  );
}
