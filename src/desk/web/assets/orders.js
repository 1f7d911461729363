// @ts-check
// The orders page. Clicks on the map only write the letter; the desk reads it, and its routes are drawn as it grows.

import { Board } from "./board.js";
import { ask, inWords, make, one, pick } from "./dom.js";
import { PAUSE, planInWords, routesOf } from "./plans.js";

/** @typedef {import("./board.js").Piece} Piece */
/** @typedef {import("./board.js").Layout} Layout */
/** @typedef {import("./plans.js").Plan} Plan */
/** @typedef {{name: string, army: string | null, theatre: string | null, plans: Plan[], notes: string[], faults: string[]}} Reading */

/** Where an order's march ends and its clauses begin. */
const CLAUSES = /[;,]?\s*\b(then (hold|halt|rest|stop|camp|defend|stand|dig)|fall(ing)? back|replacements|order of march|in (line|column))\b|;/i;

const board = new Board();
const form = one("#letters", HTMLFormElement);
const from = one("#f-from", HTMLSelectElement);
const letter = one("#f-letter", HTMLTextAreaElement);
const readings = one("#readings", HTMLElement);

/** @type {Piece | undefined} */
let piece;
/** @type {string[]} The squares chosen for it so far. */
let squares = [];
/** @type {Plan[]} Those of the theatre on show. */
let plans = [];
let isFromChosen = false;
let timer = 0;
let asked = 0;

function verb() {
  return one("[name=verb]:checked", HTMLInputElement);
}

function draw() {
  board.draw([
    ...routesOf(board, plans),
    ...squares.map((square) => board.stop(square)),
    ...(piece ? [board.frame(piece.square, "chosen")] : []),
  ]);
}

function listPieces() {
  const own = board.layout.pieces.filter(({ army }) => army === from.value);
  one("#writer", HTMLElement).hidden = !own.length;
  const radio = (/** @type {Piece} */ each) => pick({ name: "piece", value: each.name, checked: each === piece }, each.name);
  one("#pieces", HTMLElement).replaceChildren(...own.map(radio));
}

/** The letter's lines, the place of the chosen corps' own, and the order that it has there. */
function findLine() {
  const start = `${piece?.name}:`.toLowerCase();
  const lines = letter.value.trim() ? letter.value.trimEnd().split("\n") : [];
  const place = lines.findIndex((line) => line.trimStart().toLowerCase().startsWith(start));
  return { lines, place: place < 0 ? lines.length : place, order: lines[place]?.trim().slice(start.length).trim() ?? "" };
}

/**
 * What was typed after the march. A corps that does not march does nothing "then".
 * @param {string} order
 * @param {boolean} marches
 * @returns {string}
 */
function clausesOf(order, marches) {
  const start = order.search(CLAUSES);
  const clauses = start < 0 ? "" : order.slice(start).replace(/^[;,\s]+/, "");
  if (!/^then\b/i.test(clauses)) return clauses && `; ${clauses}`;
  return marches ? ` ${clauses}` : clausesOf(clauses.slice("then".length), false);
}

/** @param {string} text */
function setLetter(text) {
  letter.value = text;
  letter.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Piece | undefined} chosen */
function choose(chosen) {
  [piece, squares] = [chosen, []];
  const [typed] = findLine().order.toLowerCase().split(" ");
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === "verb" && radio.value === typed) radio.checked = true;
  }
  if (!verb().hasAttribute("data-marches")) one("[name=verb][value=move]", HTMLInputElement).checked = true;
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === "piece") radio.checked = radio.value === piece?.name;
  }
  board.say(piece ? `${piece.name}: choose its squares, or its order. Escape lets it go.` : "Choose a corps.");
  draw();
}

/** Puts the chosen corps' order into the letter, in place of its march. Its other clauses stay. */
function write() {
  if (!piece) return;
  if (!verb().hasAttribute("data-marches")) squares = [];
  else if (!squares.length && verb().value !== "retreat") return;
  const { lines, place, order } = findLine();
  const march = `${verb().value} ${squares.join(", ")}`.trim();
  lines[place] = `${piece.name}: ${march}${clausesOf(order, verb().hasAttribute("data-marches"))}`;
  setLetter(`${lines.join("\n")}\n`);
  board.say(lines[place]);
  draw();
}

