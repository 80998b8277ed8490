// Moves through a trace. Brute force takes 23 million steps for n = 10, so only every few
// thousandth is kept, and a step back is worked out again from the one before it.

import { useEffect, useRef, useState } from "preact/hooks";
import { firstStep, type Step, type TracedMethod, trace } from "./trace.ts";

const STEPS_PER_BOOKMARK = 2048;
/** The most work for one frame, so that a long jump never holds up the page. */
const FRAME_MILLISECONDS = 12;

/** Playing, or hurrying on until a step meets the goal. */
type Motion = "playing" | { readonly goal: (step: Step) => boolean } | undefined;

export interface Player {
  readonly step: Step;
  readonly isMoving: boolean;
  play(): void;
  pause(): void;
  forward(): void;
  back(): void;
  toNextSolution(): void;
  restart(): void;
}

/** For one method and size. `firstIndex` is the step to hurry to at the start. */
export function usePlayer(
  method: TracedMethod,
  n: number,
  firstIndex: number,
  stepsPerSecond: number,
): Player {
  const bookmarks = useRef([firstStep(method, n)]).current;
  const [step, setStep] = useState(bookmarks[0]);
  const [motion, setMotion] = useState<Motion>(
    firstIndex ? { goal: ({ index }) => index >= firstIndex } : undefined,
  );
  // Presses and frames can come faster than renders.
  const current = useRef(step);

  function goOn(from: Step, shouldStop: (step: Step) => boolean): Step {
    let last = from;
    for (last of trace(from)) {
      if (last.index % STEPS_PER_BOOKMARK === 0) bookmarks[last.index / STEPS_PER_BOOKMARK] = last;
      if (shouldStop(last)) break;
    }
    return last;
  }

  function show(next: Step): void {
    current.current = next;
    setStep(next);
  }

  function stopAt(index: number): void {
    const from = bookmarks[Math.min(Math.floor(index / STEPS_PER_BOOKMARK), bookmarks.length - 1)];
    setMotion(undefined);
    show(from.index === index ? from : goOn(from, (step) => step.index === index));
  }

  useEffect(() => {
    if (!motion) return undefined;
    let lastTime = performance.now();
    let stepsOwed = 1;
    let frame = requestAnimationFrame(function onFrame() {
      const now = performance.now();
      stepsOwed += (stepsPerSecond * Math.min(now - lastTime, 100)) / 1000;
      lastTime = now;
      const due = current.current.index + Math.floor(stepsOwed);
      stepsOwed %= 1;
      const isThere = motion === "playing" ? ({ index }: Step) => index >= due : motion.goal;
      if (motion !== "playing" || !isThere(current.current)) {
        show(
          goOn(
            current.current,
            (step) => isThere(step) || performance.now() - now > FRAME_MILLISECONDS,
          ),
        );
      }
      if (current.current.kind === "end" || (motion !== "playing" && isThere(current.current)))
        setMotion(undefined);
      else frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, [motion, stepsPerSecond]);

  return {
    step,
    isMoving: motion !== undefined,
    play: () => setMotion("playing"),
    pause: () => setMotion(undefined),
    forward: () => stopAt(current.current.index + 1),
    back: () => stopAt(Math.max(0, current.current.index - 1)),
    toNextSolution: () => setMotion({ goal: ({ kind }) => kind === "solution" }),
    restart: () => stopAt(0),
  };
}
