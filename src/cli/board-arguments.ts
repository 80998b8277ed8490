// Makes the board that a size and the board flags describe. The limits are the library's.

import { type Board, InvalidInputError, parseBoard } from "../index.ts";
import { parseNumber } from "./numbers.ts";

export interface BoardFlags {
  readonly board?: string;
  readonly diagonals?: string;
  /** Names of squares, separated by commas. */
  readonly queen?: string;
  readonly block?: string;
}

export function hasBoardFlags({ board, diagonals, queen, block }: BoardFlags): boolean {
  return (board ?? diagonals ?? queen ?? block) !== undefined;
}

/** A size alone stays as it was typed, for the library to take or refuse. */
export async function readBoard(
  size: string | undefined,
  flags: BoardFlags,
): Promise<number | Board> {
  if (size && /^[^-\d].*\.[a-z]+$/i.test(size)) {
    throw new InvalidInputError(
      `${JSON.stringify(size)} is not a board size; to read a file, put --board before it`,
    );
  }
  if (size !== undefined && !hasBoardFlags(flags)) return parseNumber(size) as number;
  const { queens = [], blocked = [], ...rest } = await baseBoard(size, flags);
  return {
    ...rest,
    queens: queens.concat(flags.queen?.split(",") ?? []),
    blocked: blocked.concat(flags.block?.split(",") ?? []),
  };
}

export function sizeOf(board: number | Board): number {
  return typeof board === "object" ? board.size : board;
}

async function baseBoard(
  size: string | undefined,
  { board, diagonals }: BoardFlags,
): Promise<Board> {
  if (board !== undefined) {
    const { parseFile } = await import("./input.ts");
    const options = { size: parseNumber(size), diagonals: parseNumber(diagonals) };
    return parseFile(board, (text) => parseBoard(text, options as object));
  }
  if (diagonals !== undefined)
    throw new InvalidInputError("--diagonals needs a file: give --board");
  if (size === undefined)
    throw new InvalidInputError("give a board size, or --board FILE; see nqueens --help");
  return { size: parseNumber(size) as number };
}
