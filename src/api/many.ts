// Answers a stream of boards in its order. Small ones go to a pool of threads, and each large one is
// answered like a single board when its turn comes.

import { localThreads, yieldToEventLoop } from "#platform";
import { fullBoard } from "../board/board.ts";
import { idOf, parseBoardLine } from "../board/board-line.ts";
import { InvalidInputError } from "../errors.ts";
import { BoardPool } from "../run/board-pool.ts";
import type { Answer, Question, Results } from "../run/small-boards.ts";
import { runApproximate } from "./approximate.ts";
import { runCount } from "./count.ts";
import type { BadBoard, Boards, ManyOptions } from "./options.ts";
import { runSolve } from "./solve.ts";
import { checkApproximate, checkCount } from "./validate.ts";

const READ_AHEAD_PER_THREAD = 1024;

/** A board that is read. Once it has either of these, its turn may come. */
interface Slot {
  answer?: Answer | BadBoard;
  answerAlone?: () => Promise<Answer | BadBoard>;
}

/** Yields all the answers that are ready at once. */
export async function* answersInGroups(
  boards: Boards,
  options: ManyOptions,
): AsyncGenerator<(Answer | BadBoard)[]> {
  const { question = "count", seed, seconds, signal } = options;
  const threads = localThreads(options.threads);
  const pool = new BoardPool(threads, question, seed, seconds);
  const slots: Slot[] = [];
  const changes = new Changes();
  let reading: "on" | "done" | { readonly failure: unknown } = "on";
  let failure: Error | undefined;

  function add(board: unknown, line: number): void {
    const slot: Slot = {};
    slots.push(slot);
    try {
      // As text, it is quick to send, and safe from a caller who changes it later.
      const text =
        typeof board === "string" ? board : JSON.stringify({ ...idOf(board), ...fullBoard(board) });
      const settle = (answer?: Answer): void => {
        if (answer) slot.answer = answer;
        else slot.answerAlone = () => answerAlone(text, line, options);
      };
      pool.waiting.push({ text, settle });
    } catch (error) {
      slot.answer = badBoard(board, line, error);
    }
  }

  async function read(): Promise<void> {
    let line = 0;
    for await (const board of boards) {
      line++;
      if (typeof board !== "string" || board.trim()) add(board, line);
      changes.tell();
      while (reading === "on" && slots.length >= READ_AHEAD_PER_THREAD * threads)
        await changes.next();
      if (reading !== "on") return;
    }
  }

  function endReading(how: typeof reading): void {
    reading = how;
    changes.tell();
  }

  signal?.throwIfAborted();
  signal?.addEventListener("abort", changes.tell);
  read().then(
    () => endReading("done"),
    (failure) => endReading({ failure }),
  );
  try {
    for (;;) {
      await yieldToEventLoop();
      signal?.throwIfAborted();
      if (failure) throw failure;
      pool.advance((error) => {
        failure ??= error;
        changes.tell();
      });
      const unanswered = slots.findIndex(({ answer }) => !answer);
      const ready = slots.splice(0, unanswered < 0 ? slots.length : unanswered);
      if (ready.length > 0) {
        changes.tell();
        yield ready.flatMap(({ answer }) => answer ?? []);
      } else if (slots[0]?.answerAlone) slots[0].answer = await slots[0].answerAlone();
      else if (slots.length === 0 && reading !== "on") break;
      else if (pool.waiting.length === 0 || pool.isBusy) await changes.next();
    }
    // The boards before a failure to read have had their answers.
    if (reading !== "done") throw (reading as { failure: unknown }).failure;
  } finally {
    signal?.removeEventListener("abort", changes.tell);
    endReading("done");
    pool.end();
  }
}

async function answerAlone(
  text: string,
  line: number,
  { question = "count", threads, signal, seed, seconds, autosave, onNotice }: ManyOptions,
): Promise<Answer | BadBoard> {
  let given: unknown;
  try {
    given = parseBoardLine(text);
    const board = fullBoard(given);
    const sampling = { threads, signal, seed, seconds };
    const ask: { [Q in Question]: () => Promise<Results[Q]> } = {
      count: async () => ({
        count: await runCount(checkCount(board, { threads, signal, autosave, onNotice })),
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
