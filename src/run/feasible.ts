import { InvalidInputError } from "../errors.ts";

const SECONDS_PER_YEAR = 365 * 86_400;
const MOST_CORE_YEARS = 100;

export const FIND_ONE = "To find one solution, use nqueens list --limit 1, or solutions()";

export function checkFeasible(cost: number): void {
  const years = cost / SECONDS_PER_YEAR;
  if (years <= MOST_CORE_YEARS) return;
  throw new InvalidInputError(
    `this count could never finish: it is estimated at ${Number(years.toPrecision(1))} core-years, and the limit is ${MOST_CORE_YEARS}. ${FIND_ONE}`,
  );
}
