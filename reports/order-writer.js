// @ts-check
// The order writer: clicks on the map change one corps' line in the letter. Whatever else was typed there stays.

/**
 * @typedef {object} Unit
 * @property {HTMLElement} button
 * @property {string} name
 * @property {string} square
 * @property {string} verb
 * @property {string[]} via
 * @property {boolean} redrawn Whether `via` was clicked here. If not, the next click starts a new march.
 * @property {string} then
 * @property {string} fallBack
 * @property {string} formation
 * @property {string} replacements
 * @property {string} orderOfMarch
 * @property {string} tasks What it is asked for under the optional rules, and any other clause that was typed.
 * @property {string[]} brigades None for the headquarters.
 * @property {string} duty The only order allowed, if there is one.
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
function all(selector, kind) {
  return [...document.querySelectorAll(selector)].flatMap((element) => (element instanceof kind ? [element] : []));
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function one(selector, kind) {
  const [element] = all(selector, kind);
  if (!element) throw new Error(`The report has no ${selector}.`);
  return element;
}

/** @type {(element: HTMLElement, name: string) => string} */
const data = (element, name) => element.dataset[name] ?? "";

const writer = one("#writer", HTMLElement);
const board = one("#board", HTMLElement);
const letter = one("#letter", HTMLTextAreaElement);
const fallBackButton = one("#fall-back", HTMLButtonElement);
const backButton = one("#back", HTMLButtonElement);
const verbButtons = all("[data-verb]", HTMLButtonElement);
const menus = {
  then: one("#then", HTMLSelectElement),
  formation: one("#formation", HTMLSelectElement),
  replacements: one("#replacements", HTMLSelectElement),
  tasks: one("#tasks", HTMLInputElement),
};
const towns = new Map(all("#towns option", HTMLOptionElement).map((town) => [town.value, town.label]));
const columns = Number(data(writer, "columns"));
const rows = Number(data(writer, "rows"));

/** @type {Unit[]} */
const units = all("[data-unit]", HTMLElement).map((button) => ({
  button,
  name: data(button, "unit"),
  square: data(button, "square"),
  verb: data(button, "order"),
  via: data(button, "via").split(" ").filter(Boolean),
  redrawn: false,
  then: data(button, "then"),
  fallBack: data(button, "fallBack"),
  formation: data(button, "formation"),
  replacements: data(button, "replacements"),
  orderOfMarch: data(button, "orderOfMarch"),
  tasks: data(button, "tasks"),
  brigades: data(button, "brigades").split("\n").filter(Boolean),
  duty: data(button, "duty"),
}));

/** @type {Unit | undefined} */
let chosen;
let pickingFallBack = false;
let cursor = { column: 0, row: 0 };

/** @type {(column: number) => string} */
const letters = (column) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** @param {string} square */
function locate(square) {
  const column = [...square.replace(/\d/g, "")].reduce((sum, mark) => sum * 26 + mark.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: Number(square.replace(/\D/g, "")) - 1 };
}

const underCursor = () => letters(cursor.column) + String(cursor.row + 1);

/** @type {(square: string) => string} */
const place = (square) => (towns.has(square) ? `${towns.get(square)} (${square})` : square);

/** @type {(verb: string) => boolean} */
const marches = (verb) => verbButtons.some((button) => data(button, "verb") === verb && "marches" in button.dataset);

/** @type {(unit: Unit) => boolean} */
const lacksSquare = (unit) => marches(unit.verb) && unit.verb !== "retreat" && unit.via.length === 0;

/** @param {Unit} unit */
function lineOf(unit) {
  const march = [unit.verb, unit.via.map(place).join(", "), marches(unit.verb) && unit.then && `then ${unit.then}`];
  const clauses = [
    march.filter(Boolean).join(" "),
    unit.tasks.trim(),
    unit.formation && `in ${unit.formation}`,
    unit.fallBack && `fall back to ${place(unit.fallBack)}`,
    unit.replacements && `replacements to ${unit.replacements}`,
    unit.orderOfMarch && `order of march ${unit.orderOfMarch}`,
  ];
  return `${unit.name}: ${clauses.filter(Boolean).join("; ")}`;
}

