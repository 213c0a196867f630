// One question asked at several settings, and the reports joined so that each value is a list.
import { checkDeadline } from "../base/deadline.ts";
import { InputError, Unsupported } from "../base/errors.ts";
import { at, range, uniqueBy } from "../base/lists.ts";
import { mapValues } from "../base/records.ts";
import type { Check, Report, Value } from "./report.ts";

const MOST_SETTINGS = 200;
const WORST_FIRST = ["fail", "warn", "pass"];

/** Several names change together, so their lists must be equally long. */
export function settingsOf<T>(sweep: ReadonlyMap<string, readonly T[]>): Map<string, T>[] {
  const lengths = new Set([...sweep.values()].map(({ length }) => length));
  const [count = 0] = lengths;
  if (lengths.size > 1) {
    throw new InputError("the lists of a sweep change together, so they must be equally long");
  }
  if (count < 1 || count > MOST_SETTINGS) {
    throw new InputError(`a sweep takes from 1 to ${MOST_SETTINGS} settings`);
  }
  return range(count).map((k) => new Map([...sweep].map(([name, list]) => [name, at(list, k)])));
}

/** Runs every setting. A refusal names the setting that caused it. */
export function atEachSetting<Setting, Result>(
  settings: readonly Setting[],
  run: (setting: Setting) => Result,
): Result[] {
  return settings.map((setting, k) => {
    checkDeadline();
    try {
      return run(setting);
    } catch (error) {
      if (error instanceof InputError || error instanceof Unsupported) {
        error.message = `at setting ${k + 1} of the sweep: ${error.message}`;
      }
      throw error;
    }
  });
}

function joinValues(entries: readonly (Value | undefined)[], { unit }: Value): Value {
  const isUncertain = entries.some((entry) => entry?.uncertainty !== undefined);
  return {
    value: entries.map((entry) => entry?.value ?? Number.NaN),
    unit,
    ...(isUncertain && { uncertainty: entries.map((entry) => entry?.uncertainty ?? 0) }),
  };
}

/** Of each check, its worst outcome. */
function joinChecks(reports: readonly Report[]): Check[] {
  const all = reports.flatMap(({ checks }, k) =>
    checks.map((one) =>
      one.verdict === "pass" ? one : { ...one, detail: `at setting ${k + 1}: ${one.detail}` },
    ),
  );
  const rank = ({ verdict }: Check) => WORST_FIRST.indexOf(verdict);
  return uniqueBy(
    all.sort((a, b) => rank(a) - rank(b)),
    ({ name }) => name,
  );
}

/** One report whose values have an entry for each setting. */
export function joinReports(reports: readonly Report[]): Report {
  const [first, last] = [at(reports, 0), at(reports, -1)];
  const every = (lines: (report: Report) => readonly string[] | string | undefined) => [
    ...new Set(reports.flatMap((report) => lines(report) ?? [])),
  ];
  const shown = reports.length > 6 ? [first, { summary: "…" }, last] : reports;
  return {
    values: mapValues(first.values ?? {}, (value, name) =>
      joinValues(
        reports.map(({ values }) => values?.[name]),
        value,
      ),
    ),
    summary: shown.map(({ summary }) => summary).join("; "),
    checks: joinChecks(reports),
    assumptions: every(({ assumptions }) => assumptions),
    warnings: every(({ warnings }) => warnings),
    note: every(({ note }) => note).join(" "),
    evidence: first.evidence,
  };
}
