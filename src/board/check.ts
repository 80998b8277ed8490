// Checks a file of solutions: each is right, none is repeated and, if asked, none is missing.

import { InvalidInputError } from "../errors.ts";
import { type FullBoard, fullBoard, MAX_BOARD_SIZE, type Solution } from "./board.ts";
import { type Fault, type FaultFinder, faultFinder } from "./faults.ts";
import { parseSolutions } from "./formats/parse-solutions.ts";
import { type Square, squareName } from "./square.ts";

export type { Fault } from "./faults.ts";

const MAX_LISTED = 100;
const MAX_FAULTS = 20;

export interface CheckOptions {
  /** By default, the empty board of the first entry's size. */
  readonly board?: FullBoard;
  /** Lists a board's solutions lazily. With it, the file must hold them all. */
  readonly every?: (board: FullBoard) => Iterable<Solution>;
}

export interface FaultyBoard {
  /** Its place among the file's boards, and its first line, both from 1. */
  readonly position: number;
  readonly line: number;
  /** The first 20. */
  readonly faults: readonly Fault[];
  readonly hasMoreFaults: boolean;
}

export interface Missing {
  /** The first 100. The search stops there, so their number is unknown if there are more. */
  readonly solutions: readonly Solution[];
  readonly hasMore: boolean;
}

export interface CheckReport {
  readonly passed: boolean;
  /** How many boards were read, and how many of them have a fault. */
  readonly boards: number;
  readonly faultyBoards: number;
  /** The first 100. */
  readonly faulty: readonly FaultyBoard[];
  /** Present if completeness was checked. */
  readonly missing?: Missing;
}

type Place = Pick<FaultyBoard, "position" | "line">;

/** Throws `InvalidInputError` if the text is empty or cannot be read. */
export function checkSolutions(text: string, options: CheckOptions = {}): CheckReport {
  let { board } = options;
  let faultsOf: FaultFinder | undefined;
  const seen = new Map<string, Place>();
  const faulty: FaultyBoard[] = [];
  let boards = 0;
  let faultyBoards = 0;
  for (const { size, queens, line } of parseSolutions(text, { size: board?.size })) {
    board ??= fullBoard(size);
    faultsOf ??= faultFinder(board, MAX_FAULTS + 1);
    const place = { position: ++boards, line };
    const key = keyOf(size, queens);
    const earlier = seen.get(key);
    if (!earlier) seen.set(key, place);
    const faults = earlier ? [repeatOf(earlier)] : [];
    // Once the list is full, it only matters whether a board has a fault.
    const isListed = faulty.length < MAX_LISTED;
    for (const fault of faultsOf(size, queens)) {
      if (faults.push(fault) > (isListed ? MAX_FAULTS : 0)) break;
    }
    if (faults.length === 0) continue;
    faultyBoards++;
    const hasMoreFaults = faults.length > MAX_FAULTS;
    if (isListed) faulty.push({ ...place, faults: faults.slice(0, MAX_FAULTS), hasMoreFaults });
  }
  const report = { passed: faultyBoards === 0, boards, faultyBoards, faulty };
  if (!options.every) return report;
  if (!board) {
    throw new InvalidInputError("the list is empty, so give the board that it should complete");
  }
  const missing = findMissing(options.every(board), seen);
  return { ...report, passed: report.passed && missing.solutions.length === 0, missing };
}

/** The same for the same queens in any order. */
function keyOf(size: number, queens: readonly Square[]): string {
  const squares = queens.map(([row, column]) => row * MAX_BOARD_SIZE + column);
  return `${size}:${squares.sort((a, b) => a - b).join()}`;
}

function repeatOf(earlier: Place): Fault {
  return { kind: "repeat", ...earlier, message: `it repeats ${describePlace(earlier)}` };
}

function squaresOf(solution: Solution): Square[] {
  return solution.map((column, row) => [row, column]);
}

function findMissing(every: Iterable<Solution>, seen: ReadonlyMap<string, Place>): Missing {
  const solutions: Solution[] = [];
  for (const solution of every) {
    if (seen.has(keyOf(solution.length, squaresOf(solution)))) continue;
    if (solutions.length === MAX_LISTED) return { solutions, hasMore: true };
    solutions.push([...solution]);
  }
  return { solutions, hasMore: false };
}

/** The report as lines for a person, the verdict last. */
export function describeReport(report: CheckReport): string[] {
  const { faulty, faultyBoards, missing } = report;
  const lines = faulty.flatMap((board) => {
    const messages = board.faults.map(({ message }) => message);
    if (board.hasMoreFaults) messages.push("it has more faults");
    return messages.map((message) => `${describePlace(board)}: ${message}`);
  });
  const unlisted = faultyBoards - faulty.length;
  if (unlisted > 0) lines.push(`and ${counted(unlisted, "more faulty board")}`);
  for (const solution of missing?.solutions ?? []) {
    // Names, unlike a column list, do not depend on how the file counts.
    const names = squaresOf(solution).map((square) => squareName(square, solution.length));
    lines.push(`missing: ${names.join(" ") || "the board with no squares"}`);
  }
  return [...lines, verdictOf(report)];
}

function verdictOf({ passed, boards, faultyBoards, missing }: CheckReport): string {
  const parts = [`${counted(boards, "board")} read`, `${faultyBoards || "none"} faulty`];
  if (missing) {
    const { length } = missing.solutions;
    const amount = length ? counted(length, "solution") : "none";
    parts.push(`${missing.hasMore ? "more than " : ""}${amount} missing`);
  }
  return `${passed ? "passed" : "failed"}: ${parts.join(", ")}`;
}

function describePlace({ position, line }: Place): string {
  return `board ${position} (line ${line})`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
