/** The jobs of a counter for a puzzle, and their cost. */
export const scheduleOf = (counter, puzzle, { chunks, ...options }) =>
  counter.plan(puzzle, chunks).schedule(options);

/** In ascending order. */
export const piecesOf = ({ jobs }) =>
  [...jobs].flatMap(({ pieces }) => pieces).sort((a, b) => a - b);
