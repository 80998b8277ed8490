// What is drawn on a board.

import type { Square } from "nqueens";

/** Each is a class in styles/board.css. */
interface MarkProps<Kind> {
  readonly square: Square;
  readonly kind?: Kind;
}

const CROWN = "M27 69 19 37l19 16 12-25 12 25 19-16-8 32zM27 74h46v8H27z";
const PEARLS = [
  [18, 31],
  [50, 21],
  [82, 31],
];

const placed = ([row, column]: Square): string => `translate(${column} ${row}) scale(0.01)`;

export function Queen({ square, kind = "" }: MarkProps<"" | "blue" | "gone">) {
  return (
    <g class={`queen ${kind}`} transform={placed(square)}>
      <path d={CROWN} />
      {PEARLS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r={5} />
      ))}
    </g>
  );
}

export function Cross({ square, kind = "" }: MarkProps<"" | "quiet" | "block" | "clash">) {
  return <path class={`cross ${kind}`} transform={placed(square)} d="M32 32l36 36m0-36L32 68" />;
}

export function Ring({ square: [row, column], kind = "" }: MarkProps<"" | "clash">) {
  return (
    <rect
      class={`ring ${kind}`}
      x={column + 0.04}
      y={row + 0.04}
      width={0.92}
      height={0.92}
      rx={0.08}
    />
  );
}

export function Line({ from, to, kind }: { from: Square; to: Square; kind: "attack" | "clash" }) {
  return (
    <line
      class={`line ${kind}`}
      x1={from[1] + 0.5}
      y1={from[0] + 0.5}
      x2={to[1] + 0.5}
      y2={to[0] + 0.5}
    />
  );
}

/** From a queen to the last square of the board in one direction. */
export function Ray({ n, from, direction }: { n: number; from: Square; direction: Square }) {
  const room = (axis: 0 | 1): number =>
    direction[axis] === 0 ? n : direction[axis] > 0 ? n - 1 - from[axis] : from[axis];
  const length = Math.min(room(0), room(1));
  const to: Square = [from[0] + length * direction[0], from[1] + length * direction[1]];
  return length ? <Line from={from} to={to} kind="attack" /> : null;
}
