// A call to am_ode, under each reading of its quantities and at each setting of its sweep.
import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import { fieldsOf, questionOf } from "../../procedures/ode/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { asWritten } from "../../syntax/raw.ts";
import { type Illustrated, illustrated, illustratedUnderEachReading } from "../illustrated.ts";
import type { Report } from "../report.ts";
import { atEachSetting, joinReports, settingsOf } from "../sweep.ts";
import type { Call } from "./call.ts";
import { overlaid } from "./chart.ts";
import { answerQuestion, type Wanted } from "./solve.ts";

type InSi = typeof import("./units.ts").inSi;

/** A closed form is reported as tested here, since no theorem speaks of the units. */
function answerSetting(call: Call, setting: Bindings, wanted: Wanted, inSi: InSi | undefined) {
  const si = inSi?.(call, setting);
  const question = questionOf(
    call.notated,
    si?.parameters ?? new Map([...call.parameters, ...setting]),
  );
  const found = answerQuestion(question, {
    ...wanted,
    units: si?.units,
    isSwept: setting.size > 0,
  });
  const { report, chart }: Illustrated =
    "proof" in found
      ? {
          report: {
            ...fieldsOf(found.proof.claim),
            conditions: found.proof.provided,
            values: si?.values,
            checks: [],
            evidence: tested("the closed form by substitution"),
            note: found.note,
          },
        }
      : found;
  const assumptions = [...(report.assumptions ?? []), ...(si?.assumptions ?? [])];
  return { report: { ...report, assumptions, warnings: si?.warnings }, chart, question };
}

function answerSweep(call: Call, wanted: Wanted, inSi: InSi | undefined): Illustrated {
  const { equations, conditions, references } = call.notated;
  const points = references.map(({ point }) => point);
  const used = freeVariables(
    ...equations,
    ...conditions,
    ...points,
    ...call.parameters.values(),
    ...call.at,
    ...(call.until ? [call.until] : []),
  );
  const stray = [...call.sweep.keys()].find((name) => !used.includes(name));
  if (stray) throw new InputError(`sweep gives ${stray}, which does not occur`);

  const settings = settingsOf(call.sweep);
  const answers = atEachSetting(settings, (setting) => answerSetting(call, setting, wanted, inSi));
  const reports: Report[] = answers.map(({ report }) => report);
  const shapes = reports.map(({ values = {} }) =>
    Object.entries(values)
      .map(([name, { unit }]) => name + unit)
      .join(),
  );
  const odd = shapes.findIndex((shape) => shape !== shapes[0]);
  if (odd > 0) {
    const [first, other] = [at(reports, 0).summary, at(reports, odd).summary];
    throw new Unsupported(
      `settings 1 and ${odd + 1} of the sweep give unlike results: ${first}, against ${other}`,
    );
  }

  const labels = settings.map((setting) =>
    [...setting]
      .map(
        ([name, value]) =>
          `${name} = ${call.measures.get(toText(value))?.text ?? toText(asWritten(value))}`,
      )
      .join(", "),
  );
  const charts = answers.map(({ chart }) => chart);
  return {
    report: {
      ...joinReports(
        reports.map((report, k) => ({
          ...report,
          summary: `with ${labels[k]}, ${report.summary}`,
        })),
      ),
      event_reached: call.until && reports.map(({ event_reached }) => event_reached),
    },
    chart: wanted.plot ? overlaid(charts, labels, at(answers, 0).question.unknowns) : undefined,
  };
}

export async function runCall(
  call: Call,
  options: Omit<Wanted, "at" | "until">,
  echo: (name: string, understood: unknown) => void,
) {
  const wanted = { ...options, at: call.at, until: call.until };
  const question = questionOf(call.notated, call.parameters);
  echo("variable", question.variable);
  if (call.measures.size === 0) {
    const found =
      call.sweep.size > 0 ? answerSweep(call, wanted, undefined) : answerQuestion(question, wanted);
    return "proof" in found ? found : illustrated(found);
  }

  const { inSi } = await import("./units.ts");
  return illustratedUnderEachReading(() =>
    call.sweep.size > 0
      ? answerSweep(call, wanted, inSi)
      : answerSetting(call, new Map(), wanted, inSi),
  );
}
