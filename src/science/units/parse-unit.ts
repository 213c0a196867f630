// The grammar of a unit: named units with powers, joined by `*`, `/` or a space.
// Each function leaves the cursor where it was when what follows is no unit.

import { choose } from "./choices.ts";
import { dimensionFrom, sameDimension } from "./dimension.ts";
import { plainName, splitsMs } from "./meanings.ts";
import { findUnit, type NamedUnit } from "./names.ts";
import { combineUnits, NO_UNIT, type Unit } from "./quantity.ts";
import type { Cursor } from "./tokens.ts";

const POWER_BEFORE = new Map([
  ["square", 2],
  ["sq", 2],
  ["cubic", 3],
  ["cu", 3],
]);
const POWER_AFTER = new Map([
  ["squared", 2],
  ["cubed", 3],
]);
const MOST_WORDS = 4;

function orRewind<T>(cursor: Cursor, read: () => T | undefined): T | undefined {
  const start = cursor.position;
  const result = read();
  if (result === undefined) cursor.position = start;
  return result;
}

/** The longest run of words that names a unit: `nautical miles`, `foot-pound`. */
function longestName(cursor: Cursor): NamedUnit | undefined {
  const words: string[] = [];
  let longest: { name: string; length: number } | undefined;

  for (let ahead = 0; cursor.peek(ahead).kind === "name" && words.length < MOST_WORDS; ahead++) {
    words.push(cursor.peek(ahead).text);
    const name = words.join("_");
    // The square of `lb ft^2` is that of the foot.
    const isRaised = words.length > 1 && cursor.peek(ahead + 1).text === "^";
    const found = findUnit(name);
    if (found && !(isRaised && found.measure.name === "torque"))
      longest = { name, length: ahead + 1 };
    if (isHyphen(cursor, ahead + 1)) ahead++;
  }
  const unit = longest && findUnit(plainName(cursor, longest.name, cursor.divisions > 0));
  if (!longest || !unit) return undefined;

  const { ambiguity, measure } = unit;
  if (ambiguity) cursor.warnings.add(`ambiguous-unit: "${words[0]}" was read as ${ambiguity}`);
  cursor.measures.add(measure.name);
  cursor.position += longest.length;
  return unit;
}

function isHyphen(cursor: Cursor, ahead: number): boolean {
  const [sign, after] = [cursor.peek(ahead), cursor.peek(ahead + 1)];
  return sign.text === "-" && sign.tight && after.kind === "name" && after.tight;
}

function asUnit(named: NamedUnit): Unit {
  return { ...named, angle: named.measure.angle ?? 0 };
}

function namedUnit(cursor: Cursor): Unit | undefined {
  const named = longestName(cursor);
  if (named) return withBareNegativePower(cursor, asUnit(named));

  const [, stem = "", power] = /^(\D+)([2-4])$/.exec(cursor.peek().text) ?? [];
  const powered = findUnit(stem);
  if (!powered) return undefined;
  cursor.next();
  return combineUnits(NO_UNIT, asUnit(powered), Number(power));
}

/** `kg m-3`, but not `5 m-3 cm`. */
function withBareNegativePower(cursor: Cursor, unit: Unit): Unit {
  const [sign, digit] = [cursor.peek(), cursor.peek(1)];
  if (sign.text !== "-" || !sign.tight || !digit.tight || !/^[1-4]$/.test(digit.text)) return unit;

  const following = findUnit(cursor.peek(2).text);
  if (following && sameDimension(following.dimension, unit.dimension)) return unit;
  cursor.position += 2;
  return combineUnits(NO_UNIT, unit, -Number(digit.text));
}

function signedNumber(cursor: Cursor): number | undefined {
  const sign = cursor.take("-", "+") === "-" ? -1 : 1;
  return cursor.peek().kind === "number" ? sign * Number(cursor.next().text) : undefined;
}

