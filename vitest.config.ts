import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    // Counts start threads of their own, so test files take turns.
    maxWorkers: 1,
    globalSetup: "tests/support/state-folder.ts",
    projects: [
      {
        test: {
          name: "everyday",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/slow/**"],
          testTimeout: 2 * MINUTE,
          hookTimeout: 4 * MINUTE,
        },
      },
      { test: { name: "slow", include: ["tests/slow/**/*.test.ts"], testTimeout: 60 * MINUTE } },
    ],
  },
});
