// Cuts a search into jobs: runs of neighboring pieces, all taken to cost the same.

import type { Puzzle } from "../../board/puzzle.ts";
import type { Chunks, Job, PieceSpace, Plan, PlanOptions } from "../method.ts";
import { searchCost } from "./cost.ts";
import { type Cut, cutOf, WHOLE } from "./cut.ts";

/** Each row that a job fixes costs some of the search's freedom, so jobs are not cut finer than needed. */
const LONGEST_JOB_SECONDS = 1;
const SHORTEST_JOB_SECONDS = 0.02;
/** Pieces differ in cost, so each thread gets many jobs. */
const JOBS_PER_THREAD = 12;

export function searchPieces(puzzle: Puzzle): PieceSpace {
  const { pieces, piecesPerChunk } = cutOf(puzzle);
  return {
    chunkCount: pieces / piecesPerChunk,
    isPiece: (piece) => piece < pieces,
    chunkOf: (piece) => Math.floor(piece / piecesPerChunk),
    piecesOf: (chunk) => range(chunk * piecesPerChunk, piecesPerChunk),
    hasPieces: () => true,
    costOf: () => searchCost(puzzle) / pieces,
  };
}

export function planSearch(puzzle: Puzzle, options: PlanOptions): Plan {
  const { chunks, threads, isDone, mayMerge } = options;
  // Listing the pieces takes 10 ms, which is longer than many a search.
  if (mayMerge && !chunks && searchCost(puzzle) < SHORTEST_JOB_SECONDS) {
    return { cost: searchCost(puzzle), jobs: [{ pieces: [WHOLE], cost: searchCost(puzzle) }] };
  }
  const cut = cutOf(puzzle);
  const selected = selectedPieces(puzzle, chunks);
  const left = isDone ? selected.filter((piece) => !isDone(piece)) : selected;
  const costPerPiece = searchCost(puzzle) / cut.pieces;
  const cost = costPerPiece * left.length;
  const share = threads > 1 ? cost / threads / JOBS_PER_THREAD : Infinity;
  const jobSeconds = Math.min(LONGEST_JOB_SECONDS, Math.max(SHORTEST_JOB_SECONDS, share));
  const length = jobLength(cut, jobSeconds / costPerPiece);
  const jobs = range(0, Math.ceil(left.length / length)).map((index): Job => {
    const pieces = left.slice(index * length, (index + 1) * length);
    return { pieces, cost: costPerPiece * pieces.length };
  });
  return { cost, jobs };
}

function selectedPieces(puzzle: Puzzle, chunks: Chunks): number[] {
  return chunks?.flatMap(searchPieces(puzzle).piecesOf) ?? range(0, cutOf(puzzle).pieces);
}

/** Whole steps of one digit, so that a job is one or two searches. */
function jobLength({ digits, pieces }: Cut, mostPieces: number): number {
  if (mostPieces >= pieces) return pieces;
  const stride = digits.find((digit) => digit.stride <= mostPieces)?.stride ?? 1;
  return stride * Math.max(1, Math.floor(mostPieces / stride));
}

function range(first: number, length: number): number[] {
  const numbers = new Array<number>(length);
  for (let offset = 0; offset < length; offset++) numbers[offset] = first + offset;
  return numbers;
}