/** @type {(line: string, unit: Unit) => boolean} */
const isFor = (line, unit) => line.trimStart().toLowerCase().startsWith(`${unit.name.toLowerCase()}:`);

/** @param {string} text `C5`, `Gotha` or `Gotha (D5)`. */
function squareIn(text) {
  const name = text.trim().toUpperCase();
  const named = /(?:^|\()([A-Z]{1,2}\d+)\)?$/.exec(name)?.[1];
  return named ?? [...towns].find(([, town]) => town.toUpperCase() === name)?.[0] ?? "";
}

/**
 * Takes up what was typed in a corps' line, so that the next click keeps it.
 * @param {Unit} unit
 */
function readLine(unit) {
  const line = letter.value.split("\n").find((each) => isFor(each, unit));
  if (!line || line === lineOf(unit)) return;
  const order = line.trim().slice(unit.name.length + 1);
  const parts = order.split(/;|,?\s(?=then h(?:old|alt)\b|in (?:line|column)\b|fall back to |replacements to |order of march )/i);
  const [, first = "", way = ""] = /(\S+)\s*(?:to\s)?(.*)/.exec(parts[0]) ?? [];
  if (verbButtons.some((button) => data(button, "verb") === first.toLowerCase())) unit.verb = first.toLowerCase();
  unit.via = way.split(",").map(squareIn).filter(Boolean);
  Object.assign(unit, { then: "", formation: "", fallBack: "", replacements: "", orderOfMarch: "", tasks: "" });
  for (const clause of parts.slice(1).map((part) => part.trim())) {
    const [, words = "", what = ""] = /^(then|in|fall back to|replacements to|order of march) (.+)/i.exec(clause) ?? [];
    const [kind, word] = [words.toLowerCase(), what.toLowerCase()];
    if (kind === "then" && ["hold", "halt"].includes(word)) unit.then = word;
    else if (kind === "in" && ["line", "column"].includes(word)) unit.formation = word;
    else if (kind === "fall back to" && squareIn(what)) unit.fallBack = squareIn(what);
    else if (kind === "replacements to") unit.replacements = what;
    else if (kind === "order of march") unit.orderOfMarch = what;
    else if (clause) unit.tasks = [unit.tasks, clause].filter(Boolean).join("; ");
  }
}

/**
 * A march to nowhere would be refused, so the corps keeps its last whole order until it has a square.
 * @param {Unit} unit
 */
function writeLine(unit) {
  if (lacksSquare(unit)) return;
  const lines = letter.value.trimEnd().split("\n");
  const own = lines.findIndex((line) => isFor(line, unit));
  lines[own < 0 ? lines.length : own] = lineOf(unit);
  letter.value = `${lines.join("\n")}\n`;
  addressLetter();
  keepLetter();
}

const keptAs = `marchtable-${data(writer, "heading")}`;

/** With the form that it began from, since a corrected report or another campaign may have the same heading. */
function keepLetter() {
  try {
    localStorage.setItem(keptAs, JSON.stringify([letter.defaultValue, letter.value]));
  } catch {
    one("#copied", HTMLElement).textContent = "This browser will not keep the letter, so copy it before you leave.";
  }
}

function keptLetter() {
  try {
    const [began, text] = JSON.parse(localStorage.getItem(keptAs) ?? "[]");
    return began === letter.defaultValue ? String(text) : letter.value;
  } catch {
    return letter.value;
  }
}

/** @param {string} text */
function takeUp(text) {
  if (letter.value !== text) letter.value = text;
  units.forEach(readLine);
  if (chosen) show(chosen);
  addressLetter();
}

