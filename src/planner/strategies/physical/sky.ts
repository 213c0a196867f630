// Where things are: Lagrange points, planets at a date, launch windows and frames.
import { findBody } from "../../../science/knowledge/bodies.ts";
import type { Proposal } from "../../proposal.ts";
import { accounted, lacking } from "../outcome.ts";
import { numberNamed, RANK } from "../reading/normalise.ts";
import { readStory, type Story } from "../reading/story.ts";
import { bodiesIn, fill, leftOver, orbitGoal, orbitPlan, slotsOf } from "./trajectory.ts";

export function byLagrange(story: Story): Proposal | undefined {
  const rank = new RegExp(`\\b(${RANK}) (?:lagrang|libration)`, "i").exec(story.text)?.[1];
  const points = new Set(story.text.match(/\bL_?[1-5]\b/gi)?.map((point) => `L${point.at(-1)}`));
  if (rank) points.add(`L${numberNamed(rank)}`);
  if (
    points.size === 0 ||
    (!/lagrang|libration|\bpoint\b/i.test(story.text) && bodiesIn(story).length < 2)
  )
    return undefined;

  const [point, ...otherPoints] = points;
  const [primary, secondary, ...others] = bodiesIn(story).sort(
    (a, b) => (findBody(b)?.mu ?? 0) - (findBody(a)?.mu ?? 0),
  );
  if (!secondary) return lacking("the two bodies");

  const isFromSecondary = new RegExp(
    `(from|beyond) (the )?${secondary}\\b(?![- ]+${primary})`,
    "i",
  ).test(story.text);
  const isDistance = /\bfar\b|distance/i.test(story.text);
  const words = `${point} L_${point?.[1]} lagrange lagrangian libration point stable unstable stability linear linearly analyse analyze check whether equilibrium locate location position pair ${rank ?? ""} or stay remain there park left asteroid trojan stably count qualify natural naturally classify character nature behave fixed leading trailing collinear triangular dynamically restricted three near small perturbation perturb nudge disturb slightly bounded drift away ${isFromSecondary ? "far distance beyond" : ""}`;
  const output = isDistance ? "distance_from_secondary" : undefined;
  const left = [...leftOver(story, story.givens, words), ...others, ...otherPoints];
  return accounted(
    orbitPlan(story, [orbitGoal("lagrange", { primary, secondary, point })], output),
    left,
  );
}

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const MONTH = `(${MONTHS.map((month) => `${month.slice(0, 3)}(?:${month.slice(3)})?`).join("|")})\\.?`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const DATE = new RegExp(
  String.raw`\b(\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?)(?: UTC)?|\b(?:${DAY} (?:of )?)?${MONTH} (?:${DAY},? )?(\d{4})\b|\b(?:in|during|of) ((?:19|20|21)\d\d)\b(?![-\d])`,
  "gi",
);

/** The dates in a text, each as its first and last day, and the story without them. */
function withoutDates(problem: string): { dates: [string, string][]; story: Story } {
  const dates: [string, string][] = [];
  const text = problem.replace(DATE, (_, iso, before, month, after, year, wholeYear) => {
    const number = MONTHS.findIndex((name) => name.startsWith(String(month).toLowerCase())) + 1;
    const on = (day: number) =>
      `${year}-${String(number).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
    const day = Number(before ?? after);

    if (iso) dates.push([iso.replace(" ", "T"), iso.replace(" ", "T")]);
    else if (wholeYear) dates.push([`${wholeYear}-01-01`, `${wholeYear}-12-31`]);
    else
      dates.push([
        on(day || 1),
        on(day || new Date(Date.UTC(Number(year), number, 0)).getUTCDate()),
      ]);
    return " ";
  });
  return { dates, story: readStory(text) };
}

export function byDate(problem: string): Proposal | undefined {
  const { dates, story } = withoutDates(problem);
  const [first, second, third] = dates;
  const bodies = bodiesIn(story);
  if (!first || bodies.length === 0 || bodies.length > 2 || third) return undefined;

  const origin = bodies.find((name) =>
    new RegExp(`(from|relative to) (the )?${name}`, "i").test(story.text),
  );
  if (/window|launch|depart|leave|porkchop/i.test(story.text)) {
    const from = origin ?? (bodies.length === 1 ? "Earth" : bodies[0]);
    const given = {
      from,
      to: bodies.find((name) => name !== from),
      earliest: first[0],
      latest: (second ?? first)[1],
    };
    const words =
      "best optimal cheapest launch window departure depart leave date time between transfer trip porkchop minimum deltav lowest";
    return accounted(
      orbitPlan(story, [orbitGoal("launch_window", given)], undefined),
      leftOver(story, story.givens, words),
    );
  }

  if (second || first[0] !== first[1]) return lacking("one exact date");
  const isDistance = /\bfar\b|distance/i.test(story.text);
  const observer = origin ?? bodies[1] ?? (isDistance ? "Earth" : undefined);
  const given = {
    target: bodies.find((name) => name !== observer),
    time: first[0],
    ...(observer && { observer }),
  };
  const left = leftOver(
    story,
    story.givens,
    "far away apart distance between position ephemeris relative located",
  );
  return accounted(
    orbitPlan(story, [orbitGoal("ephemeris", given)], isDistance ? "distance" : undefined),
    left,
  );
}

const FRAMES =
  /\b(geodetic|ecef|eci|icrs|j2000|ecliptic|galactic|cartesian|spherical|cylindrical)\b/gi;

export function byFrames(problem: string): Proposal | undefined {
  if (!problem.match(FRAMES)) return undefined;
  const { dates, story } = withoutDates(problem);
  const named = (problem.match(FRAMES) ?? []).map((frame) => frame.toLowerCase());
  const target = new RegExp(`(?:to|into|what (?:is|are)|find) (?:the |its )?${FRAMES.source}`, "i")
    .exec(problem)?.[1]
    ?.toLowerCase();
  const implied = /ascension|\bRA\b/.test(problem)
    ? "icrs"
    : /latitude/i.test(problem) && target === "ecef"
      ? "geodetic"
      : undefined;
  const source = named.find((frame) => frame !== target) ?? implied;
  if (!target || !source || new Set(named).size > 2 || dates.length > 1)
    return lacking("the frame to start from, and the one to end in");

  const slots = slotsOf("transform");
  const { given, unused, doubt } = fill("transform", story.givens, slots);
  if (doubt) return lacking("a name for each coordinate");
  const time = dates[0] && { time: dates[0][0] };
  const left = leftOver(
    story,
    unused,
    `${named.join(" ")} convert transform coordinate frame point vector wgs84`,
    slots,
  );
  return accounted(
    orbitPlan(
      story,
      [orbitGoal("transform", { ...given, from_frame: source, to_frame: target, ...time })],
      undefined,
    ),
    left,
  );
}
