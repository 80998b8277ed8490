// Solutions come only one after another, so the list of the last board is kept where it stopped.

import { type Board, type Solution, solutions } from "nqueens";

/** This many take about 10 ms to list. Between one and two blocks are kept, for going back. */
const BLOCK = 5000;

interface Cursor {
  readonly key: string;
  readonly rest: Iterator<Solution, void>;
  /** The solutions just before `rest`, and how many came before those. */
  readonly recent: Solution[];
  dropped: number;
}

let cursor: Cursor | undefined;

/** `position` counts from 1. `onShare` hears how much of a long way has been gone. */
export async function solutionAt(
  board: Board,
  position: number,
  signal: AbortSignal,
  onShare: (share: number) => void,
): Promise<Solution | undefined> {
  const key = JSON.stringify(board);
  if (cursor?.key !== key || position <= cursor.dropped)
    cursor = { key, rest: solutions(board), recent: [], dropped: 0 };
  const own = cursor;
  while (own.dropped + own.recent.length < position) {
    const { done, value } = own.rest.next();
    if (done) return undefined;
    if (own.recent.push(value) < 2 * BLOCK) continue;
    own.dropped += own.recent.splice(0, BLOCK).length;
    onShare(own.dropped / position);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return own.recent[position - own.dropped - 1];
}
