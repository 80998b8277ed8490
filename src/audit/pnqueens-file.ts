// The records of pnqueens: a CSV line `n,rowset_hex,weight,count` for each row set. Its row sets are
// the pieces of the split, but its counts have neither the weight w nor λ.

import { emptyPuzzle } from "../board/puzzle.ts";
import { EMPTY_CODE } from "../board/puzzle-code.ts";
import { linesOf, startOf, withFile } from "../checkpoint/read.ts";
import type { SavedCount } from "../checkpoint/saved-count.ts";
import { split } from "../engines/split/index.ts";
import { layoutOf } from "../engines/split/pieces/layout.ts";
import { orbitSize } from "../engines/split/pieces/symmetry.ts";
import { InvalidInputError } from "../errors.ts";
import { checkTotal, type TotalCheck } from "../published.ts";
import { onWorkers } from "../run/worker-pool.ts";
import { Ledger } from "../work/ledger.ts";
import type { Notify } from "../work/work.ts";

const COLUMNS = "n,rowset_hex,weight,count";
const HEADER = new RegExp(`^${COLUMNS}(,\\w+,\\w+)?$`, "im");
const LINE = /^(\d{1,2}),([\da-f]{1,8}),(\d{1,9}),(\d{1,19})(,\d+,\d+)?$/im;
const MOST_FAULTS_NAMED = 20;

export interface Records extends SavedCount {
  /** Wrong weights, and row sets with two counts. */
  readonly faults: readonly string[];
  readonly totalCheck: TotalCheck | undefined;
}

export async function isPnqueensFile(file: string): Promise<boolean> {
  const start = await startOf(file);
  if (start.includes("nqueens-checkpoint")) return false;
  return /\.csv$/i.test(file) || HEADER.test(start) || LINE.test(start);
}

/** As the file has it, so that a search finds its line. */
export function describeRowSet(rows: number): string {
  return `row set ${rows.toString(16).padStart(8, "0")}`;
}

/** Keeps 10 bytes for each row set, and nothing of the text. */
export async function readPnqueensFiles(
  files: readonly string[],
  notify: Notify,
  signal: AbortSignal | undefined,
): Promise<Records> {
  let saved: SavedCount | undefined;
  let [file, lineNumber, total, faultCount] = ["", 0, 0n, 0];
  let [linesRead, millions] = [0, 1];
  const faults: string[] = [];
  const place = (): string => `${file}, line ${lineNumber}`;
  function refuse(why: string): never {
    throw new InvalidInputError(`${place()}: ${why}`);
  }
  function fault(what: string): void {
    if (++faultCount <= MOST_FAULTS_NAMED) faults.push(`${place()}: ${what}`);
  }

  function countWith(n: number, rows: number): SavedCount {
    if (n < 1 || n > split.numbering.maxN)
      refuse(`n must be from 1 to ${split.numbering.maxN}, got ${n}`);
    saved ??= emptyCount(n);
    if (n !== saved.puzzle.n) refuse(`n is ${n}, but earlier lines have ${saved.puzzle.n}`);
    if (!saved.ledger.pieces.isPiece(rows))
      refuse(
        `${describeRowSet(rows)} cannot hold the even squares' queens for n = ${n}, or is not the smallest of its orbit`,
      );
    return saved;
  }

  function enter(
    { puzzle, ledger }: SavedCount,
    rows: number,
    weight: number,
    count: bigint,
  ): void {
    const orbit = orbitSize(layoutOf(puzzle), rows);
    if (weight !== orbit)
      fault(`${describeRowSet(rows)} has weight ${weight}, but an orbit of ${orbit}`);
    const earlier = ledger.sumOf(rows);
    if (earlier === undefined) {
      ledger.enter({ pieces: [rows], sums: [count], seconds: 0 }, place);
      total += BigInt(weight) * count;
    } else if (earlier !== count)
      fault(`${describeRowSet(rows)} has count ${count}, but ${earlier} in an earlier line`);
  }

  const leaveOut = (): void => notify(`${place()} is cut off and left out`);
  for (file of files) {
    lineNumber = 0;
    await withFile(file, async (handle) => {
      for await (const { texts, isCutOff } of linesOf(handle)) {
        signal?.throwIfAborted();
        for (const text of texts) {
          lineNumber++;
          if (++linesRead === 1e6 * millions) {
            notify(`read ${millions} million lines`);
            millions *= 2;
          }
          const [, n, hex, weight, count, more] = LINE.exec(text) ?? LINE.exec(tidied(text)) ?? [];
          if (n === undefined && (/^(#|,*$)/.test(tidied(text)) || HEADER.test(tidied(text))))
            continue;
          if ((isCutOff && !n) || (lineNumber === 1 && lacksStart(text, texts[1]))) {
            leaveOut();
            continue;
          }
          if (!n) refuse(`expected ${COLUMNS}, got ${JSON.stringify(text.slice(0, 60))}`);
          const rows = Number.parseInt(hex, 16);
          const ofLine = countWith(Number(n), rows);
          if (isCutOff && !more && (await lacksDigits(ofLine, rows, count, signal))) leaveOut();
          else enter(ofLine, rows, Number(weight), BigInt(count));
        }
      }
    });
  }
  if (!saved) throw new InvalidInputError(`no line of ${files.join(", ")} has a row set`);
  if (faultCount > faults.length) notify(`${faultCount} lines are wrong in all`);
  const isWhole = faultCount === 0 && saved.ledger.unfinished(undefined).length === 0;
  return {
    ...saved,
    faults,
    totalCheck: isWhole ? checkTotal(saved.puzzle.n, total, true) : undefined,
  };
}

function emptyCount(n: number): SavedCount {
  const puzzle = emptyPuzzle(n);
  const ledger = new Ledger(split.numbering.pieces(puzzle));
  return { subject: { n, board: EMPTY_CODE, method: "split" }, puzzle, engine: split, ledger };
}

/** Without what a spreadsheet or an editor adds. */
function tidied(line: string): string {
  return line
    .trim()
    .replaceAll('"', "")
    .split(/[,;\t]/)
    .map((field) => field.trim())
    .join();
}

/** A part cut out by bytes begins within a line, whose rest may look like a line of another n. */
function lacksStart(first: string, second = ""): boolean {
  const [own, next = own] = [first, second].map((line) => LINE.exec(line)?.[1]);
  return /^[\da-f,]+$/i.test(first) && (own === undefined || own !== next);
}

/** A count at the very end of a file may be whole or cut short, and only a recount tells which. */
async function lacksDigits(
  task: SavedCount,
  rows: number,
  digits: string,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  let whole = "";
  await onWorkers("recount", 1, {
    task,
    jobs: [{ pieces: [rows], cost: 0, isUnweighted: true }],
    signal,
    record(_, { sum }) {
      whole = `${sum}`;
    },
  });
  return whole !== digits && whole.startsWith(digits);
}
