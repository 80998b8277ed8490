import { expect, onTestFinished, test, vi } from "vitest";
import { printLine } from "../../src/cli/output.ts";
import { selftestCommand } from "../../src/cli/selftest.ts";
import { METHODS } from "../../src/engines/index.ts";

vi.mock("../../src/cli/output.ts");

function breakAt(method, size, fault) {
  const { count } = METHODS[method];
  vi.spyOn(METHODS[method], "count").mockImplementation((puzzle, job) =>
    puzzle.n === size ? job.pieces.map(fault) : count(puzzle, job),
  );
}

test("the self-test names each method that fails and its size, and goes on with the others", async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  breakAt("backtrack", 5, () => 12n);
  breakAt("search", 6, () => {
    throw new Error("the kernel stopped");
  });
  breakAt("split", 7, () => 0n);

  await expect(selftestCommand()).rejects.toThrow("self-test failed");
  expect(vi.mocked(printLine).mock.calls.flat()).toEqual(
    [
      /^ok +brute-force/,
      /^FAIL +backtrack +n = 5: the total 12 .* published value, 10/,
      /^ok +bitmask/,
      /^ok +mirror/,
      /^FAIL +search +n = 6: the kernel stopped/,
      /^FAIL +split +n = 7: the total 0 .* published value, 40/,
      /^ok +boxes/,
      /^FAIL +3 shards +n = 7: the total 0 .* published value, 40/,
    ].map((line) => expect.stringMatching(line)),
  );
});