function addressLetter() {
  const subject = encodeURIComponent(data(writer, "heading"));
  const body = encodeURIComponent(letter.value.replaceAll("\n", "\r\n"));
  one("#mail", HTMLAnchorElement).href = `mailto:?subject=${subject}&body=${body}`;
  one("#copied", HTMLElement).textContent = "";
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** A second copy of the map, under a sheet on which one unit is one square. */
function layBoard() {
  const map = one("#map > svg", SVGSVGElement);
  const copy = /** @type {SVGSVGElement} */ (map.cloneNode(true));
  for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
  const [left, top, side] = ["left", "top", "side"].map((name) => Number(data(writer, name)));
  const marks = shape("g", { transform: `translate(${left} ${top}) scale(${side})` });
  const sheet = shape("svg", { class: "marks", viewBox: map.getAttribute("viewBox") ?? "" });
  sheet.append(marks);
  board.append(copy, sheet);
  // A square under 44 pixels is hard to read and to hit with a finger, so a wide map scrolls.
  board.style.minWidth = `${(44 * map.viewBox.baseVal.width) / Number(side)}px`;
  return /** @type {SVGGElement} */ (marks);
}

const marks = layBoard();

/**
 * Marks go in a square's north-west corner, where they hide no counter.
 * @type {(square: string) => [number, number]}
 */
const corner = (square) => [locate(square).column + 0.17, locate(square).row + 0.17];

function drawMarks() {
  /** @type {(at: typeof cursor, kind: string) => Element} */
  const frame = (at, kind) => shape("rect", { class: kind, x: at.column, y: at.row, width: 1, height: 1 });
  /** @type {(square: string, label: string) => Element[]} */
  const pin = (square, label) => {
    const [x, y] = corner(square);
    return [shape("circle", { cx: x, cy: y, r: 0.16 }), shape("text", { x, y }, label)];
  };
  marks.replaceChildren(frame(cursor, "cursor"));
  if (!chosen) return;
  const points = [chosen.square, ...chosen.via].map(corner);
  marks.prepend(
    frame(locate(chosen.square), "chosen"),
    shape("polyline", { class: "way", points: points.join(" ") }),
    ...chosen.via.flatMap((square, index) => pin(square, String(index + 1))),
    ...(chosen.fallBack ? pin(chosen.fallBack, "F") : []),
  );
}

/** @param {string} text */
function say(text) {
  one("#written", HTMLElement).textContent = text;
}

/** @param {Unit} unit */
function show(unit) {
  for (const other of units) other.button.ariaPressed = String(other === unit);
  for (const group of all("#verbs, #extras", HTMLFieldSetElement)) group.disabled = false;
  for (const button of verbButtons) {
    const verb = data(button, "verb");
    button.ariaPressed = String(verb === unit.verb);
    button.disabled = unit.duty !== "" && verb !== unit.duty;
    if (verb === unit.verb) one("#meaning", HTMLElement).textContent = button.title;
  }
  menus.then.value = unit.then;
  menus.formation.value = unit.formation;
  menus.replacements.value = unit.replacements;
  menus.tasks.value = unit.tasks;
  menus.then.disabled = !marches(unit.verb);
  menus.formation.disabled = menus.replacements.disabled = fallBackButton.disabled = unit.brigades.length === 0;
  backButton.disabled = unit.via.length === 0;
  fallBackButton.ariaPressed = String(pickingFallBack);
  fallBackButton.textContent = unit.fallBack ? "Clear the fall-back" : "Fall back to…";
  if (pickingFallBack) say(`Click the square to which ${unit.name} should fall back.`);
  else say(lacksSquare(unit) ? `Click where ${unit.name} is to ${unit.verb}.` : lineOf(unit));
  drawMarks();
}

/** @param {Unit} unit */
function choose(unit) {
  chosen = unit;
  pickingFallBack = false;
  cursor = locate(unit.square);
  const brigades = unit.brigades.map((name) => new Option(name, name));
  menus.replacements.replaceChildren(new Option("the weakest", ""), ...brigades);
  show(unit);
  const across = new DOMPoint(cursor.column + 0.5, 0).matrixTransform(marks.getScreenCTM() ?? undefined).x;
  board.parentElement?.scrollBy({ left: across - innerWidth / 2 });
}

/** @param {(unit: Unit) => void} edit */
function change(edit) {
  if (!chosen) return;
  edit(chosen);
  writeLine(chosen);
  show(chosen);
}

function pick() {
  const square = underCursor();
  if (!chosen) {
    const there = units.find((unit) => unit.square === square);
    if (there) choose(there);
  } else if (data(writer, "going")[cursor.row * columns + cursor.column] === "x") {
    say(`No corps can enter ${square}. Click a square beside it, or a bridge or pass.`);
  } else if (pickingFallBack) {
    pickingFallBack = false;
    change((unit) => Object.assign(unit, { fallBack: square }));
  } else if (chosen.duty && !marches(chosen.duty)) {
    say(`${chosen.name} must ${chosen.duty} on the day after its battle.`);
  } else {
    change((unit) => marchTo(unit, square));
  }
}

/**
 * @param {Unit} unit
 * @param {string} square
 */
function marchTo(unit, square) {
  if (!marches(unit.verb)) unit.verb = "move";
  if (!unit.redrawn) unit.via = [];
  unit.redrawn = true;
  if (unit.via.at(-1) !== square) unit.via.push(square);
}

function takeBack() {
  change((unit) => {
    unit.via.pop();
    unit.redrawn = true;
    if (lacksSquare(unit)) unit.verb = "halt";
  });
}

/** @type {(column: number, row: number) => boolean} */
const onMap = (column, row) => column >= 0 && column < columns && row >= 0 && row < rows;

board.addEventListener("click", (event) => {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(marks.getScreenCTM()?.inverse());
  const [column, row] = [Math.floor(point.x), Math.floor(point.y)];
  if (!onMap(column, row)) return;
  cursor = { column, row };
  pick();
});

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

board.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (step) {
    const [column, row] = [cursor.column + step[0], cursor.row + step[1]];
    if (onMap(column, row)) cursor = { column, row };
    say(`${place(underCursor())}: press Enter to pick it.`);
    drawMarks();
    marks.lastElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.key === "Enter" || event.key === " ") pick();
  else if (event.key === "Backspace") takeBack();
  else return;
  event.preventDefault();
});

