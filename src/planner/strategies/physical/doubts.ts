// Readings that parse and lead to an answer, and yet may not be what was meant.
import { findFact } from "../../../science/knowledge/lookup.ts";
import { isIn, sizeOfText } from "../reading/measures.ts";
import { derive, leavesOf, type Source } from "./chains.ts";
import type { Datum, Question } from "./reading.ts";
import type { Scene, Variable } from "./scenes.ts";

/** Whether it joins what the scene keeps apart, or gives one world the gravity of another. */
function isMixed({ attempt: { scene }, asked, data }: Question): boolean {
  const isInPlay = (x: string) => x === asked.variable || x in data;
  const groups = scene.items("apart").map((group) => group.split(" "));
  if (groups.some(([x = "", ...others]) => isInPlay(x) && others.some(isInPlay))) return true;

  const [own, stated] = [findFact(data["g of"]?.text ?? "")?.value, data.g];
  return !!own && !!stated && !stated.isFact && Math.abs(sizeOfText(stated.text) / own - 1) > 0.05;
}

/** "What is its frequency on the Moon?" is not answered by what holds on any world. Only a mass may cancel. */
function ignoresCondition({ data }: Question, source: Source): boolean {
  const used = new Set(leavesOf(source));
  // A tool counts "200 kPa gauge" from 1 atm, whatever the story says of the atmosphere.
  if (data.p_0 && !used.has(data.p_0) && [...used].some(({ text }) => /gauge|psig|barg/.test(text)))
    return true;
  return Object.entries(data).some(
    ([x, datum]) =>
      !used.has(datum) &&
      (x === "g" ? datum.isFact || datum.isSupposed : datum.isSupposed && x !== "m"),
  );
}

const isStated = (datum?: Datum) => datum !== undefined && !datum.isFact;

/** A rocket's masses are what its operations are there to size. */
const isSizing = ({ rules }: Scene) => rules.some(({ call }) => call.operation);

/** The units of what a thing keeps while its state changes: its resistance, stiffness or acceleration. */
const LASTING = ["ohm", "F", "H", "N/m", "kg", "m/s^2", "J/(kg*K)", "mol", "kg*m^2", "kg/m^3"];

/** "What if the voltage is 24 V?" changes the current too, unless the resistor itself has changed. */
function altersThing({ attempt: { scene }, asked, data }: Question): boolean {
  if (isSizing(scene) || !Object.values(data).some(({ isRevised }) => isRevised)) return false;
  const lasts = (x: string) =>
    scene.items("lasting").includes(x) || LASTING.some((unit) => isIn(unit, scene.variable(x)));
  // "What if it takes 4 s?" asks afresh for an acceleration, where a resistance would stay as it was.
  const isAskedAfresh = (x: string) => x === asked.variable && isIn("m/s^2", scene.variable(x));
  // A new mass or resistance is a new thing, but it leaves what the scene declares lasting as it was.
  const isChanging = (x: string) => (datum: Datum) =>
    datum.isRevised &&
    (scene.items("lasting").includes(x) ||
      !Object.keys(data).some((y) => data[y] === datum && lasts(y)));
  return scene.variables.some(({ symbol: x }) => {
    const source = !isAskedAfresh(x) && !isStated(data[x]) && lasts(x) && derive(scene, data, x);
    return source && leavesOf(source).some(isChanging(x));
  });
}

/** The units of what follows from a thing and its state. Anything else may be a property that was measured. */
const EFFECTS = "m s m/s m/s^2 N J W A V C Pa K Hz T V/m kg*m/s m^3 m^3/s W/m^2".split(" ");
const MEASURED = /wave speed|sound|light|modulus|function|half life|gravit|emf|focal/;

/** An earlier answer may be meant to stand while its data change, unless it is an effect that is asked for again. */
function unsettlesAnswer({ attempt: { scene }, asked, answered, data }: Question): boolean {
  const isEffect = (variable: Variable) =>
    EFFECTS.some((unit) => isIn(unit, variable)) && !MEASURED.test(variable.meaning);
  return [...answered, asked.variable].some((x) => {
    const isAfresh = x === asked.variable && (isEffect(scene.variable(x)) || isSizing(scene));
    const source = !isAfresh && !isStated(data[x]) && derive(scene, data, x);
    return source && leavesOf(source).some(({ isRevised }) => isRevised);
  });
}

export function isDoubtful(question: Question, source: Source): boolean {
  const isChanged = altersThing(question) || unsettlesAnswer(question);
  return isMixed(question) || isChanged || ignoresCondition(question, source);
}
