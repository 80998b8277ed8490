import type { Step, TracedMethod } from "./trace.ts";
import { variablesOf } from "./variables.ts";

const OF_MASKS = "The masks for the next row. Bit 0 is on the left, as on the board.";
const CAPTIONS: Record<TracedMethod, string> = {
  "brute-force": "The permutation. Its filled front is on the board.",
  backtrack: "One flag for each column and diagonal: 1 if a queen is on it.",
  bitmask: OF_MASKS,
  mirror: OF_MASKS,
};

export function Memory({ step }: { step: Step }) {
  return (
    <div class="memory">
      <p class="caption">{CAPTIONS[step.method]}</p>
      <dl>
        {variablesOf(step).map(({ name, cells, isSet }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {cells.map((value, index) => (
                <span key={index} class={isSet(index) ? "set" : undefined}>{`${value} `}</span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
