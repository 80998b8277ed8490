import { statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { checkpointOf, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { COMMAND, nqueens, run } from "../support/process.ts";

const LIMIT = 2 ** 20;

/** Appends the output to a file that has room for so many more bytes. */
function withRoomFor(bytes, args) {
  const file = scratch("output.txt");
  writeFileSync(file, Buffer.alloc(LIMIT - bytes));
  const script = `ulimit -f ${LIMIT / 1024}; exec "$@" >> "$0"`;
  const { status, stderr } = run("bash", ["-c", script, file, process.execPath, COMMAND, ...args]);
  expect(statSync(file).size).toBe(LIMIT);
  return { status, stderr };
}

const CUT_SHORT = { status: 1, stderr: expect.stringMatching(/cannot write the result: EFBIG/) };

test.each([
  "8",
  "4..6",
  "8 --checkpoint FILE",
  "symmetry 6",
  "squares 5",
  "list 4",
  "solve 8 --json",
  "approx 8",
  "merge FILE",
  "merge FILE --export pieces",
  "status FILE",
  "audit FILE --pieces 1",
  "--help",
  "--version",
])("nqueens %s fails if a file lacks room for its last byte, and only then", async (line) => {
  const args = line.replace("FILE", await checkpointOf(8)).split(" ");
  const bytes = Buffer.byteLength(nqueens(...args).stdout);
  expect(withRoomFor(bytes - 1, args)).toEqual(CUT_SHORT);
  expect(withRoomFor(bytes, args).status).toBe(0);
});

test("a count whose result is cut short keeps its work", () => {
  const home = dirname(scratch());
  useDelays({ worthSaving: 0 });
  vi.stubEnv("XDG_STATE_HOME", home);
  expect(withRoomFor(4, ["16"])).toEqual(CUT_SHORT);
  expect(nqueens("merge", join(home, "nqueens/split-16-whole.ckpt")).stdout).toBe("14772512\n");
});
