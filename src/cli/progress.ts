import { untilDone } from "../api/saved-run.ts";
import type { Request } from "../api/validate.ts";
import { describeProgress, type Progress } from "../reports/progress.ts";
import { type Printer, printed } from "./output.ts";
import type { ProgressDisplay } from "./progress-display.ts";

const QUIET_MILLISECONDS = 1000;

/** Runs and prints each request. Their autosaves stay until all the output is written. */
export function runEach<T>(
  requests: readonly Request[],
  run: (request: Request) => Promise<T>,
  printer: Printer<T>,
): Promise<void> {
  return untilDone(requests[0].options.autosave, async (autosave) => {
    for (const request of requests) {
      await printed();
      const { n } = request.puzzle;
      const startedAt = process.uptime();
      const result = await withProgress(`n = ${n}`, (onProgress) =>
        run({ ...request, options: { ...request.options, autosave, onProgress } }),
      );
      printer.print(result, n, process.uptime() - startedAt);
    }
    printer.finish?.();
    await printed();
  });
}

/** Shows progress on stderr once a second has passed. */
export async function withProgress<T>(
  label: string,
  action: (onProgress: (progress: Progress) => void) => Promise<T>,
  describe = describeProgress,
): Promise<T> {
  let latest: Progress = { done: 0, secondsElapsed: 0, secondsLeft: undefined };
  let display: Promise<ProgressDisplay> | undefined;
  const timer = setTimeout(() => {
    display = import("./progress-display.ts").then(({ show }) =>
      show(label, () => latest, describe),
    );
  }, QUIET_MILLISECONDS);

  try {
    return await action((progress) => {
      latest = progress;
    });
  } finally {
    clearTimeout(timer);
    (await display)?.stop();
  }
}
