// Times jobs for an estimate. A search that does not end soon is scaled up: its pace so far, times
// the nodes that random paths say it has.

import type { Puzzle } from "../../board/puzzle.ts";
import type { Job, Sampler } from "../../work/work.ts";
import { planSearch } from "./plan.ts";
import { runsOf, searchesFor } from "./runs.ts";
import { type KeptOff, sharedSearcher } from "./searcher.ts";

const MILLISECONDS_PER_JOB = 60;
const PATHS_PER_JOB = 40_000;

export function searchSampler(puzzle: Puzzle): Sampler {
  return {
    *randomJobs(chunks) {
      // The plan scatters its jobs, so they are a fair sample as they come.
      for (;;) yield* planSearch(puzzle, chunks).schedule({ threads: 1 }).jobs;
    },
    timeJob(job: Job) {
      const searches = [...searchesFor(puzzle, runsOf(job))];
      return searches.reduce(
        (sum, keptOff) => sum + timeSearch(puzzle, keptOff, 1 / searches.length),
        0,
      );
    },
  };
}

function timeSearch(puzzle: Puzzle, keptOff: KeptOff, shareOfJob: number): number {
  const searcher = sharedSearcher(puzzle);
  const startedAt = performance.now();
  const elapsed = (): number => performance.now() - startedAt;
  searcher.start(keptOff);
  while (searcher.advance(() => {})) {
    if (elapsed() < shareOfJob * MILLISECONDS_PER_JOB) continue;
    const secondsPerNode = elapsed() / 1000 / searcher.nodes;
    const paths = Math.ceil(shareOfJob * PATHS_PER_JOB);
    return secondsPerNode * searcher.estimateNodes(keptOff, paths, Math.random() * 2 ** 32);
  }
  return elapsed() / 1000;
}
