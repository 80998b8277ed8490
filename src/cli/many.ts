// --boards: JSON Lines in, and JSON Lines out.

import { answersInGroups } from "../api/many.ts";
import { untilDone } from "../api/saved-run.ts";
import { checkMany } from "../api/validate.ts";
import { InvalidInputError } from "../errors.ts";
import { counted } from "../reports/amounts.ts";
import { describeProgress, type Progress } from "../reports/progress.ts";
import { ProgressMeter } from "../run/progress-meter.ts";
import type { Question } from "../run/small-boards.ts";
import type { Flags } from "./flags.ts";
import { LineReader, nameOf } from "./input.ts";
import { clearProgress, jsonOf, print, printed, printNotice } from "./output.ts";
import { withProgress } from "./progress.ts";

export async function manyCommand(
  question: Question,
  size: string | undefined,
  flags: Flags,
): Promise<void> {
  const { boards: file = "", threads, seed, seconds, fresh, json: _, ...others } = flags;
  const [flag] = Object.keys(others).map((key) => key.replace(/[A-Z]/, "-$&").toLowerCase());
  if (flag ?? size)
    throw new InvalidInputError(`--boards does not go with ${flag ? `--${flag}` : "a size"}`);
  const sampling = question !== "count" && { seed, seconds };
  const options = checkMany([], { question, threads, ...sampling });
  const reader = new LineReader(file);
  let [answered, bad] = [0, 0];
  let largeLine: number | undefined;

  async function printAll(
    autosave: boolean | Promise<unknown> | undefined,
    onProgress: (progress: Progress) => void,
  ): Promise<void> {
    const whole = { pieces: [], cost: 1 };
    const meter = new ProgressMeter(whole.cost);
    const saving = { ...options, autosave, onNotice: printNotice };
    const groups = answersInGroups(reader.lines(), saving, (progress, line) => {
      largeLine = line;
      onProgress(progress);
    });
    for await (const answers of groups) {
      answered += answers.length;
      bad += answers.filter((answer) => "error" in answer).length;
      if (process.stdout.isTTY) clearProgress();
      print(answers.map((answer) => `${jsonOf(answer)}\n`).join(""));
      await printed();
      meter.advance(whole, answered / (reader.expectedLines ?? Infinity));
      largeLine = undefined;
      onProgress(meter.read());
    }
  }
  function describe(progress: Progress): string {
    if (largeLine) return `${answered} answered; line ${largeLine}: ${describeProgress(progress)}`;
    return `${answered} answered${reader.expectedLines ? `, ${describeProgress(progress)}` : ""}`;
  }
  try {
    await untilDone(!fresh, (autosave) =>
      withProgress("boards", (onProgress) => printAll(autosave, onProgress), describe),
    );
  } finally {
    reader.close();
  }
  if (bad > 0)
    throw new InvalidInputError(
      `${nameOf(file)} has ${counted(bad, "bad line")}; the output has "error" for each`,
    );
}
