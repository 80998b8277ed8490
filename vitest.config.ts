import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  resolve: {
    alias: {
      "#platform": resolve("src/run/platform-node.ts"),
      "#saving": resolve("src/api/saving-node.ts"),
    },
  },
  test: {
    // Many tests mostly wait, for a process or for Redis.
    maxWorkers: 3,
    globalSetup: "tests/support/state-folder.ts",
    projects: [
      {
        extends: true,
        test: {
          name: "everyday",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/slow/**"],
          testTimeout: 2 * MINUTE,
          hookTimeout: 4 * MINUTE,
        },
      },
      {
        extends: true,
        test: { name: "slow", include: ["tests/slow/**/*.test.ts"], testTimeout: 60 * MINUTE },
      },
    ],
  },
});