for (const unit of units) unit.button.addEventListener("click", () => choose(unit));
for (const button of verbButtons) {
  const verb = data(button, "verb");
  button.addEventListener("click", () =>
    change((unit) => Object.assign(unit, marches(verb) ? { verb } : { verb, via: [], then: "" })),
  );
}
for (const [part, menu] of Object.entries(menus)) {
  menu.addEventListener("change", () => change((unit) => Object.assign(unit, { [part]: menu.value })));
}
backButton.addEventListener("click", takeBack);
fallBackButton.addEventListener("click", () =>
  change((unit) => {
    pickingFallBack = !pickingFallBack && !unit.fallBack;
    unit.fallBack = "";
    if (pickingFallBack) board.focus();
  }),
);
letter.addEventListener("input", () => {
  takeUp(letter.value);
  keepLetter();
});
one("#afresh", HTMLButtonElement).addEventListener("click", () => {
  if (!confirm("Go back to the orders that stand?")) return;
  for (const unit of units) unit.redrawn = false;
  takeUp(letter.defaultValue);
  keepLetter();
});
one("#copy", HTMLButtonElement).addEventListener("click", async () => {
  const copied = one("#copied", HTMLElement);
  letter.select();
  try {
    await navigator.clipboard.writeText(letter.value);
    copied.textContent = "Copied. Paste it into your reply to the umpire.";
  } catch {
    copied.textContent = "The letter is selected: copy it with your browser's own Copy.";
  }
});

takeUp(keptLetter());
drawMarks();
writer.hidden = false;
