import { describeDuration, describeEstimate, describeProgress } from "nqueens";
import { useEffect, useState } from "preact/hooks";
import { type CountState, LARGEST_N } from "../address.ts";
import { useTask } from "../background/use-task.ts";
import { Button, SizePicker } from "../controls.tsx";
import { grouped } from "../numbers.ts";

interface CountProps {
  readonly state: CountState;
  readonly onChange: (state: CountState) => void;
  /** The page was opened by a link to this count. */
  readonly isShared: boolean;
}

/** A link starts a count that is estimated to take no longer than this... */
const MOST_SECONDS_UNASKED = 4;
/** ...or is so small that an estimate would be the count itself. */
const LARGEST_N_WITHOUT_ESTIMATE = 18;

type Phase = "linked" | "idle" | "started" | "cancelled";

export function Count({ state, onChange, isShared }: CountProps) {
  const { n } = state;
  const [phase, setPhase] = useState<Phase>(
    isShared ? (n <= LARGEST_N_WITHOUT_ESTIMATE ? "started" : "linked") : "idle",
  );
  const [attempt, setAttempt] = useState(0);
  const [estimates, setEstimates] = useState<Record<number, string>>({});
  const counting = useTask("count", phase === "started" ? { n, attempt } : undefined);
  // An estimate uses all cores too, so it gives way to the count.
  const needsEstimate = phase !== "started" && !estimates[n];
  const estimating = useTask("estimate", needsEstimate ? n : undefined);

  useEffect(() => {
    const { result } = estimating;
    if (!result) return;
    setEstimates({ ...estimates, [n]: describeEstimate(result) });
    if (phase === "linked") setPhase(result.seconds <= MOST_SECONDS_UNASKED ? "started" : "idle");
  }, [estimating.result]);

  const { result, progress } = counting;
  const error = counting.error ?? estimating.error;
  const isRunning = phase === "started" && !result && !error;
  const isOver = phase === "started" && !isRunning;

  const notCounted = phase === "cancelled" ? "Cancelled" : "Not counted yet";

  function start(): void {
    setAttempt(attempt + 1);
    setPhase("started");
  }

  function pick(next: number): void {
    setPhase("idle");
    onChange({ ...state, n: next });
  }

  return (
    <>
      <h1>Count in your browser</h1>
      <p class="lead">
        The color split, on all of this device's cores. Nothing is looked up: each count is worked
        out afresh, and exactly.
      </p>
      <div class="toolbar">
        <SizePicker n={n} largest={LARGEST_N.count} onChange={pick} />
        <div class="buttons">
          <Button isMain isOff={isRunning} onClick={start}>
            Count
          </Button>
          <Button isOff={!isRunning} onClick={() => setPhase("cancelled")}>
            Cancel
          </Button>
        </div>
      </div>
      <section class="card stack answer">
        <div role="status">
          <h2>
            Ways to place {n} {n === 1 ? "queen" : "queens"} on the {n} × {n} board
          </h2>
          <p class={result ? "total" : "total pending"}>
            {result ? grouped(result.total) : isRunning ? "Counting…" : notCounted}
          </p>
          {result && <p>Counted in {describeDuration(result.seconds)}.</p>}
          {!isOver && estimates[n] && <p>Estimate: {estimates[n]}.</p>}
          {needsEstimate && !error && (
            <p>Estimating the time, which takes up to ten seconds. You need not wait for it.</p>
          )}
        </div>
        {error && (
          <p class="notice" role="alert">
            The count failed: {error}.
          </p>
        )}
        {isRunning && (
          <>
            <progress aria-label="Progress" value={progress?.done ?? 0} />
            <p class="caption">{progress ? describeProgress(progress) : "Starting"}</p>
          </>
        )}
      </section>
      <p class="caption">
        Each step of n takes several times as long. A count ends when you leave this view; the
        nqueens command can save and resume.
      </p>
    </>
  );
}
