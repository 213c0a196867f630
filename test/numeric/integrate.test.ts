import { describe, expect, it } from "vitest";
import { integrate } from "../../src/numeric/ivp/integrate.ts";

const oscillator = (_t, [x, v], rates) => rates.set([v, -x]);
const sine = { rates: oscillator, from: 0, start: [0, 1] };

describe.each([false, true])("with stiff: %s", (stiff) => {
  it.each([20, -20])("follows a sine to %d, between the steps too", (to) => {
    let worst = 0;
    const onStep = (step) => {
      const t = 0.3 * step.from + 0.7 * step.to;
      worst = Math.max(worst, Math.abs(step.stateAt(t)[0] - Math.sin(t)));
    };
    const { state, ending } = integrate({ ...sine, to, stiff, onStep });
    expect(ending).toBe("end");
    expect(state[0]).toBeCloseTo(Math.sin(to), 8);
    expect(worst).toBeLessThan(1e-8);
  });

  it("finds an event, but not the one at the start", () => {
    const arrival = integrate({ ...sine, to: Infinity, stiff, event: (_t, [x]) => x });
    expect(arrival.ending).toBe("event");
    expect(arrival.t).toBeCloseTo(Math.PI, 8);
  });

  it("stalls where the solution blows up", () => {
    const rates = (_t, [y], out) => out.set([y * y]);
    const arrival = integrate({ rates, from: 0, to: 2, start: [1], stiff });
    expect(arrival.ending).toBe("stalled");
    expect(arrival.t).toBeCloseTo(1, 8);
  });
});

it("finds an event that is only just crossed", () => {
  const { t } = integrate({ ...sine, to: 10, event: (_t, [x]) => x - 0.99999 });
  expect(t).toBeCloseTo(Math.asin(0.99999), 6);
});

it("does not take a pole of the event for a crossing", () => {
  const { t } = integrate({ ...sine, to: 10, event: (time) => Math.tan(time) + 1 });
  expect(t).toBeCloseTo(0.75 * Math.PI, 10);
});

it("lands on every stop", () => {
  const reached = [];
  integrate({ ...sine, to: 3, stops: [0.1, 0.1, 2.5], onStep: ({ to }) => reached.push(to) });
  expect(reached).toEqual(expect.arrayContaining([0.1, 2.5, 3]));
});

it("detects stiffness in Robertson's kinetics, and none in an oscillator", () => {
  const rates = (_t, [a, b, c], out) =>
    out.set([-0.04 * a + 1e4 * b * c, 0.04 * a - 1e4 * b * c - 3e7 * b * b, 3e7 * b * b]);
  const arrival = integrate({ rates, from: 0, to: 4e5, start: [1, 0, 0] });
  expect(arrival.stiff).toBe(true);
  expect(arrival.steps).toBeLessThan(1000);
  expect(arrival.state[0]).toBeCloseTo(0.00493827452099, 11);
  expect(integrate({ ...sine, to: 1000 }).stiff).toBe(false);
});
