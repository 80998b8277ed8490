import { afterEach, expect, test, vi } from "vitest";
import { show } from "../../src/cli/progress-display.ts";
import { describeProgress } from "../../src/reports/progress.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  [0, undefined, "0.0% done, time left not known yet"],
  [0.99999, 0.2, "99.9% done, about 1 s left"],
  [0.5, 600, "50.0% done, about 10 min left"],
  [0.25, 3 * 86_400, "25.0% done, about 3 days left"],
])("describes %d done with %o seconds left", (done, secondsLeft, text) => {
  expect(describeProgress({ done, secondsElapsed: 1, secondsLeft })).toBe(text);
});

async function stderrOfMinute(isTTY: boolean): Promise<string> {
  const write = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal("process", { ...process, env: {}, stderr: { isTTY, columns: 80, write } });
  const display = await show("n = 20", () => ({ done: 0.5, secondsElapsed: 9, secondsLeft: 9 }));
  vi.advanceTimersByTime(60_000);
  display.stop();
  expect(vi.getTimerCount()).toBe(0);
  return write.mock.calls.map(([text]) => text).join("");
}

test("a terminal gets a bar", async () => {
  expect(await stderrOfMinute(true)).toMatch(/n = 20 \[=+-+\] 50.0% done, about 9 s left/);
});

test("a log gets a few plain lines", async () => {
  expect(await stderrOfMinute(false)).toBe("n = 20: 50.0% done, about 9 s left\n".repeat(4));
});
