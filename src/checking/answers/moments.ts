// Dates and times of day, which are neither differences nor ratios.

/** A field that is left out matches any. */
interface Moment {
  readonly year?: number | undefined;
  readonly month?: number | undefined;
  readonly day?: number | undefined;
  readonly hour?: number | undefined;
  readonly minute?: number | undefined;
}

const MONTHS =
  "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?";
const MONTH = `\\b(?:${MONTHS.replaceAll(" ", "|")})\\b\\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?(?!\d)`;
const NAMED_DATE = String.raw`(?:${MONTH} ${DAY}|${DAY} (?:of )?(?!may [a-z])${MONTH})(?:,? \d{4})?`;
const CLOCK = String.raw`\d\d?(?::[0-5]\d)? ?[ap]\.?m\b\.?|\d\d?:[0-5]\d(?![\d:])`;
export const MOMENT = String.raw`${NAMED_DATE}|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|${CLOCK}`;

const WHOLE = new RegExp(`^(?:${MOMENT})$`, "i");

/** Each way to read it. `3/4/2020` may be in March or in April. */
function readingsOf(text: string): Moment[] {
  if (!WHOLE.test(text)) return [];
  const [a = 0, b, c] = (text.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.split(" ").findIndex((name) =>
    text.toLowerCase().includes(name.slice(0, 3)),
  );
  if (month >= 0) return [{ day: a, month: month + 1, year: b }];
  if (text.includes("-")) return [{ year: a, month: b, day: c }];
  if (text.includes("/")) {
    const both = [
      { month: a, day: b, year: c },
      { month: b, day: a, year: c },
    ];
    return both.filter(({ month = 0 }) => month <= 12);
  }
  const half = /[ap]/i.exec(text)?.[0].toLowerCase();
  const hour = half ? (a % 12) + (half === "p" ? 12 : 0) : a;
  return a <= 24 ? [{ hour, minute: b ?? 0 }] : [];
}

const agree = (a: Moment, b: Moment) =>
  "hour" in a === "hour" in b &&
  Object.entries(a).every(([field, value]) => {
    const other = b[field as keyof Moment];
    return value === undefined || other === undefined || value === other;
  });

export const isMoment = (text: string): boolean => readingsOf(text).length > 0;

/** A whole number is taken for the day or the hour. Undefined if it hangs on the order of day and month. */
export function isSameMoment(left: string, right: string): boolean | undefined {
  const [ours, theirs] = [readingsOf(left), readingsOf(right)];
  const [one, other] = [left, right].map((text) => text.match(/[1-9]\d*/g)?.join());
  if (ours.length === 0 || theirs.length === 0)
    return [left, right].some((text) => /^\d+$/.test(text)) && one === other;
  if ([left, right].every((text) => text.includes("/"))) return one === other;
  // `2:30` leaves the half of the day unsaid.
  const isUnsaid = (text: string) => /^[1-9]\d?:\d\d$/.test(text);
  if (one === other && [left, right].some(isUnsaid) && /[ap]\.?m/i.test(left + right)) return true;
  const found = ours.flatMap((a) => theirs.map((b) => agree(a, b)));
  return found.every(Boolean) || (found.includes(true) ? undefined : false);
}
