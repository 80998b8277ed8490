// Any step of a method's search, found from the sizes of its subtrees. Brute force takes 23 million
// steps for n = 10, and none of those before it need be taken.

import type { Clash, Square } from "nqueens";
import {
  attackOn,
  columnsToTry,
  firstClash,
  isMirrored,
  type Position,
  TRACED_METHODS,
  type TracedMethod,
} from "./rules.ts";

export type Kind = "start" | "place" | "refuse" | "solution" | "reject" | "undo" | "end";

/** Its queens are those after the step. */
export interface Step extends Position {
  readonly index: number;
  readonly kind: Kind;
  /** The square that was filled, refused or cleared. */
  readonly square?: Square;
  /** Why a square was refused, or a full board rejected. */
  readonly clash?: Clash;
  /** The nodes visited so far, by their number of queens. The root has none. */
  readonly nodes: readonly number[];
  /** Those found so far. At the end, mirror adds their images. */
  readonly solutions: number;
  readonly images: number;
}

/** What happens between placing a node's last queen and taking her back. */
interface Subtree {
  steps: number;
  solutions: number;
  /** By their number of queens, with its own. */
  readonly nodes: number[];
  /** For each column to try. A refused one has none. */
  readonly branches: (Subtree | undefined)[];
}

export class Trace {
  readonly #start: Position;
  readonly #root: Subtree;
  /** Below a clash, all of brute force's subtrees of one depth are alike. */
  readonly #hopeless: Subtree[] = [];

  constructor(method: TracedMethod, n: number) {
    this.#start = { method, n, queens: [] };
    this.#root = this.#grow(this.#start, false);
  }

  get end(): Step {
    const { steps, solutions, nodes, branches } = this.#root;
    const images = branches.reduce(
      (sum, branch, column) =>
        sum + (branch && isMirrored({ ...this.#start, queens: [column] }) ? branch.solutions : 0),
      0,
    );
    return { ...this.#start, index: steps + 1, kind: "end", nodes, solutions, images };
  }

  /** Past the end, it is the end. */
  stepAt(index: number): Step {
    if (index > this.#root.steps) return this.end;
    const nodes = this.#root.nodes.map((_, depth) => Number(depth === 0));
    const at = { ...this.#start, index, nodes, solutions: 0, images: 0 };
    let subtree = this.#root;
    let step: Step = { ...at, kind: "start" };
    descent: for (let left = index; left > 0; ) {
      const { queens } = at;
      if (queens.length === at.n) {
        const clash = firstClash(queens);
        return clash
          ? { ...at, kind: "reject", clash }
          : { ...at, kind: "solution", solutions: at.solutions + 1 };
      }
      for (const [choice, column] of columnsToTry(at).entries()) {
        const square: Square = [queens.length, column];
        const branch = subtree.branches[choice];
        left--;
        if (!branch) {
          if (left === 0) return { ...at, kind: "refuse", square, clash: attackOn(square, queens) };
        } else if (left <= branch.steps) {
          at.queens = [...queens, column];
          nodes[at.queens.length]++;
          step = { ...at, kind: "place", square };
          subtree = branch;
          continue descent;
        } else {
          left -= branch.steps + 1;
          at.solutions += branch.solutions;
          addTo(nodes, branch.nodes);
          if (left === 0) return { ...at, kind: "undo", square };
        }
      }
    }
    return step;
  }

  /** The step that finds solution number `count`, from 1, or else the end. */
  solution(count: number): Step {
    let [low, high] = [0, this.#root.steps + 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.stepAt(middle).solutions < count) low = middle + 1;
      else high = middle;
    }
    return this.stepAt(low);
  }

  #grow(position: Position, hasClash: boolean): Subtree {
    const { method, n, queens } = position;
    const row = queens.length;
    if (hasClash && this.#hopeless[row]) return this.#hopeless[row];
    const isFull = row === n;
    const subtree: Subtree = {
      steps: Number(isFull),
      solutions: Number(isFull && !hasClash),
      nodes: Array<number>(n + 1)
        .fill(0)
        .with(row, 1),
      branches: [],
    };
    for (const column of isFull ? [] : columnsToTry(position)) {
      const isAttacked = attackOn([row, column], queens) !== undefined;
      const branch =
        isAttacked && method === "backtrack"
          ? undefined
          : this.#grow({ method, n, queens: [...queens, column] }, hasClash || isAttacked);
      subtree.branches.push(branch);
      // A branch is placed, searched and taken back.
      subtree.steps += branch ? branch.steps + 2 : 1;
      subtree.solutions += branch?.solutions ?? 0;
      addTo(subtree.nodes, branch?.nodes ?? []);
    }
    if (hasClash) this.#hopeless[row] = subtree;
    return subtree;
  }
}

export type Traces = Record<TracedMethod, Trace>;

export function tracesOf(n: number): Traces {
  return Object.fromEntries(TRACED_METHODS.map((each) => [each, new Trace(each, n)])) as Traces;
}

function addTo(sums: number[], counts: readonly number[]): void {
  for (let depth = 0; depth < counts.length; depth++) sums[depth] += counts[depth];
}

export function totalOf(nodes: readonly number[]): number {
  return nodes.reduce((sum, count) => sum + count);
}
