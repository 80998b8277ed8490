// The characters that a grid draws its squares with.

export const QUEENS = "Qq♕♛";
export const OPEN = "._";
export const BLOCKED = "*#xX";
export const SQUARES = QUEENS + OPEN + BLOCKED;

export const LEGEND = "Q for a queen, . or _ for an open square and *, # or x for a blocked one";
