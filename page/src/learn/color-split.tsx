import { columnName, type Square } from "nqueens";
import { useMemo } from "preact/hooks";
import { Queen, Ray, Ring } from "../board/marks.tsx";
import { checkered, Picture } from "../board/picture.tsx";
import { allSquares, namesOf, squaresOf } from "../board/squares.ts";
import { firstStep, trace } from "./trace.ts";

const N = 8;
const DIAGONALS: Square[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

function firstSolution(): Square[] {
  for (const { kind, queens } of trace(firstStep("bitmask", N)))
    if (kind === "solution") return squaresOf(queens);
  return [];
}

export function ColorSplit() {
  return useMemo(() => {
    const queens = firstSolution();
    return (
      <section class="section">
        <h2>Counting without visiting: the color split</h2>
        <p>
          A diagonal never changes color. So a queen on a light square and one on a dark square can
          clash only in a row or a column, and every solution falls into two halves that need only
          agree on who has which rows and columns.
        </p>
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
              <strong>A solution</strong>: the first one that the search finds.
            </figcaption>
          </figure>
          <Half color="light" queens={queens} />
          <Half color="dark" queens={queens} />
        </div>
        <p>
          Any peaceful placement on the light squares of some rows and columns goes with any on the
          dark squares of the rest. So count each color alone, multiply, and add that up over all
          ways to share them out. No solution is ever built. This is the method that the Count view
          runs.
        </p>
      </section>
    );
  }, []);
}

function Half({ color, queens }: { color: string; queens: readonly Square[] }) {
  const own = queens.filter((queen) => checkered(queen) === color);
  const [rows, columns] = [0, 1].map((axis) =>
    own.map((queen) => queen[axis]).sort((a, b) => a - b),
  );
  const usable = allSquares(N).filter(
    (square) =>
      checkered(square) === color && rows.includes(square[0]) && columns.includes(square[1]),
  );
  return (
    <figure>
      <Picture n={N} label={`Its queens on ${color} squares: ${namesOf(own, N)}`}>
        {own.flatMap((queen) =>
          DIAGONALS.map((direction) => (
            <Ray key={`${queen} ${direction}`} n={N} from={queen} direction={direction} />
          )),
        )}
        {usable.map((square) => (
          <Ring key={`${square}`} square={square} />
        ))}
        {own.map((queen) => (
          <Queen key={`${queen}`} square={queen} kind={color === "light" ? "blue" : ""} />
        ))}
      </Picture>
      <figcaption>
        <strong>Its {color} half</strong> has rows{" "}
        {rows
          .map((row) => N - row)
          .reverse()
          .join(", ")}{" "}
        and columns {columns.map(columnName).join(", ")}, which leave it the outlined squares.
      </figcaption>
    </figure>
  );
}
