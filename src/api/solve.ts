// Searches for one solution on the calling thread, and lets the event loop turn meanwhile.

import { yieldToEventLoop } from "#platform";
import type { FullBoard } from "../board/board.ts";
import { SECONDS_TO_SOLVE, type Solved, solvedWithin, solving } from "../engines/large/solve.ts";
import type { SolveOptions } from "./options.ts";

const SECONDS_BETWEEN_YIELDS = 0.01;

export async function runSolve(board: FullBoard, options: SolveOptions): Promise<Solved> {
  const { seed = 0, seconds = SECONDS_TO_SOLVE, signal, onNotice } = options;
  const end = performance.now() + 1000 * seconds;
  const turns = solving(board, seed, onNotice);
  for (;;) {
    signal?.throwIfAborted();
    const solved = solvedWithin(turns, SECONDS_BETWEEN_YIELDS);
    if (solved.kind !== "unknown" || performance.now() >= end) return solved;
    await yieldToEventLoop();
  }
}
