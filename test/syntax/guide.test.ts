import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTogether } from "../../src/syntax/read.ts";
import { CALLABLES, FORMS } from "../../src/syntax/vocabulary.ts";

const guide = readFileSync(new URL("../../resources/syntax.md", import.meta.url), "utf8");

test("the guide names every function of the grammar", () => {
  const missing = [...CALLABLES.keys(), ...FORMS]
    .filter((name) => !name.includes("."))
    .filter((name) => !guide.includes(`\`${name}(`));
  expect(missing).toEqual([]);
});

test("every example in the guide can be read", () => {
  const examples = [...guide.matchAll(/`([^`]+)`/g)].flatMap(([, example]) =>
    example === "parsed.kinds" ? [] : example,
  );
  expect(examples.length).toBeGreaterThan(150);
  for (const example of examples) expect(() => readTogether([example]), example).not.toThrow();
});
