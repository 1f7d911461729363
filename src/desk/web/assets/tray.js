// @ts-check
// The tray. The desk reads the suggestion as it is changed, and its routes are drawn.

import { Board } from "./board.js";
import { ask, inWords, make, one } from "./dom.js";
import { PAUSE, planInWords, routesOf } from "./plans.js";

/** @typedef {{plans: import("./plans.js").Plan[], dates: string | null, faults: string[], board: import("./board.js").Layout | null}} Reading */

const board = new Board();
const form = one("#settle", HTMLFormElement);
const readings = one("#readings", HTMLElement);

let timer = 0;
let asked = 0;

async function read() {
  const number = ++asked;
  /** @type {Reading} */
  const reading = await ask("/tray/preview", new FormData(form)).catch((error) => ({ plans: [], faults: [inWords(error)] }));
  if (number !== asked) return;
  if (reading.board && reading.board.picture !== board.layout.picture) {
    board.picture.src = reading.board.picture;
    board.show(reading.board);
  }
  board.draw(routesOf(board, reading.plans));
  if (number === 1 && reading.plans.length) board.goTo(reading.plans[0].route[0]);
  const notes = (reading.dates ? [reading.dates] : reading.faults).map((note) => make("p", {}, note));
  const className = reading.faults.length ? "reading faulty" : "reading";
  readings.replaceChildren(make("div", { className }, ...reading.plans.map(planInWords), ...notes));
  readings.ariaBusy = null;
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement && target.id === "f-note") return;
  readings.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(read, PAUSE);
});

read();
