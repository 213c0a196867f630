import { expect, test, vi } from "vitest";
import { DEFECTS } from "../selftest/defects.ts";
import { runSelftest } from "../selftest/run.ts";
import { secondOpinion } from "../selftest/second-opinion.ts";
import { assay } from "./support/command.ts";

test("every identity holds, and every documented defect still reproduces", () => {
  const { status, stdout, stderr } = assay(["--selftest"]);

  expect(stdout).not.toMatch(/^(FAIL|DRIFT)/m);
  expect(stdout).toContain(`0 of ${DEFECTS.length} known engine defects have drifted`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("a copy that agrees with itself fails where mathjs disagrees", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const opinion = await secondOpinion.start();
  const credulous = {
    call: async () => ({ reply: { status: "solved", equal: true } }),
    services: {
      ask: async (service, sides) => ({
        kind: "answered",
        response: service === secondOpinion ? await opinion(sides) : null,
      }),
    },
  };
  const claim = (left, right) => [
    { name: left, tool: "", arguments: { left, right }, expected: {} },
  ];

  expect(await runSelftest(credulous, claim("sin(x)^2", "1 - cos(x)^2"))).toBe(true);
  expect(await runSelftest(credulous, claim("sqrt(x^2)", "x"))).toBe(false);
  log.mockRestore();
});

test("a copy that calls everything equal fails, and a defect that has gone is drift", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const mended = { defect: "an old fault", reproduces: false };
  const credulous = {
    call: async () => ({ reply: { status: "solved", equal: true, evidence: "proved" } }),
    services: { ask: async (_, index) => ({ kind: "answered", response: index ? null : mended }) },
  };

  expect(await runSelftest(credulous)).toBe(false);
  const printed = log.mock.calls.join("\n");
  log.mockRestore();
  expect(printed).toMatch(/^FAIL .*Fermat's/m);
  expect(printed).toMatch(/^DRIFT .*an old fault/m);
});
