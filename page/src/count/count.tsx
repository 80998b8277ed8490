import { MAX_N } from "nqueens";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CountState, LARGEST_N, type OnChange } from "../address.ts";
import { useTask } from "../background/use-task.ts";
import { Button, SizePicker, sizesUpTo } from "../controls.tsx";
import { Answer } from "./answer.tsx";
import type { Occasion } from "./records.ts";
import { Results } from "./results.tsx";
import { type Counting, isWork } from "./use-counting.ts";

interface CountProps {
  readonly state: CountState;
  readonly onChange: OnChange<CountState>;
  readonly counting: Counting;
  /** The page was opened by a link to this count. */
  readonly asksForCount: boolean;
}

const SIZES = [...sizesUpTo(MAX_N + 2), 40, 50, 64, 100, 200, 500, LARGEST_N.count];

export function Count({ state, onChange, counting, asksForCount }: CountProps) {
  const { n } = state;
  const { activity, records, note, setActivity } = counting;
  // An estimate that nobody waits for gives way to anything else.
  const isIdle =
    !isWork(activity) || (activity.phase === "estimating" && activity.occasion !== "pressed");
  const busyN = isIdle ? undefined : activity.n;

  // Progress includes the jobs in hand, and storage may be off or cleared. So the library is asked.
  const mayBeBegun = isIdle && records[n]?.secondsSoFar !== undefined;
  const savedShare = useTask("savedShare", mayBeBegun ? n : undefined).result;
  useLayoutEffect(() => {
    if (savedShare === undefined) return;
    note(n, savedShare ? { done: savedShare } : { done: undefined, secondsSoFar: undefined });
  }, [savedShare]);

  function lookAt(size: number, occasion: Occasion): void {
    if (!isIdle) return;
    if (size > MAX_N || records[size]?.finished || records[size]?.done) setActivity(null);
    else counting.countIfShort(size, occasion);
  }

  useLayoutEffect(() => {
    if (activity?.n !== n) lookAt(n, asksForCount ? "linked" : "picked");
  }, []);

  // The outcome stays on show, even if another size was picked meanwhile.
  const lastBusyN = useRef(busyN);
  useLayoutEffect(() => {
    const hasOutcome = !busyN && activity?.phase !== "cancelled";
    if (lastBusyN.current && hasOutcome) onChange({ ...state, n: lastBusyN.current });
    lastBusyN.current = busyN;
  }, [busyN]);

  useLayoutEffect(() => {
    if (activity?.phase === "finished") setActivity(null);
  }, [activity]);

  function pick(size: number): void {
    onChange({ ...state, n: size });
    lookAt(size, "picked");
  }

  function start(): void {
    // This puts the size in the address, in place of a bad link.
    onChange(state);
    if (n > MAX_N) setActivity({ n, phase: "approximating" });
    else counting.countIfShort(n, "pressed");
  }

  return (
    <>
      <h1>Count in your browser</h1>
      <p class="lead">The fastest method, on all of this device's cores. Nothing is looked up.</p>
      <div class="toolbar row">
        <SizePicker
          options={[...new Set([...SIZES, n])].sort((a, b) => a - b)}
          value={n}
          onChange={pick}
        />
        <Button isMain isOff={!isIdle} onClick={start}>
          {n > MAX_N ? "Approximate" : savedShare ? "Resume" : "Count"}
        </Button>
        <Button
          isOff={!isWork(activity) && activity?.phase !== "asking"}
          onClick={() => setActivity(activity && { n: activity.n, phase: "cancelled" })}
        >
          Cancel
        </Button>
      </div>
      {busyN !== undefined && busyN !== n && (
        <p class="warning">
          {busyN} × {busyN} is still under way. Cancel it to start on {n} × {n}.
        </p>
      )}
      <Answer n={busyN ?? n} counting={counting} />
      <p class="caption">
        Each step of n takes several times as long. A count goes on while you look at the other
        views, and after a reload. If you cancel it, Resume loses only the parts that were in hand.
      </p>
      <Results records={records} />
    </>
  );
}
