import { expect, onTestFinished, test, vi } from "vitest";
import { selftestCommand } from "../../src/cli/selftest.ts";
import { PUBLISHED_COUNTS } from "../../src/published.ts";

test("the self-test fails on a mismatch, and names it", async () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());

  await expect(selftestCommand(PUBLISHED_COUNTS.with(5, 12n))).rejects.toThrow("self-test failed");
  expect(write.mock.calls.join("")).toMatch(/FAIL +split +n = 5 gave 10, expected 12/);
});
