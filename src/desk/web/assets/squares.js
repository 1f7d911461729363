// @ts-check
// Fills in a form's square from the map beside it.

import { Board } from "./board.js";
import { one } from "./dom.js";

const board = new Board();

board.onChoose = (square) => {
  one("[data-square]", HTMLInputElement).value = square;
  board.draw([board.frame(square, "chosen")]);
};
