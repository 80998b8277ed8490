// The Count view's work, which takes all cores and so is one activity at a time, and its results.

import { describeApproximation, type Progress } from "nqueens";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTask } from "../background/use-task.ts";
import {
  ACTIVITY,
  type Activity,
  ESTIMATES,
  type Estimates,
  type Occasion,
  RECORDS,
  type Records,
  type SizeRecord,
  type Work,
} from "./records.ts";
import { useLock } from "./use-lock.ts";
import { useStored } from "./use-stored.ts";

export interface Counting {
  readonly activity: Activity | null;
  readonly progress: Progress | undefined;
  /** From the library, such as that it cannot save. */
  readonly notice: string | undefined;
  readonly records: Records;
  readonly estimates: Estimates;
  note(n: number, news: SizeRecord): void;
  /** Whatever was under way stops. */
  setActivity(activity: Activity | null): void;
  /** Estimates first if need be, and counts unless that would take too long for the occasion. */
  countIfShort(n: number, occasion: Occasion): void;
}

export const MOST_SECONDS_UNASKED: Record<Occasion, number> = {
  picked: 0,
  linked: 4,
  pressed: 3600,
};
/** Up to these sizes, an estimate would take longer than it is worth. */
const LARGEST_N_UNESTIMATED: Record<Occasion, number> = { picked: 18, linked: 18, pressed: 20 };

export function isWork(activity: Activity | null | undefined): activity is Work {
  return ["estimating", "counting", "approximating"].includes(activity?.phase ?? "");
}

export function useCounting(): Counting {
  const [activity, updateActivity] = useStored("sessionStorage", "nqueens-activity-1", ACTIVITY);
  const [estimates, updateEstimates] = useStored(
    "sessionStorage",
    "nqueens-estimates-1",
    ESTIMATES,
  );
  const [records, updateRecords] = useStored("localStorage", "nqueens-counts-1", RECORDS);
  const setActivity = (next: Activity | null): void => updateActivity(() => next);
  const note = (n: number, news: SizeRecord): void =>
    updateRecords((last) => ({ ...last, [n]: { ...last[n], ...news } }));

  const countedN = activity?.phase === "counting" ? activity.n : undefined;
  const lock = useLock(countedN === undefined ? undefined : `nqueens count ${countedN}`);
  const record = records[countedN ?? ""];
  const isDoneElsewhere = lock.wasTaken && record?.finished !== undefined;
  useLayoutEffect(() => {
    if (countedN && isDoneElsewhere) setActivity({ n: countedN, phase: "finished" });
  }, [isDoneElsewhere]);

  const tasks = {
    estimating: useTask("estimate", activity?.phase === "estimating" ? activity.n : undefined),
    counting: useTask("count", lock.isHeld ? countedN : undefined),
    approximating: useTask(
      "approximate",
      activity?.phase === "approximating" ? activity.n : undefined,
    ),
  };
  const task = isWork(activity) ? tasks[activity.phase] : undefined;

  function countIfShort(n: number, occasion: Occasion, estimate = estimates[n]): void {
    if (!estimate && n > LARGEST_N_UNESTIMATED[occasion])
      setActivity({ n, phase: "estimating", occasion });
    else if ((estimate?.seconds ?? 0) < MOST_SECONDS_UNASKED[occasion])
      setActivity({ n, phase: "counting" });
    else setActivity(occasion === "pressed" ? { n, phase: "asking" } : null);
  }

  const secondsBefore = useRef(0);
  useLayoutEffect(() => {
    secondsBefore.current = (activity && records[activity.n]?.secondsSoFar) ?? 0;
  }, [activity?.n, activity?.phase, lock.isHeld]);

  useLayoutEffect(() => {
    if (!isWork(activity)) return;
    const { n } = activity;
    const { estimating, counting, approximating } = tasks;
    if (task?.error) {
      setActivity({ n, phase: "failed", message: task.error.message, retry: activity });
    } else if (estimating.result && activity.phase === "estimating") {
      updateEstimates((last) => ({ ...last, [n]: estimating.result }));
      countIfShort(n, activity.occasion, estimating.result);
    } else if (approximating.result) {
      note(n, { approximation: describeApproximation(approximating.result) });
      setActivity({ n, phase: "finished" });
    } else if (counting.result) {
      const { total, seconds } = counting.result;
      note(n, {
        finished: { total: `${total}`, seconds: secondsBefore.current + seconds },
        secondsSoFar: undefined,
        done: undefined,
      });
      setActivity({ n, phase: "finished" });
    } else if (counting.progress?.done) {
      const { done, secondsElapsed } = counting.progress;
      note(n, { done, secondsSoFar: secondsBefore.current + secondsElapsed });
    }
  }, [task?.result, task?.progress, task?.error]);

  const isWaiting = lock.wasTaken && !lock.isHeld;
  const elsewhere = { done: record?.done ?? 0, secondsElapsed: 0, secondsLeft: undefined };
  return {
    activity,
    progress: isWaiting ? elsewhere : task?.progress,
    notice: isWaiting
      ? "another tab is counting this board, and this one waits for it"
      : task?.notice,
    note,
    records,
    estimates,
    setActivity,
    countIfShort,
  };
}
