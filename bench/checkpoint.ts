// Writes a complete checkpoint with made-up sums, and times the built command reading it.
// The jobs are those of the real plan, and every sum is as long as the mean one.

import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { emptyPuzzle } from "../src/board/puzzle.ts";
import { RecordFormat } from "../src/checkpoint/format.ts";
import { split } from "../src/engines/split/index.ts";
import { PUBLISHED_COUNTS } from "../src/published.ts";
import { localOrigin } from "../src/work/origin.ts";
import { runOursWith } from "./contestants.ts";
import { describeMachine } from "./machine.ts";

const N = 28;
const PIECES = 10_034_104n;
const MEAN_SUM = 250_000_000_000n;

function writeCheckpoint(file: string): void {
  const lines = new RecordFormat({ n: N, board: "empty", method: "split" });
  const origin = localOrigin();
  const descriptor = openSync(file, "w");
  writeSync(descriptor, lines.header());
  let count = 0;
  for (const { pieces, cost } of split.plan(emptyPuzzle(N)).schedule({ threads: 64 }).jobs) {
    const sums = pieces.map(() => MEAN_SUM);
    // The total must pass its check.
    if (count === 0 && pieces.length > 0) sums[0] = PUBLISHED_COUNTS[N] - (PIECES - 1n) * MEAN_SUM;
    writeSync(descriptor, lines.write({ pieces, sums, seconds: cost, origin }));
    count += pieces.length;
  }
  closeSync(descriptor);
  console.log(`n = ${N}: ${count} pieces in ${(statSync(file).size / 1e6).toFixed(0)} MB`);
}

console.log(describeMachine());
const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
try {
  const file = join(folder, "synthetic.ckpt");
  const total = PUBLISHED_COUNTS[N];
  writeCheckpoint(file);
  for (const args of ["merge", `${N} --checkpoint`]) {
    const { sum, seconds, peakBytes } = runOursWith(`${args} ${JSON.stringify(file)} --json`);
    if (sum !== total) throw new Error(`nqueens ${args} gave ${sum}, not ${total}`);
    console.log(`nqueens ${args}: ${seconds.toFixed(1)} s, ${(peakBytes / 1e6).toFixed(0)} MB`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
