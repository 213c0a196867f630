// The operations of am_orbit that need no more than their inputs filled.
import { OPERATIONS, type OperationName } from "../../../science/orbit/operations.ts";
import type { Proposal } from "../../proposal.ts";
import { accounted, lacking, unclear } from "../outcome.ts";
import type { Story } from "../reading/story.ts";
import {
  bodiesIn,
  fill,
  leftOver,
  orbitGoal,
  orbitPlan,
  outputAsked,
  slotsOf,
} from "./trajectory.ts";

interface Manoeuvre {
  readonly operation: OperationName;
  readonly cue: RegExp;
  readonly words: string;
  /** Inputs of which each is needed; `a|b` is either. */
  readonly needs: string;
  readonly outputs: Readonly<Record<string, string>>;
}

const ELEMENTS = {
  eccentricity: "eccentricity",
  inclination: "inclination",
  semi_major_axis: "semimajor",
  period: "period",
  raan: "raan ascension",
  true_anomaly: "anomaly",
  argument_of_periapsis: "argument",
};

const MANOEUVRES: readonly Manoeuvre[] = [
  {
    operation: "staging",
    cue: /\bstag(es?|ing)\b.*payload|payload.*\bstag(es?|ing)\b/i,
    words:
      "optimal optimum optimise minimum lightest liftoff lift off launch initial mass each both reach multistage",
    needs: "payload_mass delta_v isp structural_ratio",
    outputs: { liftoff_mass: "mass liftoff lift" },
  },
  {
    operation: "flyby",
    cue: /fly-?\s?by|flies (by|past)|gravity assist|slingshot|swing-?by/i,
    words:
      "flyby fly flies past pass gravity assist slingshot swingby swing turn turning deflection deflect bend angle deltav surface approach v trajectory hyperbola",
    needs: "body v_infinity periapsis_altitude|periapsis_radius",
    outputs: {
      turn_angle: "turn angle deflection bend",
      delta_v: "deltav",
      eccentricity: "eccentricity",
    },
  },
  {
    operation: "lambert",
    cue: /lambert|\].*(\bto\b|r_?2).*\[.*\b(in|time|flight)\b/i,
    words: "lambert solve velocity departure arrival initial prograde retrograde between transfer",
    needs: "r1 r2 time",
    outputs: {},
  },
  {
    operation: "propagate",
    cue: /propagate|\].*\b(after|later)\b|\b(after|later)\b.*\[/i,
    words: "propagate state vector forward ahead initial start",
    needs: "r v time",
    outputs: {},
  },
  {
    operation: "elements",
    cue: /^(?=.*[[(]\s*-?[\d.]+\s*,).*(elements|eccentricity|inclination|semimajor|period)/i,
    words:
      "classical keplerian element state vector convert eccentricity inclination semimajor axis period",
    needs: "r v",
    outputs: ELEMENTS,
  },
  {
    operation: "state",
    cue: /state vector|position and velocity/i,
    words: "state vector position velocity element convert",
    needs:
      "semi_major_axis|semi_latus_rectum eccentricity inclination raan argument_of_periapsis true_anomaly",
    outputs: {},
  },
  {
    operation: "kepler",
    cue: /anomaly|kepler'?s? equation/i,
    words: "kepler solve elliptical elliptic ellipse E",
    needs: "eccentricity mean_anomaly|eccentric_anomaly|true_anomaly",
    outputs: {
      true_anomaly: "true",
      mean_anomaly: "mean",
      eccentric_anomaly: "eccentric hyperbolic E",
    },
  },
];

function planManoeuvre(story: Story, { operation, words, needs, outputs }: Manoeuvre): Proposal {
  const output = outputAsked(story, outputs);
  const slots = slotsOf(operation);
  const filling = fill(
    operation,
    story.givens,
    slots.filter(({ name }) => name !== output && name !== "body_radius"),
  );

  const bodies = bodiesIn(story);
  const body = "body" in OPERATIONS[operation].inputs ? bodies.shift() : undefined;
  const direction = story.words
    .find((word) => /^(pro|retro)grad$/.test(word.stem))
    ?.written.toLowerCase();
  const given: Record<string, unknown> = {
    ...filling.given,
    ...(body && { body }),
    ...(direction && { direction }),
  };

  const missing = needs.split(" ").filter((need) => !need.split("|").some((name) => name in given));
  const left = [
    ...leftOver(story, filling.unused, words, slots),
    ...(operation === "kepler" ? [] : bodies),
  ];
  if (missing.length > 0)
    return accounted(
      lacking(...missing.map((need) => `the ${need.replaceAll("_", " ").replaceAll("|", " or ")}`)),
      left,
    );
  if (filling.doubt) return accounted(unclear(`${filling.doubt}: say which.`), left);
  return accounted(orbitPlan(story, [orbitGoal(operation, given)], output), left);
}

export function byManoeuvre(story: Story): Proposal | undefined {
  const proposals = MANOEUVRES.filter(({ cue }) => cue.test(story.text)).map((one) =>
    planManoeuvre(story, one),
  );
  return proposals.find(({ kind }) => kind === "plan") ?? proposals[0];
}
