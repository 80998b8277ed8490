// What is left to decide on a board: the rows and columns without a queen, and the squares among
// them that are still open. The methods see only this, so two boards that leave the same share
// their checkpoints.

import { InvalidInputError } from "../errors.ts";
import { bansOf } from "./bans.ts";
import { type FullBoard, MAX_OPEN_ROWS } from "./board.ts";
import { clashesAmong, describeClash } from "./clashes.ts";
import { fallingOf, risingOf, type Square, squareName } from "./square.ts";

/** Stands for the column of a row that has no given queen. */
export const OPEN = -1;

export interface Puzzle {
  readonly n: number;
  /** For each row, the column of its given queen, or OPEN. */
  readonly given: readonly number[];
  /** The open rows, and as many open columns, in ascending order. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Bit j of item i says that the square in `rows[i]` and `columns[j]` is open. */
  readonly open: readonly bigint[];
  readonly isEmpty: boolean;
}

const emptyPuzzles: Puzzle[] = [];

/** For n up to MAX_OPEN_ROWS. Always the same object, so that what is cached for it is found. */
export function emptyPuzzle(n: number): Puzzle {
  if (!emptyPuzzles[n]) {
    const given = new Array<number>(n).fill(OPEN);
    const open = given.map(() => firstBits(n));
    emptyPuzzles[n] = { n, given, ...openLines(given), open, isEmpty: true };
  }
  return emptyPuzzles[n];
}

export function newPuzzle(given: readonly number[], open: readonly bigint[]): Puzzle {
  const n = given.length;
  const isEmpty = open.length === n && open.every((squares) => squares === firstBits(n));
  return isEmpty ? emptyPuzzle(n) : { n, given, ...openLines(given), open, isEmpty };
}

/** `notify` is told why, if the given queens alone rule out every solution. */
export function puzzleOf(board: FullBoard, notify?: (message: string) => void): Puzzle {
  const { size } = board;
  const queens = [
    ...new Map(board.queens.map((queen) => [queen[0] * size + queen[1], queen])).values(),
  ];
  const banOn = bansOf(board);
  const conflict = findConflict(queens, size, banOn);
  if (conflict) {
    notify?.(`no solution: ${conflict}`);
    return unsolvable(size);
  }
  if (size - queens.length > MAX_OPEN_ROWS) {
    throw new InvalidInputError(
      `a board may have up to ${MAX_OPEN_ROWS} rows without a given queen, and this one has ${size - queens.length}`,
    );
  }
  const given = new Array<number>(size).fill(OPEN);
  for (const [row, column] of queens) given[row] = column;
  const rising = new Set(queens.map(risingOf));
  const falling = new Set(queens.map((queen) => fallingOf(queen, size)));
  const isOpen = (square: Square): boolean =>
    !rising.has(risingOf(square)) && !falling.has(fallingOf(square, size)) && !banOn(square);
  const { rows, columns } = openLines(given);
  const openIn = (row: number): bigint => bitsWhere(columns, (column) => isOpen([row, column]));
  return newPuzzle(given, rows.map(openIn));
}

export function upsideDown({ given, open }: Puzzle): Puzzle {
  return newPuzzle(given.toReversed(), open.toReversed());
}

/** The puzzle with one more given queen, on one of its open squares. */
export function withQueen(puzzle: Puzzle, [row, column]: Square): Puzzle {
  const columns = puzzle.columns.filter((other) => other !== column);
  const stillOpen = (i: number): bigint => {
    const distance = Math.abs(puzzle.rows[i] - row);
    const wasOpen = openColumns(puzzle, i);
    return bitsWhere(
      columns,
      (other) => wasOpen.includes(other) && Math.abs(other - column) !== distance,
    );
  };
  const open = puzzle.rows.flatMap((other, i) => (other === row ? [] : [stillOpen(i)]));
  return newPuzzle(puzzle.given.with(row, column), open);
}

/** The columns of the open squares in `rows[i]`, in ascending order. */
export function openColumns({ open, columns }: Puzzle, i: number): number[] {
  return indicesOf(open[i]).map((j) => columns[j]);
}

/** The bits that are set, in ascending order. */
export function indicesOf(bits: bigint): number[] {
  const digits = bits.toString(2);
  const indices: number[] = [];
  for (let index = 0; index < digits.length; index++) {
    if (digits[digits.length - 1 - index] === "1") indices.push(index);
  }
  return indices;
}

export function firstBits(count: number): bigint {
  return (1n << BigInt(count)) - 1n;
}

/** Bit j is set if the test holds for `columns[j]`. */
function bitsWhere(columns: readonly number[], holds: (column: number) => boolean): bigint {
  return columns.reduce((bits, column, j) => (holds(column) ? bits | (1n << BigInt(j)) : bits), 0n);
}

function openLines(given: readonly number[]): Pick<Puzzle, "rows" | "columns"> {
  const taken = new Set(given);
  const lines = [...given.keys()];
  return {
    rows: lines.filter((row) => given[row] === OPEN),
    columns: lines.filter((column) => !taken.has(column)),
  };
}

function findConflict(
  queens: readonly Square[],
  size: number,
  banOn: ReturnType<typeof bansOf>,
): string | undefined {
  // Any more must share a row with one of these.
  const [clash] = clashesAmong(queens.slice(0, size + 1), size);
  if (clash) return `the queens on ${describeClash(clash, size)}`;
  const banned = queens.find(banOn);
  return banned && `the queen on ${squareName(banned, size)} stands on ${banOn(banned)}`;
}

/** One open row with no open square. The others need only be out of the way. */
function unsolvable(n: number): Puzzle {
  return newPuzzle(
    Array.from({ length: n }, (_, row) => (row === 0 ? OPEN : row)),
    [0n],
  );
}
