// Sorts the solutions into classes under rotation and reflection, by Burnside's lemma. From n = 2
// no reflection leaves a solution unchanged: a queen and her image would attack each other, unless
// all queens stood on the axis. So only the turns need a search.

import { turns } from "../engines/turns.ts";
import type { Progress } from "../reports/progress.ts";
import { planned } from "../work/work.ts";
import { chooseTask } from "./choose.ts";
import { runTask } from "./count.ts";
import type { SymmetryClasses } from "./options.ts";
import { untilDone } from "./saved-run.ts";
import type { Request } from "./validate.ts";

export function runSymmetry(request: Request): Promise<SymmetryClasses> {
  const { puzzle, options } = request;
  return untilDone(options.autosave, async (autosave) => {
    const counting = await chooseTask(request);
    if (puzzle.n < 4) {
      // The boards of 0 and 1 have one solution, which everything leaves unchanged; 2 and 3 have none.
      const [total] = await runTask(counting, options);
      return classesOf(total, total, total, total);
    }
    const turning = planned(puzzle, turns);
    const shareOfCount = counting.plan.cost / (counting.plan.cost + turning.plan.cost);
    let secondsOfCount = 0;
    function ofCount({ done, secondsElapsed, secondsLeft }: Progress): void {
      secondsOfCount = secondsElapsed;
      options.onProgress?.({ done: done * shareOfCount, secondsElapsed, secondsLeft });
    }
    function ofTurns({ done, secondsElapsed, secondsLeft }: Progress): void {
      options.onProgress?.({
        done: Math.max(shareOfCount, 1 - (1 - done) * (1 - shareOfCount)),
        secondsElapsed: secondsOfCount + secondsElapsed,
        secondsLeft,
      });
    }
    // The count comes first, since it checks the checkpoint and the queue, which are for it alone.
    const [total] = await runTask(counting, { ...options, autosave, onProgress: ofCount });
    const { threads, signal, onNotice } = options;
    const [halfTurn, quarterTurn] = await runTask(
      turning,
      { threads, signal, onNotice, autosave, onProgress: ofTurns },
      true,
    );
    return classesOf(total, halfTurn, quarterTurn, 0n);
  });
}

function classesOf(
  total: bigint,
  halfTurn: bigint,
  quarterTurn: bigint,
  fixedByAll: bigint,
): SymmetryClasses {
  const classes = {
    1: fixedByAll,
    2: (quarterTurn - fixedByAll) / 2n,
    4: (halfTurn - quarterTurn) / 4n,
    8: (total - halfTurn) / 8n,
  };
  if (classes[1] + 2n * classes[2] + 4n * classes[4] + 8n * classes[8] !== total) {
    throw new Error(`${total} solutions do not fit ${halfTurn} with a half turn: one is wrong`);
  }
  const unique = classes[1] + classes[2] + classes[4] + classes[8];
  return { total, unique, classes, halfTurn, quarterTurn };
}