board.onChoose = (square) => {
  // Once a letter is begun it is one army's, and the others' counters are only places to march to.
  const isFree = !from.value || (!letter.value.trim() && !piece);
  const there = board.layout.pieces.filter((each) => each.square === square && (isFree || each.army === from.value));
  const isDone = squares.length > 0 || !verb().hasAttribute("data-marches");
  if (square === squares.at(-1)) {
    squares.pop();
    return squares.length ? write() : draw();
  }
  if (there.length && (!piece || isDone || square === piece.square)) {
    const next = there[(there.findIndex((each) => each === piece) + 1) % there.length];
    from.value = next.army;
    listPieces();
    return choose(next);
  }
  if (!piece) return board.say(`${square}: choose a corps first.`);
  if (!verb().hasAttribute("data-marches")) one("[name=verb][value=move]", HTMLInputElement).checked = true;
  squares.push(square);
  write();
};

/**
 * @param {Layout} layout
 * @param {Reading[]} letters Those of its theatre.
 */
function showRoutes(layout, letters) {
  if (layout.picture !== board.layout.picture) {
    board.picture.src = layout.picture;
    board.sheet.closest("section")?.removeAttribute("hidden");
    board.show(layout);
    listPieces();
    choose(undefined);
  }
  plans = letters.flatMap((each) => each.plans);
  draw();
}

/**
 * @param {Reading} reading
 * @param {HTMLElement[]} more
 */
function inFull({ name, army, plans, notes, faults }, ...more) {
  return make(
    "div",
    { className: faults.length ? "reading faulty" : "reading" },
    make("h3", {}, army ? `${name}, from ${army}` : name),
    ...plans.map(planInWords),
    ...faults.map((fault) => make("p", {}, fault)),
    ...notes.map((note) => make("p", { className: "faint" }, note)),
    ...more,
  );
}

/** @param {unknown} error */
function complain(error) {
  readings.replaceChildren(make("p", { className: "reading faulty" }, inWords(error)));
}

async function read() {
  const number = ++asked;
  try {
    /** @type {{letters: Reading[], boards: Record<string, Layout>}} */
    const { letters, boards } = await ask("/orders/preview", new FormData(form));
    if (number !== asked) return;
    const theatres = Object.keys(boards);
    const show = (/** @type {string} */ theatre) => showRoutes(boards[theatre], letters.filter((each) => each.theatre === theatre));
    const button = (/** @type {string} */ theatre) =>
      make("button", { type: "button", className: "quiet", onclick: () => show(theatre) }, "Show on the map");
    readings.replaceChildren(
      ...letters.map((each) => inFull(each, ...(each.theatre && theatres.length > 1 ? [button(each.theatre)] : []))),
    );
    const shown = theatres.find((theatre) => boards[theatre].picture === board.layout.picture) ?? theatres.at(0);
    if (shown) show(shown);
    else showRoutes(board.layout, []);
  } catch (error) {
    if (number === asked) complain(error);
  }
  readings.ariaBusy = null;
}

function readSoon() {
  readings.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(read, PAUSE);
}

letter.addEventListener("input", readSoon);

one("#propose", HTMLElement).addEventListener("click", async () => {
  if (letter.value.trim() && !confirm("Put the program’s letter in place of this one?")) return;
  try {
    setLetter((await ask("/orders/proposal", { from: from.value })).letter);
  } catch (error) {
    complain(error);
  }
});

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target.name === "verb") return write();
  if (target.name === "piece") {
    choose(board.layout.pieces.find(({ name, army }) => name === target.value && army === from.value));
    return piece && board.goTo(piece.square);
  }
  // The army that a link or a click chose is no guide to whose these files are.
  if (target.name === "files" && !isFromChosen && !letter.value.trim()) from.value = "";
  if (target === from || target.name === "files") {
    isFromChosen ||= target === from;
    listPieces();
    choose(undefined);
  }
  readSoon();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") choose(undefined);
});

listPieces();
if (letter.value !== letter.defaultValue) readSoon();
