// Independence is said in words or by a sign, and is read as the call `independent(X, Y)`.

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
