import { findClashes, type Square, squareName } from "nqueens";
import { useRef, useState } from "preact/hooks";
import { DEFAULTS, type ExploreState, LARGEST_N, type OnChange } from "../address.ts";
import { useTask } from "../background/use-task.ts";
import { MARGIN } from "../board/picture.tsx";
import { includesSquare } from "../board/squares.ts";
import { Button, Choice, Failure, SizePicker, sizesUpTo } from "../controls.tsx";
import { counted } from "../numbers.ts";
import { TOOLS, type Tool, toggled } from "./edits.ts";
import { fontSizeFor, HeatMap } from "./heat-map.tsx";
import { Pager } from "./pager.tsx";
import { Paste } from "./paste.tsx";
import { Reasons } from "./reasons.tsx";
import { savePicture } from "./save-picture.ts";
import { highestCount, SHADES } from "./shades.ts";
import { SquareButtons } from "./square-buttons.tsx";
import { useEditing } from "./use-editing.ts";
import { useWidth } from "./use-width.ts";

interface ExploreProps {
  readonly state: ExploreState;
  readonly onChange: OnChange<ExploreState>;
  /** The boards before each edit. They outlast this view. */
  readonly earlier: ExploreState[];
}

const LEAST_FONT_PIXELS = 10;
/** So that Undo need not count again. */
const RECENT = new Map<string, unknown>();

export function Explore({ state, onChange, earlier }: ExploreProps) {
  const { n, queens, blocked } = state;
  const [tool, setTool] = useState<Tool>("queen");
  const [pointed, setPointed] = useState<Square>([0, 0]);
  const current: Square = pointed.every((line) => line < n) ? pointed : [0, 0];
  const [loaded, setLoaded] = useState<ExploreState>();
  const { edit, resize, undo } = useEditing(state, onChange, earlier);
  const svg = useRef<SVGSVGElement>(null);
  const playable = useRef<HTMLDivElement>(null);
  const squarePixels = useWidth(playable) / (1 + MARGIN) / n;

  const board = { size: n, queens, blocked };
  // The total takes a small part of the time, and so comes first.
  const totalling = useTask("total", board, RECENT);
  const hasTotal = totalling.result !== undefined;
  const counting = useTask("squares", hasTotal ? board : undefined, RECENT);
  const squares = counting.result;
  const total = Number(totalling.result ?? 0);
  const position = state.solution;
  const finding = useTask(
    "solution",
    position && position <= total ? { board, position } : undefined,
  );
  const solution = finding.result;
  const failed = [totalling, counting, finding].find(({ error }) => error);
  const clashes = findClashes(queens, n);
  const noun = queens.length ? "completion" : "solution";
  const headline = hasTotal ? counted(total, noun) : failed ? "No count" : "Counting…";
  const highest = squares ? highestCount(state, squares) : 0;
  const showsNumbers = squarePixels * fontSizeFor(highest) >= LEAST_FONT_PIXELS;
  const isReady = position ? solution !== undefined : squares !== undefined;

  function describe(square: Square): string {
    const [row, column] = square;
    const name = squareName(square, n);
    if (includesSquare(queens, square)) return `${name}: your queen`;
    if (includesSquare(blocked, square)) return `${name}: blocked`;
    if (solution) return `${name}: ${solution[row] === column ? "queen" : "empty"}`;
    return squares ? `${name}: in ${counted(squares.counts[row][column], noun)}` : name;
  }

  function load(next: ExploreState): void {
    edit(next);
    setLoaded(next);
    // On a phone the box is far below the board.
    scrollTo({ top: 0 });
  }

  return (
    <div class="explore">
      <div class="toolbar">
        <h1>Play with a board</h1>
        <Choice label="Tool" options={TOOLS} value={tool} onChange={setTool} />
        <SizePicker options={sizesUpTo(LARGEST_N.explore)} value={n} onChange={resize} />
      </div>
      <div class="readout">
        <h2 class="figure" aria-live="polite">
          {headline}
        </h2>
        {squares ? (
          <p class="pointed">{describe(current)}</p>
        ) : (
          !failed && <progress aria-label="Counting" value={counting.progress?.done ?? 0} />
        )}
        {/* Out of date, it keeps its room, or the board would move under a finger. */}
        <p role="status" style={loaded && loaded !== state ? { visibility: "hidden" } : undefined}>
          {loaded &&
            `Loaded ${loaded.n} × ${loaded.n}, ${counted(loaded.queens.length, "queen")}, ${loaded.blocked.length} blocked.`}
        </p>
        {failed?.error && <Failure message={failed.error.message} onRetry={failed.retry} />}
      </div>
      <div ref={playable} class={showsNumbers ? "playable" : "playable without-numbers"}>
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
          mayBlock={tool !== "inspect"}
          onPoint={setPointed}
          onPress={(square, chosen = tool) => edit(toggled(state, square, chosen))}
        />
      </div>
      <div class="stack details">
        <div class="buttons row">
          <Button isOff={earlier.length === 0} onClick={undo}>
            Undo
          </Button>
          <Button
            isOff={queens.length + blocked.length === 0}
            onClick={() => edit({ ...DEFAULTS.explore, n })}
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
        <Reasons state={state} clashes={clashes} />
        {clashes.length === 0 && (
          <Pager
            share={finding.progress?.done}
            state={state}
            total={hasTotal ? total : undefined}
            solution={solution}
            onChange={onChange}
          />
        )}
        {highest > 0 && position === 0 && (
          <p class="legend">
            <span>0</span>
            {Array.from({ length: SHADES + 1 }, (_, shade) => (
              <i key={shade} class={`shade-${shade}`} />
            ))}
            <span>{counted(highest, noun)}</span>
            {!showsNumbers && <span>Numbers do not fit: use inspect.</span>}
          </p>
        )}
        <p id="board-keys" class="caption">
          Place queens and block squares, and see how many of the remaining solutions use each
          square. On the board, the arrow keys move, Q sets a queen, and X, a right click or a long
          press blocks. Do it again to take the mark off.
        </p>
        <Paste n={n} onLoad={load} />
      </div>
    </div>
  );
}
