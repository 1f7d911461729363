// @ts-check
// A map whose squares can be chosen by mouse, finger or keyboard, and drawn over.

// {# See order-writer.js.
import { one, shape } from "./elements.js";
// #}

/**
 * Where the squares lie in the picture, and what is worth saying of some.
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} left
 * @property {number} top
 * @property {number} cell
 * @property {number} columns
 * @property {number} rows
 * @property {string} picture Its address.
 * @property {Record<string, string>} notes
 * @property {Piece[]} pieces
 * @typedef { {name: string, army: string, side: number, square: string} } Piece A corps or a headquarters.
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * `C5`, from a column and a row counted from 0.
 * @param {number} column
 * @param {number} row
 */
export function squareAt(column, row) {
  let letters = "";
  for (let left = column + 1; left > 0; left = Math.floor((left - 1) / 26)) {
    letters = String.fromCharCode(65 + ((left - 1) % 26)) + letters;
  }
  return letters + (row + 1);
}

/**
 * @param {string} square
 * @returns {[number, number]} Its column and row, counted from 0.
 */
export function placeOf(square) {
  const letters = square.replace(/\d/g, "");
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(square.slice(letters.length)) - 1];
}

export class Board {
  /** @type {(square: string) => void} A click, or Enter. */
  onChoose = () => {};
  /** @type {((square: string, from: string | null) => void) | null} A drag, or Shift and an arrow. `from` is null at its start. */
  onStroke = null;
  /** @type {Layout} */
  layout = { width: 1, height: 1, left: 0, top: 0, cell: 1, columns: 1, rows: 1, picture: "", notes: {}, pieces: [] };
  square = "A1";
  #zoom = 1;
  #stroking = false;
  #marks = shape("g", {});
  #cursor = shape("g", {});

  /** A square narrower than `smallest`, in pixels, is too small to read or to hit. */
  constructor(smallest = 24) {
    this.smallest = smallest;
    const board = one(".board", HTMLElement);
    this.view = one(".board-view", HTMLElement, board);
    this.sheet = one(".board-sheet", HTMLElement, board);
    this.picture = one("img", HTMLImageElement, board);
    this.overlay = one("svg", SVGSVGElement, board);
    this.caption = one("[aria-live]", HTMLElement, board);
    this.overlay.append(this.#marks, this.#cursor);
    for (const button of board.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#zoomBy(1.5 ** Number(button.dataset.zoom)));
    }
    this.#listen();
    const layout = JSON.parse(board.dataset.board ?? "null");
    if (layout) this.show(layout);
  }

  /** @param {Layout} layout */
  show(layout) {
    const resized = layout.width !== this.layout.width;
    this.layout = layout;
    this.overlay.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    // A board that is hidden has no width yet.
    if (resized) this.#zoom = Math.max(1, (this.smallest * layout.width) / layout.cell / (this.view.clientWidth || innerWidth));
    this.#zoomBy(1);
    this.#place(...placeOf(this.square));
  }

  /** @param {SVGElement[]} marks In place of those drawn before. */
  draw(marks) {
    this.#marks.replaceChildren(...marks);
  }

  /**
   * @param {string} square
   * @returns {[number, number]}
   */
  centre(square) {
    const { left, top, cell } = this.layout;
    const [column, row] = placeOf(square);
    return [left + (column + 0.5) * cell, top + (row + 0.5) * cell];
  }

  /**
   * @param {string} square
   * @param {string} style
   */
  frame(square, style) {
    const [x, y] = this.centre(square);
    const { cell } = this.layout;
    return shape("rect", { class: style, x: x - cell / 2, y: y - cell / 2, width: cell, height: cell });
  }

  /** @param {string[]} squares */
  route(squares) {
    const points = squares.map((square) => this.centre(square)).join(" ");
    return shape("g", {}, shape("polyline", { class: "route", points }), shape("polyline", { class: "route inner", points }));
  }

  /** @param {string} square */
  stop(square) {
    const [cx, cy] = this.centre(square);
    return shape("circle", { class: "stop", cx, cy, r: this.layout.cell / 9 });
  }

  /** Moves the cursor there, and scrolls a large map to it. @param {string} square */
  goTo(square) {
    this.#place(...placeOf(square));
    const scale = this.sheet.clientWidth / this.layout.width;
    const [x, y] = this.centre(this.square);
    this.view.scrollTo(x * scale - this.view.clientWidth / 2, y * scale - this.view.clientHeight / 2);
  }

  /**
   * Where a pointer is, in squares from the north-west corner of A1.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  spotOf({ clientX, clientY }) {
    const [{ width, left, top, cell }, box] = [this.layout, this.sheet.getBoundingClientRect()];
    return [(((clientX - box.left) * width) / box.width - left) / cell, (((clientY - box.top) * width) / box.width - top) / cell];
  }

  /** @param {string} words */
  say(words) {
    this.caption.textContent = words;
  }

  #listen() {
    this.sheet.addEventListener("keydown", (event) => this.#key(event));
    this.sheet.addEventListener("click", (event) => {
      if (this.#point(event)) this.onChoose(this.square);
    });
    this.sheet.addEventListener("pointerdown", (event) => {
      this.#stroking = event.button === 0 && this.#point(event);
      if (this.#stroking) this.onStroke?.(this.square, null);
    });
    this.sheet.addEventListener("pointermove", (event) => {
      const from = this.square;
      if (this.#point(event) && this.#stroking && this.square !== from) this.onStroke?.(this.square, from);
    });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (this.#stroking = false));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [arrow, from] = [ARROWS[event.key], this.square];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) {
      const [column, row] = placeOf(from);
      this.#place(column + arrow[0], row + arrow[1]);
      this.goTo(this.square);
      this.#describe();
      if (event.shiftKey && this.square !== from) {
        this.onStroke?.(from, null);
        this.onStroke?.(this.square, from);
      }
    } else if (event.key === "Enter" || event.key === " ") {
      this.onStroke?.(from, null);
      this.onChoose(from);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Moves the cursor to the pointer.
   * @param {MouseEvent} event
   * @returns {boolean} Whether that is over a square.
   */
  #point(event) {
    const [{ columns, rows }, [column, row]] = [this.layout, this.spotOf(event).map(Math.floor)];
    if (column < 0 || row < 0 || column >= columns || row >= rows) return false;
    if (squareAt(column, row) !== this.square) {
      this.#place(column, row);
      this.#describe();
    }
    return true;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #place(column, row) {
    const within = (/** @type {number} */ place, /** @type {number} */ size) => Math.max(0, Math.min(place, size - 1));
    this.square = squareAt(within(column, this.layout.columns), within(row, this.layout.rows));
    this.#cursor.replaceChildren(this.frame(this.square, "cursor"));
  }

  #describe() {
    const note = this.layout.notes[this.square];
    this.say(note ? `${this.square}: ${note}` : this.square);
  }

  /** At its smallest, the whole map is in view. @param {number} factor */
  #zoomBy(factor) {
    this.#zoom = Math.min(40, Math.max(1, this.#zoom * factor));
    const fitsHeight = (84 * this.layout.width) / this.layout.height;
    this.sheet.style.width = `calc(min(100%, ${fitsHeight}vh) * ${this.#zoom})`;
    if (factor !== 1) this.goTo(this.square);
  }
}
