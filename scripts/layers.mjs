// Checks that imports point down the layers, and that only trusted code can vouch for an answer.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** Folders of src/, from the top. Each imports only from its own row and those below. */
const LAYERS = [
  ["cli", "server"],
  ["planner", "search", "view"],
  ["model"],
  ["guard"],
  ["tools"],
  ["replies"],
  ["science", "plot"],
  ["checking"],
  ["solvers"],
  ["engines"],
  ["present"],
  ["procedures"],
  ["numeric"],
  ["kernel", "proposers"],
  ["syntax"],
  ["expr"],
  ["base"],
];

/** Who alone may import what. */
const RESTRICTED = [
  [/^@modelcontextprotocol\//, /^(server|view\/app)\//],
  [/^(@cortex-js\/|mathjs|nerdamer|algebrite)/, /^engines\//],
  [/^proposers\//, /^(proposers|procedures|kernel\/(factor|poly|roots))\//],
  [/^kernel\/trust\.ts/, /^procedures\//],
];

const FOR_THE_KERNEL = /^proposers\/(echelon|factoring|gcd|lifting|roots)\b/;

const MOST_KERNEL_LINES = 12_000;

const folderOf = (file) => file.split("/")[0];
/** The entry points, and what they share, stand outside the layers. */
const layerOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));
const procedureOf = (file) => /^procedures\/([^/]+)/.exec(file)?.[1];

function importsOf(file, source) {
  return [...source.matchAll(/(?:\bfrom |\bimport\()"([^"]+)"/g)].map(([, name]) =>
    name.startsWith(".") ? relative(".", join(dirname(file), name)).replaceAll("\\", "/") : name,
  );
}

function* importFaults(file, target) {
  const isOurs = target.endsWith(".ts");
  if (layerOf(target) >= 0 && layerOf(target) < layerOf(file)) yield "is above it";
  if (!isOurs && folderOf(file) === "kernel") yield "is a package";
  if (RESTRICTED.some(([what, who]) => what.test(target) && !who.test(file))) yield "is not for it";

  const entersKernel = folderOf(target) === "kernel" && folderOf(file) !== "kernel";
  // The proposers that the kernel calls see only its arithmetic.
  const door = FOR_THE_KERNEL.test(file)
    ? /^kernel\/(poly\/|roots\/gaussian)/
    : /^kernel\/(index|trust)\.ts$/;
  const isKernel = folderOf(file) === "kernel" || FOR_THE_KERNEL.test(file);
  if (isKernel && folderOf(target) === "proposers" && !FOR_THE_KERNEL.test(target))
    yield "is built on the kernel";
  if (entersKernel && !door.test(target)) yield "is a part of the kernel that it may not use";
  const entersProcedure = procedureOf(target) && procedureOf(target) !== procedureOf(file);
  if (entersProcedure && target !== `procedures/${procedureOf(target)}/index.ts`) {
    yield "is behind its procedure's index";
  }
}

function* faultsIn(file, source) {
  for (const target of importsOf(file, source)) {
    for (const fault of importFaults(file, target)) yield `imports ${target}, which ${fault}`;
  }
  for (const [, name] of source.matchAll(/\btrust\("(\w+)"\)/g)) {
    if (name !== procedureOf(file)) yield `signs its theorems as ${name}`;
  }
  if (/\bnew Stated\(/.test(source) && folderOf(file) !== "replies") yield "states a theorem";
  if (/^export let /m.test(source)) yield "exports a variable, whose changes no other chunk sees";
  if (/^( +)switch \([\w.]*\bkind\) \{\n(?:\1 .*\n|\n)*?\1 {2}default:/m.test(source)) {
    yield "has a default in a switch on a kind";
  }
}

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => [file.replaceAll("\\", "/"), readFileSync(join("src", file), "utf8")]);

const faults = sources.flatMap(([file, source]) =>
  [...faultsIn(file, source)].map((fault) => `src/${file} ${fault}`),
);
const kernelLines = sources
  .filter(([file]) => folderOf(file) === "kernel")
  .reduce((total, [, source]) => total + source.split("\n").length - 1, 0);
if (kernelLines > MOST_KERNEL_LINES) faults.push(`the kernel has grown to ${kernelLines} lines`);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
