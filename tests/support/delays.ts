import { onTestFinished, vi } from "vitest";

/** Shortens the delays of src/delays.ts for one test, here and in the processes that it starts. */
export function useDelays(delays) {
  vi.stubEnv("NQUEENS_TEST_DELAYS", JSON.stringify(delays));
  onTestFinished(() => void vi.unstubAllEnvs());
}
