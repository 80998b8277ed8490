import { describeProgress, type Progress } from "../reports/progress.ts";
import { hasTerminal } from "./output.ts";

const BAR_MILLISECONDS = 200;
const FIRST_LINE_GAP_MILLISECONDS = 5_000;
const LONGEST_LINE_GAP_MILLISECONDS = 60_000;

export interface ProgressDisplay {
  stop(): void;
}

export async function show(
  label: string,
  read: () => Progress,
  describe = describeProgress,
): Promise<ProgressDisplay> {
  const status = (): string => describe(read());
  return hasTerminal() ? showBar(label, read, status) : showLines(label, status);
}

async function showBar(
  label: string,
  read: () => Progress,
  status: () => string,
): Promise<ProgressDisplay> {
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: `${label} [{bar}] {status}`,
    barsize: 30,
    clearOnComplete: true,
    // Changes no terminal mode, so Ctrl-C has nothing to restore.
    linewrap: true,
  });
  bar.start(1, read().done, { status: status() });
  const timer = setInterval(() => {
    bar.update(read().done, { status: status() });
  }, BAR_MILLISECONDS);
  return {
    stop() {
      clearInterval(timer);
      bar.stop();
    },
  };
}

/** The gaps grow, so that a count of days does not flood its log. */
function showLines(label: string, status: () => string): ProgressDisplay {
  let timer: NodeJS.Timeout;
  function printThenWait(gap: number): void {
    process.stderr.write(`${label}: ${status()}\n`);
    timer = setTimeout(printThenWait, gap, Math.min(2 * gap, LONGEST_LINE_GAP_MILLISECONDS));
  }
  printThenWait(FIRST_LINE_GAP_MILLISECONDS);
  return { stop: () => clearTimeout(timer) };
}
