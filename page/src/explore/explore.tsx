import { describeClash, findClashes, type Square, squareName } from "nqueens";
import { useRef, useState } from "preact/hooks";
import { DEFAULTS, type ExploreState, LARGEST_N } from "../address.ts";
import { useTask } from "../background/use-task.ts";
import { includesSquare } from "../board/squares.ts";
import { Button, Choice, SizePicker } from "../controls.tsx";
import { counted, grouped } from "../numbers.ts";
import { TOOLS, type Tool, toggled } from "./edits.ts";
import { HeatMap } from "./heat-map.tsx";
import { Pager } from "./pager.tsx";
import { Paste } from "./paste.tsx";
import { savePicture } from "./save-picture.ts";
import { highestCount, SHADES } from "./shades.ts";
import { SquareButtons } from "./square-buttons.tsx";

interface ExploreProps {
  readonly state: ExploreState;
  readonly onChange: (state: ExploreState) => void;
}

const MOST_CLASHES_NAMED = 3;

export function Explore({ state, onChange }: ExploreProps) {
  const { n, queens, blocked } = state;
  const [tool, setTool] = useState<Tool>("queen");
  const [pointed, setPointed] = useState<Square>([0, 0]);
  const current: Square = pointed.every((line) => line < n) ? pointed : [0, 0];
  const svg = useRef<SVGSVGElement>(null);

  const board = { size: n, queens, blocked };
  const { result: squares, progress, error } = useTask("squares", board);
  const total = Number(squares?.total ?? 0);
  const position = state.solution;
  const { result: solution, progress: finding } = useTask(
    "solution",
    position && position <= total ? { board, position } : undefined,
  );
  const clashes = findClashes(queens, n);
  const onBlocks = queens.filter((queen) => includesSquare(blocked, queen));
  const reasons = [
    ...clashes.map((clash) => describeClash(clash, n)),
    ...onBlocks.map((queen) => `The queen on ${squareName(queen, n)} stands on a blocked square`),
  ];
  const noun = queens.length ? "completion" : "solution";
  const headline = squares ? counted(total, noun) : error ? "No count" : "Counting…";

  function describe(square: Square): string {
    const [row, column] = square;
    const name = squareName(square, n);
    if (includesSquare(queens, square)) return `${name}: your queen`;
    if (includesSquare(blocked, square)) return `${name}: blocked`;
    if (solution) return `${name}: ${solution[row] === column ? "queen" : "empty"}`;
    return squares ? `${name}: in ${counted(squares.counts[row][column], noun)}` : name;
  }

  const isReady = position ? solution !== undefined : squares !== undefined;
  return (
    <>
      <h1>Play with a board</h1>
      <p class="lead">
        Place queens and block squares. Each open square shows how many of the remaining solutions
        use it.
      </p>
      <div class="toolbar">
        <Choice label="Tool" options={TOOLS} value={tool} onChange={setTool} />
        <SizePicker
          n={n}
          largest={LARGEST_N.explore}
          onChange={(next) => onChange({ ...DEFAULTS.explore, n: next })}
        />
        <div class="buttons">
          <Button
            isOff={queens.length + blocked.length === 0}
            onClick={() => onChange({ ...DEFAULTS.explore, n })}
          >
            Clear
          </Button>
          <Button
            isOff={!isReady}
            onClick={() =>
              svg.current && savePicture(svg.current, `queens-${n}.svg`, `${n} × ${n}: ${headline}`)
            }
          >
            Save as SVG
          </Button>
        </div>
      </div>
      <div class="columns">
        <div class="stack">
          <div class="playable">
            <HeatMap
              state={state}
              clashes={clashes}
              squares={squares}
              solution={solution}
              svgRef={svg}
            />
            <SquareButtons
              key={n}
              n={n}
              describe={describe}
              onPoint={setPointed}
              onPress={(square, chosen = tool) => onChange(toggled(state, square, chosen))}
            />
          </div>
          <Pager
            share={finding?.done}
            state={state}
            total={squares && total}
            solution={solution}
            onChange={onChange}
          />
        </div>
        <div class="stack">
          <section class="card stack">
            <div role="status">
              <h2 class="figure">{headline}</h2>
              {reasons.slice(0, MOST_CLASHES_NAMED).map((reason) => (
                <p key={reason} class="warning">
                  {reason}.
                </p>
              ))}
              {error && <p class="warning">{error}</p>}
            </div>
            <div class="legend">
              {squares ? (
                <>
                  <span>0</span>
                  {Array.from({ length: SHADES + 1 }, (_, shade) => (
                    <i key={shade} class={`shade-${shade}`} />
                  ))}
                  <span>{grouped(highestCount(state, squares))}</span>
                  <span class="pointed">{describe(current)}</span>
                </>
              ) : (
                !error && <progress aria-label="Counting" value={progress?.done ?? 0} />
              )}
            </div>
          </section>
          <p id="board-keys" class="caption">
            On the board, the arrow keys move, Q sets a queen, and X or a right click blocks. Do it
            again to undo it.
          </p>
          <Paste n={n} onLoad={onChange} />
        </div>
      </div>
    </>
  );
}
