// Checks a list of solutions: each is right, none is repeated and, if asked, none is missing.

import { InvalidInputError } from "../errors.ts";
import { type FullBoard, fullBoard, MAX_GRID_SIZE, type Solution } from "./board.ts";
import { attackingPairs } from "./clashes.ts";
import {
  type Candidate,
  type Fault,
  type FaultFinder,
  faultFinder,
  type Place,
  queensOf,
  repeatOf,
} from "./faults.ts";

export type { Fault } from "./faults.ts";

export const MAX_LISTED = 100;
const MAX_FAULTS = 20;
const NO_COLUMN = String.fromCharCode(MAX_GRID_SIZE);

export interface Answer extends Candidate {
  /** The size that the file calls for here. Default: its own. */
  readonly expected?: number;
  /** It is no board, but the claim that there is no solution. */
  readonly isNone?: boolean;
  /** A program may print each solution in a second format too. */
  readonly mayRepeat?: boolean;
}

export interface Solutions {
  readonly format: string;
  readonly base?: 0 | 1;
  readonly candidates: Iterable<Answer>;
  /** How many lines were passed over. Known once the candidates are read. */
  unread(): number;
}

export interface Demands {
  /** By default, the empty board of the solutions' size. */
  readonly board?: FullBoard;
  /** The file must hold every solution. */
  readonly complete?: boolean;
  /** Lists a board's solutions lazily. It ends in "more" if it cannot list them all. */
  readonly every: (board: FullBoard) => Iterable<Solution | "more">;
}

export interface FaultyBoard extends Place {
  /** The first 20. */
  readonly faults: readonly Fault[];
  readonly hasMoreFaults: boolean;
  /** The pairs of its queens that share a line. Undefined if it is malformed. */
  readonly attackingPairs: number | undefined;
}

export interface Missing {
  /** The first 100, or one of a board too large to list. If the search stops early, there may be more. */
  readonly solutions: readonly Solution[];
  readonly hasMore: boolean;
}

export interface CheckReport {
  readonly passed: boolean;
  /** How many boards were read, and how many of them have a fault. */
  readonly boards: number;
  readonly faultyBoards: number;
  /** How they were read. `base` is the number of the first column, in a format that has numbers. */
  readonly size: number | undefined;
  readonly format: string;
  readonly base: 0 | 1 | undefined;
  readonly linesPassedOver: number;
  /** The first 100. */
  readonly faulty: readonly FaultyBoard[];
  /** Present if completeness was checked, or the file claims that there is no solution. */
  readonly missing?: Missing;
}

export function checkSolutions(solutions: Solutions, options: Demands): CheckReport {
  const { format, base, candidates } = solutions;
  const boardOf = (size: number): FullBoard => options.board ?? fullBoard(size);
  const finders = new Map<number, FaultFinder>();
  const sizesToComplete = new Set<number>();
  const seen = new Map<string, Place>();
  const faulty: FaultyBoard[] = [];
  let boards = 0;
  let faultyBoards = 0;
  for (const candidate of candidates) {
    const { line, flaw, expected, isNone, mayRepeat } = candidate;
    if (isNone && (options.board ?? expected) === undefined)
      throw new InvalidInputError(
        `line ${line}: no solution is claimed, so give the board or its size`,
      );
    const size = options.board?.size ?? expected ?? candidate.size;
    if (isNone || options.complete) sizesToComplete.add(size);
    const faultsOf = finders.get(size) ?? faultFinder(boardOf(size), MAX_FAULTS + 1);
    finders.set(size, faultsOf);
    const key = keyOf(candidate);
    const earlier = seen.get(key);
    if (isNone || (earlier && mayRepeat)) continue;
    const place = { position: ++boards, line };
    if (!earlier && !flaw) seen.set(key, place);
    const faults: Fault[] = flaw
      ? [{ kind: "malformed", message: flaw }]
      : earlier
        ? [repeatOf(earlier)]
        : [];
    // Once the list is full, it only matters whether a board has a fault.
    const isListed = faulty.length < MAX_LISTED;
    for (const fault of flaw ? [] : faultsOf(candidate)) {
      if (faults.push(fault) > (isListed ? MAX_FAULTS : 0)) break;
    }
    if (faults.length === 0) continue;
    faultyBoards++;
    if (!isListed) continue;
    faulty.push({
      ...place,
      faults: faults.slice(0, MAX_FAULTS),
      hasMoreFaults: faults.length > MAX_FAULTS,
      attackingPairs: flaw ? undefined : attackingPairs(queensOf(candidate), candidate.size),
    });
  }
  const reading = {
    size: finders.size === 1 ? [...finders.keys()][0] : undefined,
    format,
    base,
    linesPassedOver: solutions.unread(),
  };
  const report = { passed: faultyBoards === 0, boards, faultyBoards, ...reading, faulty };
  if (sizesToComplete.size === 0) return report;
  const missing = findMissing([...sizesToComplete].map(boardOf).map(options.every), seen);
  const isComplete = missing.solutions.length === 0 && !missing.hasMore;
  return { ...report, passed: report.passed && isComplete, missing };
}

/** The same for the same queens in any order. A solution's is short, and quick to make. */
function keyOf(candidate: Candidate): string {
  const { size, rows, columns } = candidate;
  const inOrder = rows ? new Array<number>(size).fill(-1) : columns;
  rows?.forEach((row, queen) => {
    (inOrder as number[])[row] = columns[queen];
  });
  if (columns.length === size && !inOrder.includes(-1)) return keyOfSolution(inOrder);
  const squares = queensOf(candidate).map(([row, column]) => row * size + column);
  return `${NO_COLUMN}${size}:${squares.sort((a, b) => a - b).join()}`;
}

function keyOfSolution(columns: Solution): string {
  return columns.length > MAX_GRID_SIZE ? columns.join() : String.fromCharCode(...columns);
}

function findMissing(
  lists: Iterable<Solution | "more">[],
  seen: ReadonlyMap<string, Place>,
): Missing {
  const solutions: Solution[] = [];
  for (const list of lists) {
    for (const solution of list) {
      if (solution !== "more" && seen.has(keyOfSolution(solution))) continue;
      if (solution === "more" || solutions.length === MAX_LISTED)
        return { solutions, hasMore: true };
      solutions.push([...solution]);
    }
  }
  return { solutions, hasMore: false };
}
