/** Shares out turns by the squares that are looked at, which is the same on every machine. */
export class Tries {
  readonly #perTurn: number;
  #left: number;

  constructor(perTurn: number) {
    this.#perTurn = perTurn;
    this.#left = perTurn;
  }

  spend(): void {
    this.#left--;
  }

  /** If so, the next turn begins. It pays for what this one took too much. */
  endsTurn(): boolean {
    if (this.#left > 0) return false;
    this.#left += this.#perTurn;
    return true;
  }
}
