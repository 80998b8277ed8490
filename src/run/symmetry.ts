// Sorts the solutions into classes under rotation and reflection, by Burnside's lemma. From n = 2
// no reflection leaves a solution unchanged: a queen and her image would attack each other, unless
// all queens stood on the axis. So only the turns need a search.

import { localThreads } from "#platform";
import type { Puzzle } from "../board/puzzle.ts";
import { planTurns } from "../methods/turns.ts";
import { localExecutor } from "./local-executor.ts";
import type { SymmetryClasses, SymmetryOptions } from "./options.ts";
import { run } from "./runner.ts";
import { untilDone } from "./store.ts";
import { subjectOf } from "./subject.ts";

export async function runSymmetry(
  puzzle: Puzzle,
  options: SymmetryOptions,
): Promise<SymmetryClasses> {
  // The count comes first, since it checks the checkpoint and the queue. Its autosave outlives it.
  return untilDone(options, async (keeping) => {
    const total = await run(puzzle, keeping);
    return classesOf(total, puzzle.n < 4 ? undefined : await searchTurns(puzzle, options));
  });
}

function classesOf(
  total: bigint,
  turns: Awaited<ReturnType<typeof searchTurns>> | undefined,
): SymmetryClasses {
  // The boards of 0 and 1 have one solution, which everything leaves unchanged; 2 and 3 have none.
  const { halfTurn, quarterTurn } = turns ?? { halfTurn: total, quarterTurn: total };
  const fixedByAll = turns ? 0n : total;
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

async function searchTurns(
  puzzle: Puzzle,
  { threads, signal }: SymmetryOptions,
): Promise<{ halfTurn: bigint; quarterTurn: bigint }> {
  const { cost, jobs } = planTurns(puzzle.n);
  const subject = subjectOf(puzzle, "split");
  const found = { halfTurn: 0n, quarterTurn: 0n };
  const execute = await localExecutor(subject, cost, localThreads(threads));
  await execute({
    task: "turns",
    subject,
    jobs,
    signal,
    record(_, { halfTurn, quarterTurn }) {
      found.halfTurn += BigInt(halfTurn);
      found.quarterTurn += BigInt(quarterTurn);
    },
  });
  return found;
}
