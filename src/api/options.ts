import type { Board } from "../board/board.ts";
import type { EngineForAnyBoard, EngineName, MethodName } from "../engines/index.ts";
import type { Progress } from "../reports/progress.ts";
import type { Question } from "../run/small-boards.ts";
import type { Selection } from "../work/subject.ts";
import type { Notify } from "../work/work.ts";

export interface CountOptions extends Selection {
  /** Default: the fastest for the board, of those that the other options allow. */
  readonly method?: MethodName;
  /** The most threads to count on. Default: as many as the cores and the memory allow. */
  readonly threads?: number;
  /** Node only. Saves progress to this file, and resumes from it. The file is kept. */
  readonly checkpoint?: string;
  /**
   * Without effect beside `checkpoint`. Saves progress: in Node to the user's state folder, after
   * ten seconds, and in a browser to IndexedDB. The same count resumes from there, and removes the file when done.
   * With a promise, the file stays until that is fulfilled: until you have stored the result.
   * Default: true with `queue`, else false.
   */
  readonly autosave?: boolean | Promise<unknown>;
  /** Node only. The address of a Redis, whose workers then do all the counting. */
  readonly queue?: string;
  /** Told of what a person would want to know: a clash, a damaged line, a wait, where progress is saved. If it throws, the count rejects. */
  readonly onNotice?: Notify;
  /** Stops the count, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called before the work, as it advances, and at the end. If it throws, the count rejects. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface EstimateOptions
  extends Pick<CountOptions, "threads" | "chunks" | "shard" | "signal" | "onNotice"> {
  readonly method?: EngineName;
}

export interface SquaresOptions
  extends Pick<CountOptions, "threads" | "signal" | "onProgress" | "onNotice" | "autosave"> {
  readonly method?: EngineForAnyBoard;
}

export interface Squares {
  /** All solutions. */
  readonly total: bigint;
  /** For each row from the top, and each column, the solutions with a queen there. */
  readonly counts: readonly (readonly bigint[])[];
}

export interface SolveOptions extends Pick<CountOptions, "signal" | "onNotice"> {
  /** The same seed gives the same solution. Default: 0. */
  readonly seed?: number;
  /** How long to search before giving up. Default: 60. */
  readonly seconds?: number;
}

export interface ApproximateOptions
  extends Pick<CountOptions, "threads" | "signal" | "onProgress" | "onNotice"> {
  /** Another seed gives an independent sample. Default: 0. */
  readonly seed?: number;
  /** About how long it takes. Default: 10. */
  readonly seconds?: number;
}

/** A string is a board in JSON, such as a line of a file. A blank one is passed over. */
export type Boards = Iterable<Board | number | string> | AsyncIterable<Board | number | string>;

export interface ManyOptions<Q extends Question = Question>
  extends Pick<CountOptions, "threads" | "signal" | "autosave" | "onNotice">,
    Pick<SolveOptions, "seed" | "seconds"> {
  /** Default: "count". */
  readonly question?: Q;
}

export interface BadBoard {
  readonly id?: string | number;
  /** Its place among the boards, from 1. */
  readonly line: number;
  readonly error: string;
  readonly count?: undefined;
  readonly kind?: undefined;
}

export interface ListOptions extends Pick<CountOptions, "onNotice"> {
  /** Of an empty board: only one solution of each class under rotation and reflection. */
  readonly unique?: boolean;
}

export interface CheckOptions {
  /** What the solutions must fit. Default: the empty board of their size. */
  readonly board?: number | Board;
  /** Also look for solutions that the text lacks. */
  readonly complete?: boolean;
  /** One of `INPUT_FORMATS`. Default: the one in which the text reads best. */
  readonly format?: string;
}

export type SymmetryOptions = Omit<CountOptions, "chunks" | "shard">;

export interface SymmetryClasses {
  /** All solutions: Q(n). */
  readonly total: bigint;
  /** The classes of solutions under rotation and reflection. */
  readonly unique: bigint;
  /** How many classes have each size. Only n = 0 and 1 have one of size 1. */
  readonly classes: Readonly<Record<1 | 2 | 4 | 8, bigint>>;
  /** The solutions that a half turn leaves unchanged, and those of them that a quarter turn does. */
  readonly halfTurn: bigint;
  readonly quarterTurn: bigint;
}
