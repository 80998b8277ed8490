// Reads the result files of ColorSplit: a line `<chunk> <sum> <milliseconds> ok` for each chunk.

import { withFile } from "../checkpoint/read.ts";
import { InvalidInputError } from "../errors.ts";
import type { Notify } from "../work/work.ts";

const RESULT = /^(\d+)\s+(\d+)\s+\d+(?:\.\d+)?\s+ok$/i;
const MAX_BYTES = 16_000_000;

export interface ChunkResult {
  readonly line: number;
  readonly chunk: number;
  readonly sum: bigint;
}

export async function readColorSplitFile(file: string, notify: Notify): Promise<ChunkResult[]> {
  const text = await withFile(file, async (handle) => {
    if ((await handle.stat()).size > MAX_BYTES) {
      throw new InvalidInputError(`${file} is over 16 MB, too large for a ColorSplit result file`);
    }
    return handle.readFile("utf8");
  });
  return text.split(/\r\n?|\n/).flatMap((untrimmed, index, lines) => {
    const content = untrimmed.replace(/#.*/, "").trim();
    if (content === "") return [];
    const [, chunk, sum] = RESULT.exec(content) ?? [];
    if (chunk === undefined && index > 0 && index === lines.length - 1) {
      notify(`${file}: the last record, in line ${index + 1}, is torn and left out`);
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
