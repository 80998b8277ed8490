// The words that every part shares. A task is cut into numbered pieces, each with a sum. What a
// piece is never changes, because saved work names it. Who counts it, and in which jobs, may.

import type { Puzzle } from "../board/puzzle.ts";

/** All pieces of one task. */
export interface Pieces {
  readonly chunkCount: number;
  /** For any whole number from 0. */
  isPiece(piece: number): boolean;
  chunkOf(piece: number): number;
  /** In ascending order. */
  piecesOf(chunk: number): readonly number[];
  hasPieces(chunk: number): boolean;
}

/** What the pieces of a puzzle are. A checkpoint names it as its `method`. */
export interface Numbering {
  readonly name: string;
  /** The largest board that it numbers. */
  readonly maxN: number;
  readonly isForEmptyBoards?: boolean;
  pieces(puzzle: Puzzle): Pieces;
  /** A piece's sum straight from its definition, by code that no engine shares. */
  recount?(puzzle: Puzzle, piece: number): Promise<bigint>;
}

/** Distinct chunk indices in ascending order, or undefined for all. */
export type Chunks = readonly number[] | undefined;

/** Pieces that one thread counts in one go. An engine may add what it has worked out about them. */
export interface Job {
  /** May be empty: a long stretch of nothing to count lets the event loop turn. */
  readonly pieces: readonly number[];
  /** In rough seconds on one core, like every cost. */
  readonly cost: number;
  /** For a recount: leave out the weights that the empty board's symmetry gives a piece. */
  readonly isUnweighted?: boolean;
}

/** May be told about what share of a job is done, as often as suits its engine. */
export type OnShare = (share: number) => void;

/** Works out the sums of pieces, by a plan of its own. */
export interface Engine {
  /** By which a worker thread finds it. */
  readonly name: string;
  /** Without one, its work cannot be saved or shared out. */
  readonly numbering?: Numbering;
  plan(puzzle: Puzzle, chunks?: Chunks): Plan;
  /** One sum for each piece. A job from a queue has only its pieces and its cost. */
  count(puzzle: Puzzle, job: Job, onShare?: OnShare): bigint[] | Promise<bigint[]>;
  /** For the audit, if the numbering's plain recount would take too long: one by the kernel. */
  recountIfLong?(puzzle: Puzzle, piece: number, onShare?: OnShare): Promise<Recount | undefined>;
  /** Only an engine with this has estimates. */
  sampler?(puzzle: Puzzle): Promise<Sampler>;
}

export interface Recount {
  readonly sum: bigint;
  /** docs/long-counts.md says what each proves. */
  readonly route: "plain" | "swapped" | "flipped" | "bound";
}

export interface SyncEngine extends Engine {
  count(puzzle: Puzzle, job: Job, onShare?: OnShare): bigint[];
}

export const USUAL_BYTES_PER_THREAD = 2 ** 28;
export const MOST_BYTES_PER_THREAD = 2 ** 30;

export interface Plan {
  readonly cost: number;
  /** A job may take seconds however little it costs, and so must stay off the calling thread. */
  readonly mayStall?: boolean;
  /** The share of a run's cost that must be done before its pace says anything, in its first minutes. */
  readonly atypicalShare?: number;
  /** The most that a thread takes, if that is more than `USUAL_BYTES_PER_THREAD`. */
  readonly bytesPerThread?: number;
  costOf(piece: number): number;
  schedule(options: ScheduleOptions): Schedule;
}

export interface ScheduleOptions {
  /** How many will share the jobs. */
  readonly threads: number;
  /** Pieces to leave out, because an earlier run counted them. */
  readonly isDone?: (piece: number) => boolean;
  /** Nothing is saved, so a job may give one piece the sums of several of its chunk. */
  readonly mayMerge?: boolean;
}

export interface Schedule {
  /** That of the jobs, or close to it. */
  readonly cost: number;
  /** Lazy, since n = 30 has 39 million pieces. Iterated once. */
  readonly jobs: Iterable<Job>;
}

export interface Sampler {
  /** Endless draws from the jobs for one thread, each as likely as its share of the cost. */
  randomJobs(chunks: Chunks): Iterable<Job>;
  /** The seconds that the whole job would take on this thread. It takes under a second or so. */
  timeJob(job: Job): number;
}

/** What is to be counted, by whom, and how. */
export interface Task<C extends Engine = Engine> {
  readonly puzzle: Puzzle;
  readonly chunks: Chunks;
  readonly engine: C;
  readonly plan: Plan;
}

export function planned<C extends Engine>(puzzle: Puzzle, engine: C, chunks?: Chunks): Task<C> {
  return { puzzle, chunks, engine, plan: engine.plan(puzzle, chunks) };
}

export interface Counted {
  /** One for each piece of the job. */
  readonly sums: readonly bigint[];
  readonly seconds: number;
  /** Who counted it, if that is known and was not this process. origin.ts has the form. */
  readonly origin?: string;
}

/** Some jobs of a task, and where their results go. */
export interface Assignment<Result = Counted> {
  readonly task: Omit<Task, "plan" | "chunks"> & Partial<Task>;
  readonly jobs: Iterable<Job>;
  readonly signal: AbortSignal | undefined;
  record(job: Job, result: Result): void;
  /** An executor may say how far a long job has come. */
  advance?(job: Job, share: number): void;
}

/** Resolves once it has recorded every job exactly once, or rejects. Leaves nothing running. */
export type Executor = (assignment: Assignment) => Promise<void>;

export type Notify = (message: string) => void;

export function addUp(sums: Iterable<bigint>): bigint {
  let total = 0n;
  for (const sum of sums) total += sum;
  return total;
}
