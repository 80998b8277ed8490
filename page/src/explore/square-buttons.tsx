// An invisible button over each square of a picture. Together they are one stop for the Tab key.

import type { Square } from "nqueens";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MARGIN } from "../board/picture.tsx";
import { allSquares, includesSquare } from "../board/squares.ts";
import type { Tool } from "./edits.ts";

interface SquareButtonsProps {
  readonly n: number;
  readonly describe: (square: Square) => string;
  /** A right click or a long press blocks, unless the chosen tool only looks. */
  readonly mayBlock: boolean;
  readonly onPoint: (square: Square) => void;
  /** Without a tool, it is the one that is chosen. */
  readonly onPress: (square: Square, tool?: Tool) => void;
}

const MOVES: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const TOOL_KEYS: Record<string, Tool> = { q: "queen", x: "block" };
const LONG_PRESS_MILLISECONDS = 500;

export function SquareButtons({ n, describe, mayBlock, onPoint, onPress }: SquareButtonsProps) {
  const group = useRef<HTMLFieldSetElement>(null);

  const [focused, setFocused] = useState<Square>([0, 0]);

  // Only some browsers make a right click of a long press, so whichever comes first blocks.
  const touch = useRef({ timer: 0, hasBlocked: false }).current;
  const endTouch = (): void => clearTimeout(touch.timer);
  function block(square: Square): void {
    if (mayBlock && !touch.hasBlocked) onPress(square, "block");
    touch.hasBlocked = mayBlock;
  }

  function onKeyDown(event: KeyboardEvent): void {
    touch.hasBlocked = false;
    const board = group.current;
    const outlined = board?.querySelector(":focus") ?? board?.querySelector(":hover");
    const isTyping = (event.target as Element).matches("textarea");
    if (!board || !outlined || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const buttons = [...board.querySelectorAll("button")];
    const square = allSquares(n)[buttons.indexOf(outlined as HTMLButtonElement)];
    const [move, tool] = [MOVES[event.key], TOOL_KEYS[event.key.toLowerCase()]];
    if (tool && !event.repeat) onPress(square, tool);
    else if (move && outlined === event.target) {
      const [row, column] = square.map((line, axis) =>
        Math.max(0, Math.min(n - 1, line + move[axis])),
      );
      buttons[row * n + column].focus();
    } else return;
    event.preventDefault();
  }

  // Q and X also work under the pointer, before the board has the focus.
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <fieldset
      ref={group}
      class="square-buttons"
      style={{ "--n": n, "--size": `${100 / (1 + MARGIN)}%` }}
      aria-label="Board"
      aria-describedby="board-keys"
    >
      {allSquares(n).map((square) => (
        <button
          key={`${square}`}
          type="button"
          tabIndex={includesSquare([focused], square) ? 0 : -1}
          aria-label={describe(square)}
          onFocus={() => {
            setFocused(square);
            onPoint(square);
          }}
          onPointerMove={({ currentTarget }) => {
            if (group.current?.matches(":focus-within"))
              currentTarget.focus({ preventScroll: true });
          }}
          onPointerEnter={() => onPoint(square)}
          onClick={() => {
            onPoint(square);
            if (!touch.hasBlocked) onPress(square);
          }}
          onPointerDown={({ pointerType }) => {
            endTouch();
            touch.hasBlocked = false;
            if (pointerType === "touch")
              touch.timer = setTimeout(block, LONG_PRESS_MILLISECONDS, square);
          }}
          onPointerUp={endTouch}
          onPointerCancel={endTouch}
          onContextMenu={(event) => {
            event.preventDefault();
            block(square);
          }}
        />
      ))}
    </fieldset>
  );
}
