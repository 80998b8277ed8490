import { columnName, type Square, squareName } from "nqueens";
import { useMemo } from "preact/hooks";
import { Queen, Ray } from "../board/marks.tsx";
import { checkered, Picture } from "../board/picture.tsx";
import { firstStep, squaresOf, trace } from "./trace.ts";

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
          agree on who has which lines.
        </p>
        <div class="halves">
          <figure>
            <Picture n={N} label={`A solution: ${namesOf(queens)}`}>
              {queens.map((queen) => (
                <Queen
                  key={`${queen}`}
                  square={queen}
                  kind={checkered(queen) === "light" ? "found" : ""}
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
          Any peaceful placement on the light squares of the first set of lines goes with any on the
          dark squares of the rest. So count each color alone, multiply, and add that up over all
          ways to share out the lines. No solution is ever built. This is the method that the Count
          view runs.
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
  const paint = (square: Square): string =>
    checkered(square) === color && rows.includes(square[0]) && columns.includes(square[1])
      ? "shade-2"
      : checkered(square);
  return (
    <figure>
      <Picture n={N} paint={paint} label={`Its queens on ${color} squares: ${namesOf(own)}`}>
        {own.flatMap((queen) =>
          DIAGONALS.map((direction) => (
            <Ray key={`${queen} ${direction}`} n={N} from={queen} direction={direction} />
          )),
        )}
        {own.map((queen) => (
          <Queen key={`${queen}`} square={queen} kind={color === "light" ? "found" : ""} />
        ))}
      </Picture>
      <figcaption>
        <strong>Its {color} half</strong> has ranks{" "}
        {rows
          .map((row) => N - row)
          .reverse()
          .join(", ")}{" "}
        and files {columns.map(columnName).join(", ")}, which leave it the blue squares.
      </figcaption>
    </figure>
  );
}

function namesOf(queens: readonly Square[]): string {
  return queens.map((queen) => squareName(queen, N)).join(", ");
}
