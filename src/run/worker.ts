// The program of a worker thread, in Node and in browsers alike. scripts/build.js makes it a string,
// so that no bundler has a file to find.

import { type Endpoint, expose } from "comlink";
import { MAX_SAMPLED_ROWS } from "../board/board.ts";
import type { Puzzle } from "../board/puzzle.ts";
import { decodePuzzle } from "../board/puzzle-code.ts";
import { engineNamed } from "../engines/index.ts";
import { type SampleJob, sample } from "../engines/large/approximation.ts";
import type { Job } from "../work/work.ts";
import { ACTIONS, type Action, type Order, type PuzzleCode } from "./actions.ts";
import { answerSome } from "./small-boards.ts";

/** The platform defines it ahead of this program. */
declare const port: Endpoint;

const SHARE_EVERY_MS = 500;

function perform(action: Action, order: Order, job: Job): Promise<unknown> {
  const engine = engineNamed(order.engine);
  if (!engine) throw new Error(`there is no engine ${order.engine}`);
  let toldAt = performance.now();
  return ACTIONS[action](puzzleOf(order), engine, job, (share) => {
    if (performance.now() < toldAt + SHARE_EVERY_MS) return;
    toldAt = performance.now();
    // comlink passes over a message that has no id.
    port.postMessage({ share });
  });
}

function puzzleOf({ n, board }: PuzzleCode): Puzzle {
  const puzzle = decodePuzzle(n, board, MAX_SAMPLED_ROWS);
  if (!puzzle) throw new Error(`there is no board ${board} of n = ${n}`);
  return puzzle;
}

const calls = {
  perform,
  answerSome,
  sample: (code: PuzzleCode, job: SampleJob) => sample(puzzleOf(code), job),
};
export type Calls = typeof calls;
expose(calls, port);
