// Makes the board that a size and the board flags describe. The limits are the library's.

import type { Board } from "../board/board.ts";
import { InvalidInputError } from "../errors.ts";
import { counted } from "../reports/amounts.ts";
import type { Flags } from "./flags.ts";
import { parseNumber } from "./numbers.ts";
import { printNotice } from "./output.ts";

export function hasBoardFlags({ board, diagonals, inputFormat, queen, block }: Flags): boolean {
  return (board ?? diagonals ?? inputFormat ?? queen ?? block) !== undefined;
}

/** A size alone stays as it was typed, for the library to take or refuse. */
export async function readBoard(size: string | undefined, flags: Flags): Promise<number | Board> {
  if (size && /^[^-\d].*\.[a-z]+$/i.test(size)) {
    throw new InvalidInputError(
      `${JSON.stringify(size)} is not a board size; to read a file, put --board before it`,
    );
  }
  if (size !== undefined && !hasBoardFlags(flags)) return parseNumber(size) as number;
  const withFlags = ({ queens = [], blocked = [], ...rest }: Board): Board => ({
    ...rest,
    queens: queens.concat(flags.queen?.split(",") ?? []),
    blocked: blocked.concat(flags.block?.split(",") ?? []),
  });
  if (flags.board !== undefined) return withFlags(await readBoardFile(flags.board, size, flags));
  if ((flags.diagonals ?? flags.inputFormat) !== undefined) {
    throw new InvalidInputError(
      `${flags.diagonals === undefined ? "--input-format" : "--diagonals"} needs a file: give --board`,
    );
  }
  if (size === undefined)
    throw new InvalidInputError("give a board size, or --board FILE; see nqueens --help");
  return withFlags({ size: parseNumber(size) as number });
}

async function readBoardFile(file: string, size: string | undefined, flags: Flags): Promise<Board> {
  const [{ nameOf, parseFile }, formats] = await Promise.all([
    import("./input.ts"),
    import("../formats/read-board.ts"),
  ]);
  const options = {
    size: parseNumber(size) as number | undefined,
    diagonals: flags.diagonals,
    format: flags.inputFormat,
  };
  const { format, board } = await parseFile(file, (text) => formats.readBoard(text, options));
  const { size: n, queens, blocked, diagonals } = board;
  const parts = [
    `${n} x ${n}`,
    counted(queens.length, "given queen"),
    counted(blocked.length, "blocked square"),
  ];
  if (diagonals.length > 0) parts.push(counted(diagonals.length, "excluded diagonal"));
  printNotice(`read ${nameOf(file)} (${format}): ${parts.join(", ")}`);
  return board;
}
