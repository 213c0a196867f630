import { at } from "../../base/lists.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { type Chart, type Panel, type Series, withUnit } from "../../plot/chart.ts";
import { roundToDigits } from "../../present/numbers.ts";
import type { System } from "../../solvers/ode/problem.ts";
import type { Sample, Solution } from "./solution.ts";

/** Unknowns that differ in size by more than this get a panel each, if they are few. */
const COMPARABLE = 30;
const MOST_PANELS = 4;

/** The unknowns against the variable; then the path in the plane, where there is a natural one. */
export function chartSolution(
  system: System,
  solution: Solution,
  units: ReadonlyMap<string, string>,
): Chart {
  const titled = (name = "") => withUnit(name, units.get(name) ?? "");
  const { variable, unknowns, states } = system;
  const trace = visiblePart(solution);
  const column = (name: string) => trace.map(({ state }) => at(state, states.indexOf(name)));
  const times = trace.map(({ t }) => t);

  const lines = unknowns.map((name, color) => ({ x: times, y: column(name), label: name, color }));
  const sizes = lines.map(({ y }) => maxNorm(y));
  const areUnlike = new Set(unknowns.map((name) => units.get(name))).size > 1;
  const apart =
    lines.length <= MOST_PANELS && (areUnlike || maxNorm(sizes) > COMPARABLE * Math.min(...sizes));
  const groups: Series[][] = apart ? lines.map((line) => [line]) : [lines];

  // Kinetics spends most of its steps in the first instants, which a linear axis would hide.
  const log = at(times, 0) === 0 && at(times, times.length >> 1) < 1e-3 * at(times, -1);
  const panels: Panel[] = groups.map((series) => ({
    x: { label: titled(variable), log },
    y: { label: series.map(({ label }) => titled(label)).join(", ") },
    series,
  }));

  const isPlace = unknowns.includes("x") && unknowns.includes("y") && states.length > 3;
  const [across, up] = isPlace ? ["x", "y"] : states;
  if (across && up && (isPlace || states.length === 2)) {
    const path = { x: column(across), y: column(up) };
    const start = { x: path.x.slice(0, 1), y: path.y.slice(0, 1), style: "points" } as const;
    const label = `${variable} = ${roundToDigits(at(times, 0), 6)}`;
    const series = [path, { ...start, label }];
    panels.push({
      x: { label: titled(across) },
      y: { label: titled(up) },
      series,
      equalAspect: isPlace,
    });
  }
  return { panels };
}

/** A panel for each unknown, with a curve from each setting of a sweep. */
export function overlaid(
  charts: readonly (Chart | undefined)[],
  labels: readonly string[],
  unknowns: readonly string[],
): Chart | undefined {
  const panels = unknowns.slice(0, MOST_PANELS).flatMap((name) => {
    const isOwn = ({ label }: Series) => label === name;
    const own = charts.map((chart) => chart?.panels.find(({ series }) => series?.some(isOwn)));
    const series = own.flatMap((panel, color) => {
      const line = panel?.series?.find(isOwn);
      return line ? { ...line, label: labels[color], color } : [];
    });
    const first = own.find(Boolean);
    const label = first?.y.label.split(", ")[first.series?.findIndex(isOwn) ?? 0] ?? name;
    return first ? { x: first.x, y: { label }, series } : [];
  });
  return panels.length > 0 ? { panels } : undefined;
}

/** The last stretch before a blow-up would flatten all the rest. */
function visiblePart({ trace, blowUp }: Solution): readonly Sample[] {
  const span = at(trace, -1).t - at(trace, 0).t;
  return blowUp ? trace.filter(({ t }) => Math.abs(t - blowUp.t) > 0.01 * span) : trace;
}
