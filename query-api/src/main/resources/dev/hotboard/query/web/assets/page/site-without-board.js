export const hasBoard = false;
