// The one-token changes that can be made to the untrusted parts of an unminified bundle.

const UNTRUSTED = /^src\/(solvers|present|checking|tools)\//;

const SWAPS = new Map(
  [
    [" < ", " <= "],
    [" > ", " >= "],
    [" === ", " !== "],
    [" && ", " || "],
    [" + ", " - "],
    [" * ", " / "],
    ['"<"', '"<="'],
    ['">"', '">="'],
    ['"="', '"!="'],
    ['"real"', '"complex"'],
    ["true", "false"],
    [".every(", ".some("],
    ["add(", "sub("],
    ["mul(", "div("],
    ["and(", "or("],
    ["ZERO", "ONE"],
    ["left", "right"],
    ["0", "1"],
    ["0n", "1n"],
  ].flatMap(([one, other]) => [
    [one, other],
    [other, one],
  ]),
).set("!", "");

/** Other strings are matched only so that nothing inside them is. */
const TOKEN =
  /"(?:[^"\\]|\\.)*"|`[^`]*`| (?:[<>]=?|[=!]==|&&|\|\||[-+*/]) |\.(?:every|some)\(|!(?=[\w(])|(?<![\w.])\w+\(?/g;

export function sitesIn(bundle) {
  const sites = [];
  let [offset, file] = [0, ""];
  for (const line of bundle.split("\n")) {
    file = /^\/\/ (\S+\.\w+)$/.exec(line)?.[1] ?? file;
    const isCode = UNTRUSTED.test(file) && !/^\s*(\/[/*]|\*|import )/.test(line);
    for (const { 0: token, index } of isCode ? line.matchAll(TOKEN) : []) {
      const swapped = SWAPS.get(token);
      if (swapped !== undefined) sites.push({ at: offset + index, token, swapped, file, line });
    }
    offset += line.length + 1;
  }
  return sites;
}

export function mutated(bundle, { at, token, swapped }) {
  return bundle.slice(0, at) + swapped + bundle.slice(at + token.length);
}
