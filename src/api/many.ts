// Answers a stream of boards in its order. Small ones go to a pool of threads, and each large one is
// answered like a single board when its turn comes.

import { localThreads, yieldToEventLoop } from "#platform";
import { fullBoard } from "../board/board.ts";
import { boardOfLine, idOf, parseBoardLine } from "../board/board-line.ts";
import { SECONDS_TO_SOLVE } from "../engines/large/solve.ts";
import { InvalidInputError } from "../errors.ts";
import type { Progress } from "../reports/progress.ts";
import { BoardPool } from "../run/board-pool.ts";
import type { Answer, Question, Results } from "../run/small-boards.ts";
import { runApproximate } from "./approximate.ts";
import { runCount } from "./count.ts";
import type { BadBoard, Boards, ManyOptions } from "./options.ts";
import { runSolve } from "./solve.ts";
import { checkApproximate, checkCount } from "./validate.ts";

/** In units of a short line. A long one counts as more, but each thread may have two. */
const READ_AHEAD_PER_THREAD = 1024;
const SHORT_LINE = 1024;
/** While the solutions that wait for their turn have more queens, no later board is begun. */
const MOST_QUEENS_HELD = 1_000_000;
const MILLISECONDS_OF_READING = 20;

/** A board that is read. Once it has an answer, or a way to one, its turn may come. */
interface Slot {
  readonly line: number;
  readonly weight: number;
  answer?: Answer | BadBoard;
  answerAlone?: () => Promise<Answer | BadBoard>;
}

/** Yields all the answers that are ready at once. `onProgress` hears of each large board. */
export async function* answersInGroups(
  boards: Boards,
  options: ManyOptions,
  onProgress?: (progress: Progress, line: number) => void,
): AsyncGenerator<(Answer | BadBoard)[]> {
  const { question = "count", seed = 0, seconds = SECONDS_TO_SOLVE, signal } = options;
  const threads = localThreads(options.threads);
  const pool = new BoardPool(threads, { question, seed, seconds });
  const slots: Slot[] = [];
  const changes = new Changes();
  let [weightRead, queensHeld, isReading] = [0, 0, true];
  let failure: Error | undefined;

  function slotOf(board: unknown, line: number): Slot {
    try {
      // As text, it is quick to send, and safe from a caller who changes it later.
      const text =
        typeof board === "string" ? board : JSON.stringify({ ...idOf(board), ...fullBoard(board) });
      const weight = Math.min(Math.ceil(text.length / SHORT_LINE), READ_AHEAD_PER_THREAD / 2);
      const slot: Slot = { line, weight };
      const settle = (answer?: Answer): void => {
        slot.answer = answer;
        queensHeld += queensOf(slot);
        if (!answer) slot.answerAlone = () => answerAlone(text, line, options, onProgress);
      };
      pool.waiting.push({ line, text, settle });
      return slot;
    } catch (error) {
      return { line, weight: 1, answer: badBoard(board, line, error) };
    }
  }

  async function read(): Promise<void> {
    let [line, pausedAt] = [0, performance.now()];
    for await (const board of boards) {
      line++;
      if (typeof board !== "string" || board.trim()) {
        const slot = slotOf(board, line);
        slots.push(slot);
        weightRead += slot.weight;
        changes.tell();
      }
      // Boards that are slow to make would otherwise hold up the answers.
      if (performance.now() > pausedAt + MILLISECONDS_OF_READING) {
        await yieldToEventLoop();
        pausedAt = performance.now();
      }
      while (isReading && weightRead >= READ_AHEAD_PER_THREAD * threads) await changes.next();
      if (!isReading) return;
    }
  }

  function endReading(): void {
    isReading = false;
    changes.tell();
  }

  function end(): void {
    signal?.removeEventListener("abort", end);
    endReading();
    pool.end();
  }

  signal?.throwIfAborted();
  signal?.addEventListener("abort", end);
  const reading = read();
  reading.then(endReading, endReading);
  try {
    while (isReading || slots.length > 0) {
      await yieldToEventLoop();
      signal?.throwIfAborted();
      if (failure) throw failure;
      const changed = changes.next();
      if (queensHeld < MOST_QUEENS_HELD || pool.waiting[0]?.line === slots[0].line) {
        pool.advance((error) => {
          failure ??= error;
          changes.tell();
        });
      }
      const unanswered = slots.findIndex(({ answer }) => !answer);
      const ready = slots.splice(0, unanswered < 0 ? slots.length : unanswered);
      for (const slot of ready) {
        weightRead -= slot.weight;
        queensHeld -= queensOf(slot);
      }
      if (ready.length > 0) {
        changes.tell();
        yield ready.flatMap(({ answer }) => answer ?? []);
      } else if (slots[0]?.answerAlone) slots[0].answer = await slots[0].answerAlone();
      else if (isReading || slots.length > 0) await changed;
    }
    signal?.throwIfAborted();
    // The boards before a failure to read have had their answers.
    await reading;
  } finally {
    end();
  }
}

function queensOf({ answer }: Slot): number {
  return answer && "solution" in answer ? answer.n : 0;
}

async function answerAlone(
  text: string,
  line: number,
  { question = "count", threads, signal, seed, seconds, autosave, onNotice }: ManyOptions,
  report?: (progress: Progress, line: number) => void,
): Promise<Answer | BadBoard> {
  const onProgress = (progress: Progress): void => report?.(progress, line);
  let given: unknown;
  try {
    given = parseBoardLine(text);
    const board = boardOfLine(given, text);
    const sampling = { threads, signal, seed, seconds, onProgress };
    const ask: { [Q in Question]: () => Promise<Results[Q]> } = {
      count: async () => ({
        count: await runCount(
          checkCount(board, { threads, signal, autosave, onNotice, onProgress }),
        ),
      }),
      solve: () => runSolve(board, sampling),
      approximate: () => runApproximate(checkApproximate(board, sampling).puzzle, sampling),
    };
    return { ...idOf(given), n: board.size, ...(await ask[question]()) };
  } catch (error) {
    return badBoard(given, line, error);
  }
}

function badBoard(board: unknown, line: number, error: unknown): BadBoard {
  if (!(error instanceof InvalidInputError)) throw error;
  return { ...idOf(board), line, error: error.message };
}

/** Lets the reader and the answerer wait for each other. */
class Changes {
  readonly #waiting: (() => void)[] = [];

  readonly tell = (): void => {
    for (const wake of this.#waiting.splice(0)) wake();
  };

  next(): Promise<void> {
    return new Promise((wake) => this.#waiting.push(wake));
  }
}
