import {
  adviceOnLarge,
  type FullBoard,
  fullBoard,
  isEmptyBoard,
  MAX_BOARD_SIZE,
  MAX_GRID_SIZE,
  MAX_SAMPLED_ROWS,
} from "../board/board.ts";
import { type Puzzle, puzzleOf } from "../board/puzzle.ts";
import { checkKeys, checkObject, checkOneOf, checkWholeNumber, refuse } from "../checks.ts";
import { engineForParts } from "../engines/choice.ts";
import {
  METHOD_NAMES,
  METHODS,
  type MethodName,
  NUMBERED_ENGINES,
  SQUARE_ENGINES,
} from "../engines/index.ts";
import { MAX_SPLIT_N, MOST_CHUNKS } from "../engines/split/pieces/row-sets.ts";
import { InvalidInputError } from "../errors.ts";
import { isPartial, selectedChunks } from "../work/subject.ts";
import type { Chunks, Engine } from "../work/work.ts";
import type { ApproximateOptions, CountOptions, ManyOptions } from "./options.ts";

/** A call whose arguments are checked. */
export interface Request {
  readonly board: FullBoard;
  readonly puzzle: Puzzle;
  readonly chunks: Chunks;
  /** The one that the options fix: by name, or because the parts of a count must add up. */
  readonly engine: Engine | undefined;
  /** The teaching methods will not do. */
  readonly needsNumbering: boolean;
  readonly options: CountOptions;
}

/** The largest empty board that `count` accepts. */
export const MAX_N: number = MAX_SPLIT_N;

const MAX_THREADS = 1024;
/** With a queue, they are those of a whole cluster. */
const MAX_QUEUE_THREADS = 1_000_000;
const MAX_SECONDS = 2_000_000;

/** The options that can be checked alone. What depends on the board comes after. */
const CHECKS: Record<string, (value: unknown, name: string, options: CountOptions) => void> = {
  method: (value, name) => checkOneOf(name, value, METHOD_NAMES),
  threads: (value, name, { queue }) =>
    checkWholeNumber(name, value, 1, queue ? MAX_QUEUE_THREADS : MAX_THREADS),
  chunks: checkChunks,
  shard: checkShard,
  signal: (value, name) => isSignal(value) || refuse(name, "an AbortSignal", value),
  onProgress: checkFunction,
  onNotice: checkFunction,
  checkpoint: checkFileName,
  autosave: (value, name) => value instanceof Promise || checkBoolean(value, name),
  complete: checkBoolean,
  unique: checkBoolean,
  question: (value, name) => checkOneOf(name, value, ["count", "solve", "approximate"]),
  queue: checkQueue,
  seconds: checkSeconds,
  idleSeconds: checkSeconds,
  seed: (value, name) => checkWholeNumber(name, value, 0, Number.MAX_SAFE_INTEGER),
  pieces: (value, name) => checkWholeNumber(name, value, 0, Number.MAX_SAFE_INTEGER),
  against: checkFileName,
};

const EITHER_OR = [
  ["chunks", "shard"],
  ["pieces", "seconds"],
];

type Names = readonly (keyof CountOptions)[];
const COMMON_OPTIONS: Names = ["method", "threads", "signal", "onNotice"];
const ESTIMATE_OPTIONS: Names = [...COMMON_OPTIONS, "chunks", "shard"];
const SQUARES_OPTIONS: Names = [...COMMON_OPTIONS, "onProgress", "autosave"];
const ENGINE_OPTIONS = ["chunks", "shard", "checkpoint", "queue"] as const;
const COUNT_OPTIONS: Names = [...ESTIMATE_OPTIONS, "onProgress", "checkpoint", "autosave", "queue"];

export function checkCount(board: unknown, options: unknown): Request {
  return checkRequest(board, options, COUNT_OPTIONS, METHODS);
}

export function checkEstimate(board: unknown, options: unknown): Request {
  return checkRequest(board, options, ESTIMATE_OPTIONS, NUMBERED_ENGINES);
}

export function checkSquares(board: unknown, options: unknown): Request {
  const request = checkRequest(board, options, SQUARES_OPTIONS, SQUARE_ENGINES);
  checkWholeNumber("n for a table of squares", request.puzzle.n, 0, MAX_GRID_SIZE);
  return request;
}

export function checkApproximate(
  board: unknown,
  unchecked: unknown,
): { puzzle: Puzzle; options: ApproximateOptions } {
  checkOptions(unchecked, ["seconds", "seed", "threads", "signal", "onProgress", "onNotice"]);
  const options = unchecked as ApproximateOptions;
  return { puzzle: puzzleOf(fullBoard(board), options.onNotice, MAX_SAMPLED_ROWS), options };
}

export function checkSymmetry(board: unknown, options: unknown): Request {
  const request = checkCount(board, options);
  if (request.chunks) {
    throw new InvalidInputError("symmetry classes need a whole count, not chunks or a shard");
  }
  checkHasClasses(request.puzzle);
  return request;
}

