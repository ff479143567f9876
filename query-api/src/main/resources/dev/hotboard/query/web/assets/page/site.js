// An installation without a board serves site-without-board.js under this name.
export const hasBoard = true;
