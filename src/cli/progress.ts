import type { Progress } from "../index.ts";
import type { ProgressDisplay } from "./progress-display.ts";

const QUIET_MILLISECONDS = 1000;

/** Runs a task, and shows its progress on stderr once it has lasted a second. */
export async function withProgress<T>(
  label: string,
  task: (onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  let latest: Progress = { done: 0, secondsElapsed: 0, secondsLeft: undefined };
  let display: Promise<ProgressDisplay> | undefined;
  const timer = setTimeout(() => {
    display = import("./progress-display.ts").then(({ show }) => show(label, () => latest));
  }, QUIET_MILLISECONDS);

  try {
    return await task((progress) => {
      latest = progress;
    });
  } finally {
    clearTimeout(timer);
    (await display)?.stop();
  }
}
