// The words of a story that carry no physics. Any other word must belong to a law that is used.
import type { Story, Word } from "../reading/story.ts";
import { GRAMMAR, vocabulary } from "../reading/words.ts";

const THINGS = vocabulary(
  `object body thing item particle sample system device machine unit piece lump block box crate ball
  stone rock brick book bag parcel package bullet arrow puck baseball football cricket tennis golf
  bowling marble coin apple car truck lorry van bus train tram bicycle bike motorcycle motorbike vehicle
  cart trolley wagon sled sledge boat ship aircraft airplane aeroplane jet drone person man woman child
  boy girl student runner sprinter cyclist athlete driver worker astronaut engineer skater dog horse
  cheetah bird he she his her someone engine motor appliance kettle heater lamp bulb toaster iron
  container vessel tank cylinder bottle flask balloon chamber room road track material substance metal
  component element setup experiment lab laboratory`,
);

const NEUTRAL = vocabulary(
  `how much many from into through over across during within was were did had move travel run drive
  carry hold contain occupy fill keep kept held put place sit act apply exert produce deliver provide
  supply require necessary needed experience feel possess generate cause operate measure rate made make
  undergo cover amount magnitude size single certain small large big tiny little constant steady steadily
  uniform uniformly straight simple ideal typical standard estimate express report roughly around
  resulting corresponding associated according law formula equation principle theorem relation si
  weighing weighs total purpose data instead same again next stand sealed closed rigid due inside`,
);

const COUNTING = vocabulary(
  "half third quarter pair couple dozen double triple fraction rest other second remainder",
);

export function isEveryday(stem: string): boolean {
  return GRAMMAR.has(stem) || NEUTRAL.has(stem) || THINGS.has(stem);
}

/** A noun that only names the thing that the story is about, as in "A 30 kg wombat runs". */
function isProtagonist(story: Story, { written, stem }: Word): boolean {
  const measure = String.raw`(?:[\d.e]+[- ]?\p{L}+ )?`;
  const next =
    "(?:of|with|is|has|that|which|moves|moving|travels|travell?ing|runs|running|weighs|weighing|flies|flying|draws|uses|accelerates|falls|covers)";
  const pattern = `(?:^|[.?] |of )(?:an?|my) ${measure}${written} ${next} `;
  return (
    /^\p{L}+$/u.test(written) && !COUNTING.has(stem) && new RegExp(pattern, "iu").test(story.text)
  );
}

/** The words that are not everyday ones, nor among those that are understood. */
export function strangeWords(
  story: Story,
  isUnderstood: (word: Word) => boolean,
  technical?: ReadonlySet<string>,
): string[] {
  const strange = story.words.filter((word) => !isEveryday(word.stem) && !isUnderstood(word));
  const isName = (word: Word) =>
    technical && !technical.has(word.stem) && isProtagonist(story, word);
  const names = new Set(strange.filter(isName).map((word) => word.stem));
  return [...new Set(strange.filter((word) => !names.has(word.stem)).map((word) => word.written))];
}
