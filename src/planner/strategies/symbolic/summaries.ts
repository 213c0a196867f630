// One figure that sums up a list of numbers, or a step response.
import { goal, plan } from "../outcome.ts";
import type { Intent } from "./intent.ts";

/** A standard deviation must say that it is a sample's, which is what the tool gives. */
const STATISTICS = Object.entries({
  mean: /(?:arithmetic |sample )?(?:mean|average)/,
  median: /median/,
  std: /sample standard deviation/,
  standard_error: /standard error(?: of the mean)?/,
});

const LIST =
  /(?:of|for|:)(?: the)?(?: numbers| values| data| sample)?(?: :)? ((?:⟦\d+⟧ , )+(?:⟦\d+⟧ and |and )?⟦\d+⟧)/;

const statistics = STATISTICS.map(
  ([name, cue]): Intent => ({
    cue,
    words: "",
    read(sheet) {
      sheet.take(cue);
      const values = sheet
        .take(LIST)?.[0]
        ?.split(/ (?:, and|and|,) /)
        .map(Number);
      if (!values?.every(Number.isFinite)) return undefined;

      const described = goal("summary", "am_statistics", {
        operation: "describe",
        data: { values },
      });
      return plan(`Find the ${name} of ${values.join(", ")}`, [described], `values.${name}`);
    },
  }),
);

const RESPONSES = Object.entries({
  overshoot: /(?:maximum |peak )?overshoot/,
  peak_time: /peak time/,
  rise_time: /rise time/,
  settling_time: /settling time/,
});

const responses = RESPONSES.map(
  ([name, cue]): Intent => ({
    cue,
    words: "system transfer",
    given: "system transfer",
    read(sheet) {
      const unit = sheet.take(/percent(?:age)?(?= overshoot)/) && "%";
      sheet.take(cue);
      sheet.take(/(?:unit )?step response/);
      const system = sheet.piece(/\/.*s/)?.replace(/^[GHT]\(s\) ?= ?/, "");
      if (!system || system.includes("=")) return undefined;

      const step = goal("response", "am_control", { operation: "step", system });
      return plan(
        `Find the ${name.replace("_", " ")} of ${system}`,
        [step],
        `values.${name}`,
        unit,
      );
    },
  }),
);

export const SUMMARIES = [...statistics, ...responses];
