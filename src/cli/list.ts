import { checkWholeNumber } from "../checks.ts";
import { checkFormatFits } from "../formats/write.ts";
import {
  type Board,
  MAX_GRID_SIZE,
  SOLUTION_FORMATS,
  type Solution,
  type SolutionFormat,
  solutions,
  writeSolutions,
} from "../index.ts";
import { readBoard } from "./board-arguments.ts";
import type { Flags } from "./flags.ts";
import { chosenFormat, print, printed, printNotice } from "./output.ts";

const BLOCK_LENGTH = 65_536;
/** The next solution may be long in coming, so none is held back unless they come this fast. */
const BUFFERED_PER_MILLISECOND = 20;
const FIRST_UNBUFFERED = 100;

export async function listCommand(size: string | undefined, flags: Flags): Promise<void> {
  const { limit = Number.MAX_SAFE_INTEGER } = flags;
  checkWholeNumber("--limit", limit, 0, Number.MAX_SAFE_INTEGER);
  const board = await readBoard(size, flags);
  const format = solutionFormat(flags, board, MAX_GRID_SIZE);
  const found = solutions(board, { unique: flags.unique, onNotice: printNotice });

  let hasAny = false;
  // Iterator.prototype.take needs Node 22.
  function* wanted(): Generator<Solution> {
    let left = limit;
    for (const solution of left > 0 ? found : []) {
      hasAny = true;
      yield solution;
      if (--left === 0) return;
    }
  }

  let block = "";
  let parts = 0;
  const startedAt = performance.now();
  for (const text of writeSolutions(wanted(), format)) {
    block += text;
    const isFast =
      ++parts > FIRST_UNBUFFERED + BUFFERED_PER_MILLISECOND * (performance.now() - startedAt);
    if (isFast && block.length < BLOCK_LENGTH) continue;
    await write(block);
    block = "";
  }
  await write(block);
  if (limit > 0 && !hasAny) printNotice("this board has no solution");
}

/** The default is a grid, and columns for a board too large for that. */
export function solutionFormat(
  flags: Flags,
  board: number | Board,
  largestGrid: number,
): SolutionFormat {
  const size = typeof board === "object" ? board.size : board;
  const isChosen = flags.json || flags.format !== undefined || !(size > largestGrid);
  const format = isChosen ? chosenFormat(flags, SOLUTION_FORMATS) : "columns";
  checkFormatFits(format, size);
  return format;
}

/** Waiting for each block keeps the memory constant, and lets a closed pipe end the command. */
function write(text: string): Promise<void> {
  print(text);
  return printed();
}
