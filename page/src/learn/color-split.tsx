import { columnName, type Square } from "nqueens";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Line, Queen, Ray, Ring } from "../board/marks.tsx";
import { checkered, Picture } from "../board/picture.tsx";
import { allSquares, namesOf, squaresOf } from "../board/squares.ts";
import { counted } from "../numbers.ts";
import { Trace } from "./trace.ts";

const N = 8;
const CORNER: Square = [0, 0];
const DIAGONALS: Square[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

const halfOf = (queens: readonly Square[], color: string): Square[] =>
  queens.filter((queen) => checkered(queen) === color);
const linesOf = (queens: readonly Square[]): number[][] =>
  [0, 1].map((axis) => queens.map((queen) => queen[axis]).sort((a, b) => a - b));

/** The solutions, in groups that give the light squares the same rows and columns. The largest is first. */
function groupsOfSolutions(): Square[][][] {
  const trace = new Trace("bitmask", N);
  const groups = new Map<string, Square[][]>();
  for (let count = 1; count <= trace.end.solutions; count++) {
    const queens = squaresOf(trace.solution(count).queens);
    const key = `${linesOf(halfOf(queens, "light"))}`;
    groups.set(key, [...(groups.get(key) ?? []), queens]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export function ColorSplit() {
  return useMemo(() => {
    const groups = groupsOfSolutions();
    const [example] = groups;
    const [queens] = example;
    const [light, dark] = ["light", "dark"].map((color) => {
      const halves = example.map((solution) => halfOf(solution, color));
      return [...new Map(halves.map((half) => [`${half}`, half])).values()];
    });
    return (
      <section class="section">
        <h2>Counting without visiting: the color split</h2>
        <p>
          A diagonal never changes color. So a queen on a light square and one on a dark square can
          clash only in a row or a column, and every solution falls into two halves that need only
          agree on who has which rows and columns.
        </p>
        <ul class="picture-key caption">
          <Key name="a queen on a light square">
            <Queen square={CORNER} kind="blue" />
          </Key>
          <Key name="a queen on a dark square">
            <Queen square={CORNER} />
          </Key>
          <Key name="a square of the half's color, rows and columns">
            <Ring square={CORNER} />
          </Key>
          <Key name="a diagonal under attack">
            <Line from={[0.5, -0.5]} to={[-0.5, 0.5]} kind="attack" />
          </Key>
        </ul>
        <div class="halves">
          <figure>
            <Picture n={N} label={`A solution: ${namesOf(queens, N)}`}>
              {queens.map((queen) => (
                <Queen
                  key={`${queen}`}
                  square={queen}
                  kind={checkered(queen) === "light" ? "blue" : ""}
                />
              ))}
            </Picture>
            <figcaption>
              <strong>A solution</strong> of the {N} × {N} board.
            </figcaption>
          </figure>
          {[...light, ...dark].map((half) => (
            <Half key={`${half}`} queens={half} />
          ))}
        </div>
        <p>
          {describeHalves(light)} {describeHalves(dark)}
        </p>
        <p>
          Any light placement goes with any dark one, so this way to share out the rows and columns
          gives{" "}
          <strong>
            {light.length} × {dark.length} = {counted(example.length, "solution")}
          </strong>
          . Of all the ways, {groups.length} leave both colors a placement, and their products add
          up to <strong>{groups.flat().length}</strong>. The Count view works like that: it counts
          each color alone, multiplies and adds, and never builds a solution.
        </p>
      </section>
    );
  }, []);
}

function Key({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <li>
      <svg viewBox="0 0 1 1" aria-hidden="true">
        {children}
      </svg>
      {name}
    </li>
  );
}

/** Of all the placements of one color that share their rows and columns. */
function describeHalves(placements: readonly Square[][]): string {
  const [rows, columns] = linesOf(placements[0]);
  const ranks = rows.map((row) => N - row).join(", ");
  const files = columns.map(columnName).join(", ");
  const found = counted(placements.length, "peaceful placement");
  return `The ${checkered(placements[0][0])} half has the ranks ${ranks} and the files ${files}, which allow ${found}.`;
}

function Half({ queens }: { queens: readonly Square[] }) {
  const color = checkered(queens[0]);
  const [rows, columns] = linesOf(queens);
  const usable = allSquares(N).filter(
    (square) =>
      checkered(square) === color && rows.includes(square[0]) && columns.includes(square[1]),
  );
  return (
    <figure>
      <Picture n={N} label={`Queens on ${color} squares: ${namesOf(queens, N)}`}>
        {queens.flatMap((queen) =>
          DIAGONALS.map((direction) => (
            <Ray key={`${queen} ${direction}`} n={N} from={queen} direction={direction} />
          )),
        )}
        {usable.map((square) => (
          <Ring key={`${square}`} square={square} />
        ))}
        {queens.map((queen) => (
          <Queen key={`${queen}`} square={queen} kind={color === "light" ? "blue" : ""} />
        ))}
      </Picture>
      <figcaption>
        <strong>A {color} half</strong> that fits: {namesOf(queens, N)}.
      </figcaption>
    </figure>
  );
}
