// The result files of ColorSplit: a line `<chunk> <sum> <milliseconds> ok` for each chunk.

import { withFile } from "../checkpoint/read.ts";
import type { SavedCount } from "../checkpoint/saved-count.ts";
import { InvalidInputError } from "../errors.ts";
import type { Notify } from "../work/work.ts";

const RESULT = /^(\d+)\s+(\d+)\s+\d+(?:\.\d+)?\s+ok$/i;
/** What a kill leaves of a line. ColorSplit resumes on the next one. */
const TORN = /^\d+(\s+\d+(\s+\d+(\s+o)?)?)?$/i;
const MAX_BYTES = 16_000_000;

export interface ChunkResult {
  readonly line: number;
  readonly chunk: number;
  readonly sum: bigint;
}

export function checkIsColorSplit({ puzzle, subject }: SavedCount): void {
  if (subject.method === "boxes")
    throw new InvalidInputError(
      "this count is by boxes, whose chunks are not ColorSplit's: count with --method split to get those",
    );
  if (!puzzle.isEmpty || subject.method !== "split")
    throw new InvalidInputError(
      "ColorSplit's chunk sums are those of an empty board counted by split",
    );
}

export function resultLine(chunk: number, sum: bigint, seconds: number): string {
  return `${chunk} ${sum} ${Math.round(1000 * seconds)} ok\n`;
}

export async function readColorSplitFile(file: string, notify: Notify): Promise<ChunkResult[]> {
  const text = await withFile(file, async (handle) => {
    if ((await handle.stat()).size > MAX_BYTES) {
      throw new InvalidInputError(`${file} is over 16 MB, too large for a ColorSplit result file`);
    }
    return handle.readFile("utf8");
  });
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/#.*/, "").trim());
  // A file with no whole line is more likely a list of another kind.
  const hasResult = lines.some((line) => RESULT.test(line));
  return lines.flatMap((content, index) => {
    if (content === "") return [];
    const [, chunk, sum] = RESULT.exec(content) ?? [];
    if (
      chunk === undefined &&
      hasResult &&
      (TORN.test(content) || content.includes("\0") || index === lines.length - 1)
    ) {
      notify(`${file}: line ${index + 1} is torn and left out`);
      return [];
    }
    if (chunk === undefined) {
      const found = JSON.stringify(content.slice(0, 60));
      throw new InvalidInputError(
        `${file}, line ${index + 1}: expected "<chunk> <sum> <milliseconds> ok", got ${found}`,
      );
    }
    return [{ line: index + 1, chunk: Number(chunk), sum: BigInt(sum) }];
  });
}
