import { describeEstimate, describeProgress, MAX_N, type Progress } from "nqueens";
import { Button, Failure } from "../controls.tsx";
import { counted, duration, grouped, percent } from "../numbers.ts";
import type { Activity, SizeRecord } from "./records.ts";
import { type Counting, isWork, MOST_SECONDS_UNASKED } from "./use-counting.ts";

const HEADLINES: Record<Activity["phase"], string> = {
  estimating: "Estimating the time…",
  asking: "Count anyway?",
  counting: "Counting…",
  approximating: "Sampling…",
  cancelled: "Cancelled",
  finished: "Done",
  failed: "No result",
};
/** Until then the workers are starting, and the pace says little. */
const SECONDS_TO_WARM_UP = 3;

/** All that is known of one size, or being done about it. */
export function Answer({ n, counting }: { n: number; counting: Counting }) {
  const { progress, notice, setActivity } = counting;
  const activity = counting.activity?.n === n ? counting.activity : undefined;
  const record = counting.records[n] ?? {};
  const estimate = activity || !record.finished ? counting.estimates[n] : undefined;
  const isVeryLong = estimate && estimate.seconds >= MOST_SECONDS_UNASKED.pressed;
  return (
    <section class="card stack answer">
      <div role="status">
        <h2>
          Ways to place {counted(n, "queen")} on the {n} × {n} board
        </h2>
        {activity ? (
          <p class="total pending">{HEADLINES[activity.phase]}</p>
        ) : (
          <Result {...record} />
        )}
        {activity?.phase === "cancelled" && !!record.done && (
          <p>{percent(record.done)} is counted.</p>
        )}
        {n > MAX_N && (
          <p>
            This page counts exactly up to {MAX_N} × {MAX_N}. Beyond, a sample takes ten seconds.
          </p>
        )}
        {estimate && <p>Estimate for the exact count: {describeEstimate(estimate)}.</p>}
        {activity?.phase === "estimating" && (
          <p>
            That takes about ten seconds.
            {activity.occasion === "pressed" &&
              " The count then starts, or asks first if it would take over an hour."}
          </p>
        )}
        {activity?.phase === "asking" && <p class="warning">That is over an hour, on all cores.</p>}
        {notice && <p class="warning">Note: {notice}.</p>}
      </div>
      {activity?.phase === "failed" && (
        <Failure message={activity.message} onRetry={() => setActivity(activity.retry)} />
      )}
      {isWork(activity) && activity.phase !== "estimating" && <ProgressBar progress={progress} />}
      {isVeryLong && !isWork(activity) && (
        <div class="buttons">
          {activity?.phase === "asking" && (
            <Button onClick={() => setActivity({ n, phase: "counting" })}>Count anyway</Button>
          )}
          <Button onClick={() => setActivity({ n, phase: "approximating" })}>
            Approximate in ten seconds
          </Button>
        </div>
      )}
    </section>
  );
}

function Result({ finished, approximation, done }: SizeRecord) {
  if (!finished && !approximation)
    return <p class="total pending">{done ? `${percent(done)} counted` : "Not counted yet"}</p>;
  return (
    <>
      <p class={finished ? "total" : "total rough"}>
        {finished ? grouped(BigInt(finished.total)) : approximation}
      </p>
      <p>
        {finished
          ? `Counted in ${duration(finished.seconds)}.`
          : "From a random sample; e20 means times 10 to the 20th. Such a range holds the exact count 95 times in 100."}
      </p>
    </>
  );
}

function ProgressBar({ progress }: Pick<Counting, "progress">) {
  const tempered = (all: Progress): Progress =>
    all.secondsElapsed < SECONDS_TO_WARM_UP ? { ...all, secondsLeft: undefined } : all;
  return (
    <>
      <progress aria-label="Progress" value={progress?.done ?? 0} />
      <p class="caption">{progress ? describeProgress(tempered(progress)) : "Starting"}</p>
    </>
  );
}
