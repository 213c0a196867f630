import { expect, test } from "vitest";

test("the package exports createAssay alone, and it answers until it is closed", async () => {
  const exported = await import("../dist/index.js");
  expect(Object.keys(exported)).toEqual(["createAssay"]);
  expect(() => exported.createAssay({ timeoutSeconds: 0 })).toThrow(/above 0/);

  const assay = exported.createAssay();
  expect(await assay.call("am_parse", { expression: "2x" })).toMatchObject({ result: "2*x" });
  expect((await assay.call("am_prase", {})).error).toMatch(/the nearest is am_parse/);

  await assay.close();
  expect((await assay.call("am_parse", { expression: "x" })).status).toBe("failed");
});
