// Random plans: sound goals, tied together by references that may lead anywhere.
import { mutated } from "./arguments.ts";
import type { Chance } from "./chance.ts";
import { SOUND_CALLS } from "./sound-calls.ts";
import { damaged, ODD_NAMES } from "./texts.ts";

const PATHS = [
  ...["result", "result", "result", "status", "parsed", "values", "values.value", "summary"],
  ...["solutions.0", "solutions.-1", "result.0.0", "result.length", "approximate", "checks"],
  ...["constructor", "__proto__", "parsed.constructor.name", ""],
];

export function plan(chance: Chance): unknown {
  const { pick, happens, several } = chance;
  const ids = ["a", ...several(3, () => "b")].map((letter, place) =>
    happens(0.1) ? pick(ODD_NAMES) : `${letter}${place}`,
  );

  const goals = ids.map((id, place) => {
    const [tool, args] = pick(SOUND_CALLS);
    const others = happens(0.9) ? ids.slice(0, place) : ids;
    if (others.length === 0 || happens(0.2)) return { id, tool, arguments: args };

    const reference = `{{${pick(others)}.${pick(PATHS)}}}`;
    const text = pick([reference, reference, `2*${reference}`, damaged(chance, reference)]);
    const after = several(1, () => pick(others));
    return { id, tool, arguments: { ...args, [pick(Object.keys(args))]: text }, after };
  });
  return happens(0.3) ? mutated(chance, goals) : goals;
}
