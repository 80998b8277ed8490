// The program of a worker thread, in Node and in browsers alike. scripts/build.js makes it a string,
// so that no bundler has a file to find.

import { type Endpoint, expose } from "comlink";
import { MAX_SAMPLED_ROWS } from "../board/board.ts";
import { decodePuzzle } from "../board/puzzle-code.ts";
import { counterNamed } from "../engines/index.ts";
import type { Job } from "../work/work.ts";
import { ACTIONS, type Action, type Order } from "./actions.ts";
import { answerSome } from "./small-boards.ts";

/** The platform defines it ahead of this program. */
declare const port: Endpoint;

const SHARE_EVERY_MS = 500;

function perform(action: Action, order: Order, job: Job): Promise<unknown> {
  const [puzzle, counter] = [
    decodePuzzle(order.n, order.board, MAX_SAMPLED_ROWS),
    counterNamed(order.counter),
  ];
  if (!puzzle || !counter) throw new Error(`there is no task ${JSON.stringify(order)}`);
  let toldAt = performance.now();
  return ACTIONS[action](puzzle, counter, job, (share) => {
    if (performance.now() < toldAt + SHARE_EVERY_MS) return;
    toldAt = performance.now();
    // comlink passes over a message that has no id.
    port.postMessage({ share });
  });
}

const calls = { perform, answerSome };
export type Calls = typeof calls;
expose(calls, port);
