import { useLayoutEffect, useState } from "preact/hooks";
import { LARGEST_N, type LearnState } from "../address.ts";
import { Button, Choice, SizePicker } from "../controls.tsx";
import { counted, grouped } from "../numbers.ts";
import { Code } from "./code.tsx";
import { ColorSplit } from "./color-split.tsx";
import { DepthChart } from "./depth-chart.tsx";
import { Memory } from "./memory.tsx";
import { narrate } from "./narration.ts";
import { StepPicture } from "./step-picture.tsx";
import { TRACED_METHODS, type TracedMethod } from "./trace.ts";
import { totalOf } from "./tree-size.ts";
import { usePlayer } from "./use-player.ts";

interface LearnProps {
  readonly state: LearnState;
  readonly onChange: (state: LearnState) => void;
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
  const [speed, setSpeed] = useState(2);
  const perSecond = `${counted(STEPS_PER_SECOND[speed], "step")} a second`;
  return (
    <>
      <h1>Watch the search</h1>
      <p class="lead">
        How many ways can {counted(n, "queen")} stand on this board with no two attacking?{" "}
        {IDEAS[method]}
      </p>
      <div class="toolbar">
        <Choice
          label="Method"
          options={TRACED_METHODS}
          value={method}
          onChange={(next) => onChange({ ...state, method: next, step: 0 })}
        />
        <SizePicker
          n={n}
          largest={LARGEST_N.learn}
          onChange={(next) => onChange({ ...state, n: next, step: 0 })}
        />
        <div class="field speed">
          <label for="speed">Speed: {perSecond}</label>
          <input
            id="speed"
            type="range"
            max={STEPS_PER_SECOND.length - 1}
            value={speed}
            aria-valuetext={perSecond}
            onInput={(event) => setSpeed(event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
      <Search
        key={`${method} ${n}`}
        state={state}
        onChange={onChange}
        stepsPerSecond={STEPS_PER_SECOND[speed]}
      />
      <ColorSplit />
    </>
  );
}

function Search({ state, onChange, stepsPerSecond }: LearnProps & { stepsPerSecond: number }) {
  const player = usePlayer(state.method, state.n, state.step, stepsPerSecond);
  const { step, isMoving } = player;
  const [isAtStart, isAtEnd] = [step.index === 0, step.kind === "end"];

  useLayoutEffect(() => {
    const isLeavingForLink = isMoving && isAtStart;
    if (!isLeavingForLink && step.index !== state.step) onChange({ ...state, step: step.index });
  }, [isMoving, step.index]);

  return (
    <>
      <div class="columns">
        <div class="stack">
          <StepPicture step={step} />
          <div class="buttons transport">
            <Button isMain isOff={isAtEnd} onClick={isMoving ? player.pause : player.play}>
              {isMoving ? "Pause" : "Play"}
            </Button>
            <Button isOff={isAtStart} onClick={player.back}>
              Back
            </Button>
            <Button isOff={isAtEnd} onClick={player.forward}>
              Step
            </Button>
            <Button isOff={isAtEnd} onClick={player.toNextSolution}>
              Next solution
            </Button>
            <Button isOff={isAtStart} onClick={player.restart}>
              Restart
            </Button>
          </div>
        </div>
        <div class="stack">
          <div class="status">
            <p class="narration" role="status" aria-live={isMoving ? "off" : "polite"}>
              {narrate(step)}
            </p>
            <dl class="counters">
              <div>
                <dt>Nodes</dt>
                <dd>{grouped(totalOf(step.nodes))}</dd>
              </div>
              <div>
                <dt>Solutions</dt>
                <dd>{grouped(step.solutions)}</dd>
              </div>
            </dl>
          </div>
          <Memory step={step} />
          <Code step={step} />
          <p class="caption">
            The code counts rows from 0 at the top. It is called once for each firstColumn.
          </p>
        </div>
      </div>
      <DepthChart step={step} />
    </>
  );
}
