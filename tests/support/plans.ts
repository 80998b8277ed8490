/** The jobs of an engine for a puzzle, and their cost. */
export const scheduleOf = (engine, puzzle, { chunks, ...options }) =>
  engine.plan(puzzle, chunks).schedule(options);

/** In ascending order. */
export const piecesOf = ({ jobs }) =>
  [...jobs].flatMap(({ pieces }) => pieces).sort((a, b) => a - b);