export function checkHasClasses({ isEmpty }: Puzzle): void {
  if (isEmpty) return;
  throw new InvalidInputError(
    "symmetry classes need an empty board: a turn would move its queens and blocks",
  );
}

export function checkMany(boards: unknown, options: unknown): ManyOptions {
  const isList = typeof boards === "object" && boards !== null;
  if (!(isList && (Symbol.iterator in boards || Symbol.asyncIterator in boards)))
    refuse("boards", "an array or another iterable of boards", boards);
  const common = ["question", "threads", "signal", "autosave", "onNotice"];
  const { question = "count" } = (options ?? {}) as ManyOptions;
  checkOptions(options, question === "count" ? common : [...common, "seed", "seconds"]);
  return options as ManyOptions;
}

export function checkOptions(options: unknown, allowed: readonly string[]): void {
  checkKeys("options", "an option", options, allowed);
  for (const name of allowed)
    if (options[name] !== undefined) CHECKS[name]?.(options[name], name, options);
  for (const pair of EITHER_OR) {
    if (pair.every((name) => options[name] !== undefined))
      throw new InvalidInputError(`give either ${pair.join(" or ")}, not both`);
  }
}

function checkRequest(
  board: unknown,
  unchecked: unknown,
  allowed: Names,
  engines: Partial<Record<MethodName, Engine>>,
): Request {
  checkOptions(unchecked, allowed);
  const options = unchecked as CountOptions;
  const { method } = options;
  if (method) checkOneOf("method", method, Object.keys(engines));
  if (typeof board !== "object") checkEmptySize(board, method);
  const full = fullBoard(board);
  if (isEmptyBoard(full)) checkEmptySize(full.size, method);
  const puzzle = puzzleOf(full, options.onNotice);

  if (method === "split") checkWholeNumber("n for split", full.size, 0, MAX_N);
  const engineOption = ENGINE_OPTIONS.find((option) => options[option] !== undefined);
  if (method) {
    const { numbering }: Engine = METHODS[method];
    if (!puzzle.isEmpty && (!numbering || numbering.isForEmptyBoards))
      refuse("the method for a board that is not empty", "split or search", method);
    if (engineOption && !numbering) {
      const what = `the method for ${engineOption === "chunks" ? "" : "a "}${engineOption}`;
      refuse(what, "boxes, split or search", method);
    }
  }
  const fixed = method ?? (isPartial(options) ? engineForParts(puzzle) : undefined);
  const engine = fixed && engines[fixed];
  return {
    board: full,
    puzzle,
    engine,
    chunks: engine && selectedChunks(puzzle, engine, options),
    needsNumbering: engineOption !== undefined || engines !== METHODS,
    options: { ...options, autosave: options.autosave ?? options.queue !== undefined },
  };
}

function checkEmptySize(n: unknown, method: MethodName = "split"): void {
  const engine = METHODS[method];
  const isLarge = Number.isInteger(n) && Number(n) > MAX_N && Number(n) <= MAX_BOARD_SIZE;
  const [name, most] = "maxN" in engine ? [`n for ${method}`, engine.maxN] : ["n", MAX_N];
  checkWholeNumber(name, n, 0, most, isLarge ? adviceOnLarge(Number(n)) : "");
}

export function checkFiles(files: unknown): void {
  if (!Array.isArray(files) || files.length === 0)
    refuse("files", "an array of at least one file name", files);
  for (const file of files) checkFileName(file, "a checkpoint");
}

/** Only the type: the queue itself reads the address, and takes care not to repeat it. */
export function checkQueue(value: unknown): void {
  if (typeof value !== "string" || value === "") refuse("queue", "a Redis address", value);
}

export function checkFileName(value: unknown, name: string): void {
  if (typeof value !== "string" || value === "") refuse(name, "a file name", value);
}

function checkSeconds(value: unknown, name: string): void {
  const isAllowed = typeof value === "number" && value >= 0 && value <= MAX_SECONDS;
  if (!isAllowed) refuse(name, `a number from 0 to ${MAX_SECONDS}`, value);
}

function checkBoolean(value: unknown, name: string): void {
  if (typeof value !== "boolean") refuse(name, "true or false", value);
}

function checkFunction(value: unknown, name: string): void {
  if (typeof value !== "function") refuse(name, "a function", value);
}

function checkChunks(chunks: unknown): void {
  if (!Array.isArray(chunks) || chunks.length === 0) {
    refuse("chunks", "an array of at least one chunk index", chunks);
  }
}

function checkShard(shard: unknown): void {
  checkObject("shard", shard);
  checkWholeNumber("the number of shards", shard.of, 1, MOST_CHUNKS);
  checkWholeNumber("the shard index", shard.index, 1, shard.of);
}

// Not instanceof: a signal may come from another frame or realm.
function isSignal(value: unknown): boolean {
  return typeof (value as Partial<AbortSignal> | null)?.throwIfAborted === "function";
}
