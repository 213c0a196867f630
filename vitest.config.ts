import { defineConfig } from "vitest/config";

/** These drive what `npm run build` makes; the rest run the source. */
const BUILT = ["test/{cli,guard,server}/**/*.test.ts", "test/**/*.built.test.ts"];

/** These replace a module. The others share theirs, as the calls to one worker do. */
const MOCKED = ["test/**/*.mocked.test.ts"];

const testTimeout = 60_000;

/** On a busy machine the clock may stop a method. That, and no other failure, is tried again. */
const retry = { count: 2, condition: /'timeout'|out-of-time/ };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "source",
          include: ["test/**/*.test.ts"],
          exclude: [...BUILT, ...MOCKED],
          isolate: false,
          retry,
          experimental: { fsModuleCache: true },
          testTimeout,
        },
      },
      { test: { name: "mocked", include: MOCKED, testTimeout } },
      {
        test: {
          name: "built",
          include: BUILT,
          globalSetup: "test/support/build.ts",
          testTimeout,
          hookTimeout: testTimeout,
        },
      },
    ],
  },
});
