// What is assumed of random variables in words or by a sign. Independence is read as the call
// `independent(X, Y)`, and a distribution as its mean and variance.

const NAME = String.raw`[A-Z](?:_\{?\w+\}?|\[\w+\])?`;
const IN_WORDS = new RegExp(
  String.raw`^(?:the )?(${NAME}(?:(?:,| and|, and) ?${NAME})*) (?:(?:are|is) )?(?:mutually )?independent(?: of (${NAME}))?\.?$`,
);
const BY_SIGN = new RegExp(String.raw`^(${NAME}) ?(?:[⊥⟂⫫]|\\perp(?:[\\! ]*\\perp)?) ?(${NAME})$`);
/** Only that they are independent is used. An instance gives all the members one distribution. */
const MEMBERS = /^(?:the )?([A-Z](?:_\{?[a-z]\}?|\[[a-z]\])) (?:are )?i\.?i\.?d\.?$/;

export function withIndependenceAsCall(text: string): string {
  if (text.length > 200) return text;
  const words = text
    .replace(/\\text\{([^{}]*)\}/g, " $1 ")
    .replace(/[\s$]+/g, " ")
    .trim();
  const [, ...lists] = IN_WORDS.exec(words) ?? BY_SIGN.exec(words) ?? MEMBERS.exec(words) ?? [];
  const names = lists.join(" ").match(new RegExp(NAME, "g"));
  return names ? `independent(${names.join(", ").replace(/[{}]/g, "")})` : text;
}

const DISTRIBUTED =
  /^\s*(\\?\w+(?:_\{\w+\})?)\s*(?:[~∼]|\\sim)\s*(?:\\[a-z]+\{(\w+)\}|(\w+))\s*(?:\\left)?\(([^,]+?)(?:,([^,]+?))?(?:\\right)?\)\s*$/;

/** The mean and the variance, of the parameters #1 and #2. */
const MOMENTS: readonly (readonly [RegExp, string, string])[] = [
  [/^(?:N|Normal) 2$/, "#1", "#2"],
  [/^Bern(?:oulli)? 1$/, "#1", "#1*(1 - #1)"],
  [/^B(?:in|inom|inomial)? 2$/, "#1*#2", "#1*#2*(1 - #2)"],
  [/^Po(?:is|isson)? 1$/, "#1", "#1"],
  [/^U(?:nif|niform)? 2$/, "(#1 + #2)/2", "(#2 - #1)^2/12"],
];

/** Undefined unless the text gives a known distribution. */
export function asMoments(text: string): string | undefined {
  const [, name, upright, plain, ...given] = (text.length < 200 && DISTRIBUTED.exec(text)) || [];
  const parameters = given.filter((part) => part !== undefined);
  const family = `${upright ?? plain} ${parameters.length}`;
  const [, ...moments] = MOMENTS.find(([pattern]) => pattern.test(family)) ?? [];
  // N(μ, σ) may give the standard deviation, and N(0, I) a matrix.
  const isUnclear =
    family.startsWith("N") && /^\s*\\?(?:sigma|σ|s|sd|std)(?:_\w+)?\s*$|[A-Z]/.test(`${given[1]}`);
  if (moments.length === 0 || isUnclear) return undefined;
  const [mean, variance] = moments.map((form) =>
    form.replace(/#(\d)/g, (_, place) => `(${parameters[place - 1]})`),
  );
  return `E[${name}] = ${mean} and Var(${name}) = ${variance}`;
}
