import { useMemo, useState } from "preact/hooks";
import { LARGEST_N, type LearnState, type OnChange } from "../address.ts";
import { Select, SizePicker, sizesUpTo } from "../controls.tsx";
import { counted, grouped } from "../numbers.ts";
import { Code } from "./code.tsx";
import { ColorSplit } from "./color-split.tsx";
import { Comparison } from "./comparison.tsx";
import { DepthChart } from "./depth-chart.tsx";
import { ABOUT_VARIABLES, Memory } from "./memory.tsx";
import { narrate } from "./narration.ts";
import { TRACED_METHODS, type TracedMethod } from "./rules.ts";
import { StepPicture } from "./step-picture.tsx";
import { totalOf, tracesOf } from "./trace.ts";
import { Transport } from "./transport.tsx";

interface LearnProps {
  readonly state: LearnState;
  readonly onChange: OnChange<LearnState>;
}

const IDEAS: Record<TracedMethod, string> = {
  "brute-force":
    "Give every row a different column, in every possible way, and only then look at the diagonals.",
  backtrack:
    "Fill the rows from the top, refuse any square that is attacked, and go back when a row has none left.",
  bitmask:
    "The same search as backtracking, but three integers mark the attacked squares, so none is even tried.",
  mirror:
    "Search only the left half of the first row, and any middle square: mirror images come for free.",
};
const STEPS_PER_SECOND = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000];

export function Learn({ state, onChange }: LearnProps) {
  const { method, n } = state;
  const [stepsPerSecond, setStepsPerSecond] = useState(2);
  const [isPlaying, setPlaying] = useState(false);
  const traces = useMemo(() => tracesOf(n), [n]);
  const trace = traces[method];
  const step = trace.stepAt(state.step);

  function startOver(change: Partial<LearnState>): void {
    setPlaying(false);
    onChange({ ...state, ...change, step: 0 });
  }

  return (
    <>
      <div class="stage">
        <div class="toolbar">
          <h1>Watch the search</h1>
          <Select
            label="Method"
            options={TRACED_METHODS}
            value={method}
            onChange={(next) => startOver({ method: next })}
          />
          <SizePicker
            options={sizesUpTo(LARGEST_N.learn)}
            value={n}
            onChange={(next) => startOver({ n: next })}
          />
          <Select
            label="Speed"
            options={STEPS_PER_SECOND}
            value={stepsPerSecond}
            nameOf={(steps) => `${counted(steps, "step")}/s`}
            onChange={setStepsPerSecond}
          />
        </div>
        <div class="fitted">
          <StepPicture step={step} />
        </div>
        <dl class="counters">
          <div>
            <dt>Step</dt>
            <dd>
              {grouped(step.index)} <small>of&nbsp;{grouped(trace.end.index)}</small>
            </dd>
          </div>
          <div>
            <dt>Nodes</dt>
            <dd>{grouped(totalOf(step.nodes))}</dd>
          </div>
          <div>
            <dt>Solutions</dt>
            <dd>{grouped(step.solutions + step.images)}</dd>
          </div>
        </dl>
        <p class="narration" role="status" aria-live={isPlaying ? "off" : "polite"}>
          {narrate(step)}
        </p>
        <Transport
          {...{ trace, step, stepsPerSecond, isPlaying, setPlaying }}
          onMove={(index, isPassing) => onChange({ ...state, step: index }, isPassing)}
        />
        <Memory step={step} />
        <Code step={step} />
      </div>
      <section class="section">
        <h2>How {method} works</h2>
        <p>{IDEAS[method]}</p>
        <p>
          The code above is a whole answer to LeetCode 52, in TypeScript. It counts rows and columns
          from 0 at the top left. {ABOUT_VARIABLES[method]}
        </p>
      </section>
      <Comparison step={step} traces={traces} />
      <DepthChart step={step} traces={traces} />
      <ColorSplit />
    </>
  );
}
