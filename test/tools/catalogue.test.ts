import { expect, test } from "vitest";
import { readToolWords } from "../../src/cli/arguments.ts";
import { exampleWords } from "../../src/cli/help.ts";
import { TOOLS } from "../../src/tools/catalogue.ts";
import { inputSchemaOf, schemaOf } from "../../src/tools/schema.ts";
import { validate } from "../../src/tools/validate.ts";
import { call } from "../support/call.ts";

const named = TOOLS.map((tool) => [tool.name, tool]);

test.each(named)("%s solves its own example", async (name, { example }) => {
  expect(await call(name, example)).toMatchObject({ status: "solved" });
});

test.each(named)("%s means the same by its example from a shell", (_name, tool) => {
  const fromShell = readToolWords(tool, exampleWords(tool));
  expect(validate(schemaOf(tool), fromShell)).toEqual(validate(schemaOf(tool), tool.example));
});

test.each(named)("%s is declared in a way that every client accepts", (_name, tool) => {
  const schema = inputSchemaOf(tool);
  expect(tool.description.length).toBeLessThanOrEqual(1024);
  expect(schema).not.toHaveProperty("anyOf");
  expect(JSON.stringify(schema)).not.toMatch(
    /"(\$schema|\$ref|propertyNames|prefixItems)"|"type":\[|"items":\{\}/,
  );
});
