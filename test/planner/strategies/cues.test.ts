// A slip in the cues would only make a phrase match nothing, so what they refer to is checked here.
import { expect, test } from "vitest";
import { SCENES } from "../../../src/planner/strategies/physical/scenes.ts";
import { CLASSES } from "../../../src/science/physics/laws/cues/index.ts";

const KINDS =
  `FIGURE STOP COMMA UNIT ADVERB PARTICIPLE WORLD PLANET MOON ALIEN HOME LOW SOLAR GAS LIQUID
  SOLID ISOTOPE DAY DATE YEAR GAUGE FREEZING BOILING GEO COP`.split(/\s+/);
const KEYWORDS =
  /^(laws|operation|lasting|apart|ignores|ideal|let|thing|event|first|then|later|last|with|says|cue|only|usual|needs|signed|size|assumes) /;

function slipsIn({ lines, variables, roles, happenings, rules }) {
  const symbols = variables.map(({ symbol }) => symbol);
  const names = roles.map(({ name }) => name);
  const text = lines.filter((line) => !/^(let|assumes) /.test(line)).join("\n");
  const all = (pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
  const keys = [
    ...all(/[{<](?!first>|the>|their>|told:|aided:|infinitive>|\d)(?:named:)?(\w+)/g).filter(
      (key) => key !== "unit",
    ),
    ...all(/^(\w+)(?:\?\??|:cue) /gm),
    ...roles.flatMap(({ attributes }) => attributes.map(({ variable }) => variable)),
    ...rules.flatMap(({ outputs }) => Object.keys(outputs)),
    ...happenings.flatMap(({ variables }) =>
      variables.filter((key) => ![...names, "the"].includes(key)),
    ),
  ];
  return [
    ...lines.filter((line) => line && !KEYWORDS.test(line) && !/^\w+(\?| has| is|:cue)/.test(line)),
    ...keys.filter((key) => !symbols.includes(key)),
    ...[...all(/\[(\w+)\]/g), ...all(/^(\w+) (?:has|is) /gm)].filter((one) => !names.includes(one)),
    ...all(/(?<!')\b([A-Z]{3,})\b/g).filter((one) => !(one in CLASSES) && !KINDS.includes(one)),
    ...variables
      .filter(({ unit, isAside }) => !unit && !isAside && !rules.some(({ call }) => call.operation))
      .map(({ symbol }) => symbol),
  ];
}

test("every line, class, variable and role in the cues stands for something", () => {
  const slips = SCENES.flatMap((scene) => slipsIn(scene).map((slip) => `${scene.title}: ${slip}`));
  expect(slips).toEqual([]);
});
