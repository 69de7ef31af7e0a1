/**
 * Boards that fit no listed word and leave the move in doubt, so that the solver needs all its tables for them.
 * There is one for each script, and a language refuses those of the others.
 */
export const WARM_UP_BOARDS = [
  { pattern: "_lorpin_", wrong: "aest" },
  { pattern: "_лорпин_", wrong: "аест" },
];