/** `^2`, `^-1`, `^(1/2)`. */
function exponent(cursor: Cursor): number | undefined {
  return orRewind(cursor, () => {
    if (!cursor.take("^")) return POWER_AFTER.get(cursor.next().text);
    if (!cursor.take("(")) return signedNumber(cursor);

    const above = signedNumber(cursor);
    const below = cursor.take("/") ? signedNumber(cursor) : 1;
    return above !== undefined && below && cursor.take(")") ? above / below : undefined;
  });
}

function bracketedUnit(cursor: Cursor): Unit | undefined {
  const unit = parseUnit(cursor);
  return cursor.take(")") ? unit : undefined;
}

/** The `ms^-2` of an acceleration. */
function metreAndSecond(cursor: Cursor): Unit | undefined {
  cursor.next();
  const power = exponent(cursor) ?? signedNumber(cursor);
  const dimension = dimensionFrom({ m: 1, s: power ?? 0 });
  return power === undefined ? undefined : { factor: 1, dimension, angle: 0 };
}

function poweredUnit(cursor: Cursor): Unit | undefined {
  return orRewind(cursor, () => {
    const before = POWER_BEFORE.get(cursor.peek().text);
    if (before) cursor.next();

    if (splitsMs(cursor)) return metreAndSecond(cursor);

    const unit = cursor.take("(") ? bracketedUnit(cursor) : namedUnit(cursor);
    if (!unit) return undefined;
    const power = before ?? exponent(cursor);
    return power === undefined || power === 1 ? unit : combineUnits(NO_UNIT, unit, power);
  });
}

/** Units side by side or joined by a dot. They bind tighter than `/`, as in `W/m·K`. */
function adjoiningUnits(cursor: Cursor, isDivisor: boolean): Unit | undefined {
  let unit = poweredUnit(cursor);
  while (unit) {
    const next = orRewind(cursor, () => {
      if (isHyphen(cursor, 0)) cursor.next();
      else cursor.take("·");
      return poweredUnit(cursor);
    });
    if (!next) break;
    if (isDivisor) cursor.warnings.add("unit-grouping: a/b c was read as a/(b*c)");
    unit = combineUnits(unit, next, 1);
  }
  return unit;
}

/** Whether the c of `a/b*c` divides. With a degree, as in `J/kg*K`, it is meant to. */
function staysBelow(cursor: Cursor): boolean {
  const { kind, text } = cursor.peek(1);
  if (kind !== "name" || !findUnit(text)) return false;
  const meaning = choose({
    subject: `a/b*c in "${cursor.source.trim().slice(0, 40)}"`,
    meanings: ["(a/b)*c", "a/(b*c)"],
    likely: /\*\s*(K|°?[CF]|deg[CFR])(\^?\d)?\s*$/.test(cursor.source) ? 1 : 0,
    remedy: "add brackets",
  });
  return meaning === 1;
}

/** As much of what follows as is a unit. It may open with `1/` or `/`. */
export function parseUnit(cursor: Cursor): Unit | undefined {
  return orRewind(cursor, () => {
    if (cursor.peek(1).text === "/") cursor.take("1");
    let unit = cursor.peek().text === "/" ? NO_UNIT : adjoiningUnits(cursor, false);

    for (let divided = false; unit; ) {
      const { text, tight } = cursor.peek();
      const isInDoubt: boolean = divided && text === "*" && tight;
      const divides: boolean = text === "/" || (isInDoubt && staysBelow(cursor));
      cursor.divisions += Number(divides);
      const next = orRewind(cursor, () =>
        cursor.take("*", "/") ? adjoiningUnits(cursor, divides) : undefined,
      );
      cursor.divisions -= Number(divides);
      if (!next) break;
      if (isInDoubt && !divides) {
        cursor.doubts.add("unit-grouping: a/b*c was read as (a/b)*c; write a/(b*c) to divide");
      }
      divided = divides;
      unit = combineUnits(unit, next, divided ? -1 : 1);
    }
    return unit === NO_UNIT ? undefined : unit;
  });
}
