import { type Solution, squareName } from "nqueens";
import type { ExploreState } from "../address.ts";
import { Button } from "../controls.tsx";
import { grouped } from "../numbers.ts";

interface BrowserProps {
  readonly state: ExploreState;
  /** Each is undefined while it is being worked out. */
  readonly total: number | undefined;
  readonly solution: Solution | undefined;
  readonly onChange: (state: ExploreState) => void;
}

export function Browser(props: BrowserProps) {
  const { state, total = 0, onChange } = props;
  const position = state.solution;
  const show = (next: number): void => onChange({ ...state, solution: next });
  return (
    <>
      <div class="buttons transport">
        <Button isOff={position === 0} onClick={() => show(0)}>
          Counts
        </Button>
        <Button
          isOff={position <= 1 || total === 0}
          onClick={() => show(Math.min(position - 1, total))}
        >
          Previous
        </Button>
        <Button isOff={position >= total} onClick={() => show(position + 1)}>
          Next solution
        </Button>
      </div>
      <p role="status" class="caption position">
        {describePosition(props)}
      </p>
    </>
  );
}

function describePosition({
  state: { n, solution: position },
  total,
  solution,
}: BrowserProps): string {
  if (total === undefined || position === 0) return "";
  if (position > total)
    return `There is no solution ${grouped(position)}: this board has ${grouped(total)}.`;
  const names = solution?.map((column, row) => squareName([row, column], n));
  return `Solution ${grouped(position)} of ${grouped(total)}: ${names?.join(" ") ?? "…"}`;
}
