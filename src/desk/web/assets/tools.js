// @ts-check
// The editor's tools for the ground, by mouse, finger or keyboard.

import { placeOf } from "./board.js";
import { make, one, pick, shape } from "./dom.js";
import * as drafts from "./draft.js";
import { board, change, changed, drawMarks, easel, element, input, remember } from "./easel.js";
import * as lines from "./lines.js";

/** @typedef {import("./lines.js").Spot} Spot */

/** @type {Record<string, string | undefined>} */
const SWATCHES = { ".": "#f4eed8", b: "#d9c89d", m: "#b5cdbd", w: "#86ab6b", h: "#c8a771", "=": "#a4cbe3", "~": "#6c9fc8", "^": "#948a7e" };

/** @type {Record<string, string | undefined>} */
const HINTS = {
  road: "Trace it, or choose its ends and turns one by one, and the last again to stop. A road over a river is a bridge.",
  "no-road": "Choose a square to lift the roads through it.",
  river: "Trace it along the sides of the squares, or choose corners one by one. The keyboard takes a square’s north-west corner.",
  "no-river": "Choose each side of a square that is to have no river.",
  ford: "Choose a place on a river. Choose it again to take the ford away.",
  bridge: "Choose a place on a river, to build a bridge there or to mend one.",
  broken_bridge: "Choose a bridge to break it.",
  town: "Choose a square and give its name. A blank name takes the town away.",
  deploy: "Pick a corps under “The armies”, then choose its square. The next corps is picked for you.",
  fit: "Drag the two corners to where the grid is to end, or move them with the arrow keys. Then set the columns and rows.",
  look: "Drag to move about a map that is zoomed in. Nothing is drawn.",
};

/** @type {import("./draft.js").Terrain[]} */
const usualTerrain = JSON.parse(element("editor").dataset.terrains ?? "[]");
const [size, walled] = [one("#town-size", HTMLSelectElement), input("town-walled")];

/** @type {Spot[] | null} Of a pointer that is down. */
let trail = null;
/** @type {Spot | null} Where the pointer last was. Null since a key was pressed. */
let pointed = null;
/** @type {Spot | null} From where the next choice carries a road or a river on. */
let anchor = null;
let townSquare = "";
/** @type {import("./draft.js").River | undefined} The one whose name is asked for. */
let river;

const isLine = () => easel.tool === "road" || easel.tool === "river";

/** @param {import("./draft.js").Terrain} terrain */
function terrainTool({ mark, name }) {
  const [swatch, value] = [make("i", { className: "swatch" }), `paint ${mark}`];
  swatch.style.background = SWATCHES[mark] ?? "#c9b6c9";
  const words = mark === "=" ? "Wide river" : name[0].toUpperCase() + name.slice(1);
  return pick({ name: "tool", value, checked: easel.tool === value }, swatch, words);
}

/**
 * A road's square, or a river's corner.
 * @param {Spot} spot
 * @returns {Spot}
 */
function snap([x, y]) {
  const [{ columns, rows }, isRoad] = [drafts.sizeOf(easel.draft.ground), easel.tool === "road"];
  const within = (/** @type {number} */ far, /** @type {number} */ all) => Math.max(0, isRoad ? Math.min(Math.floor(far), all - 1) : Math.min(Math.round(far), all));
  return [within(x, columns), within(y, rows)];
}

/** @param {Spot} spot */
function onSheet([x, y], shift = 0) {
  const { left, top, cell } = board.layout;
  return [left + (x + shift) * cell, top + (y + shift) * cell];
}

/** @param {Spot[]} spots */
const wetLine = (spots, shift = 0) => shape("polyline", { class: `traced ${easel.tool}`, points: spots.map((spot) => onSheet(spot, shift)).join(" ") });

/** @param {Spot[]} turns Snapped. */
function layLine(turns) {
  const { ground } = easel.draft;
  easel.wet.push(wetLine(turns, easel.tool === "road" ? 0.5 : 0));
  change(() => {
    for (const [place, to] of turns.slice(1).entries()) {
      if (easel.tool === "road") lines.layRoad(ground, turns[place], to);
      else askRiver(lines.traceRiver(ground, turns[place], to) ?? river);
    }
  });
}

/** @param {Spot} place Snapped. */
function chooseTurn(place) {
  const from = anchor;
  anchor = String(from) === String(place) ? null : place;
  if (from && anchor) layLine([from, anchor]);
  else if (easel.tool === "river") askRiver(lines.bankNear(easel.draft.ground, place, 0.1)?.river);
  drawMarks();
}

/** @param {import("./draft.js").River | undefined} chosen */
function askRiver(chosen) {
  river = chosen;
  [element("river").hidden, input("river-name").value] = [!river, river?.name ?? ""];
}

/** @param {string} square Empty to ask no more. */
function askTown(square) {
  const { towns, sizes, fortresses } = easel.draft.ground;
  [townSquare, element("town").hidden] = [square, !square];
  drawMarks();
  if (!square) return;
  remember();
  one("#town label", HTMLElement).textContent = `The town at ${square}`;
  [input("town-name").value, size.value, walled.checked] = [towns[square] ?? "", sizes[square] ?? "town", fortresses.includes(square)];
  input("town-name").focus();
}

/**
 * @param {string} square
 * @param {string | null} from
 */
function stroke(square, from) {
  const [{ tool, draft }, squares] = [easel, drafts.between(from ?? square, square)];
  if (isLine()) {
    if (!from || pointed) return;
    anchor = null;
    return layLine([placeOf(from), placeOf(square)]);
  }
  if (!from) remember();
  const mark = tool.slice("paint ".length);
  for (const each of squares) {
    if (tool === "no-road") lines.liftRoads(draft.ground, each);
    if (tool === "no-road" || drafts.markAt(draft.ground, each) === mark) continue;
    drafts.paint(draft.ground, each, mark);
    const patch = board.frame(each, "wet");
    patch.setAttribute("fill", SWATCHES[mark] ?? "#c9b6c9");
    easel.wet.push(patch);
  }
  changed();
}

/** @param {string} square */
export function choose(square) {
  const { tool, draft } = easel;
  if (tool === "town") askTown(square);
  if (isLine() && !pointed) chooseTurn(placeOf(square));
  if (!["no-river", "ford", "bridge", "broken_bridge"].includes(tool)) return;
  const bank = lines.bankNear(draft.ground, pointed ?? lines.centreOf(square));
  if (!bank) return board.say(`No river runs along a side of ${square}.`);
  change(() => (tool === "no-river" ? lines.liftRiver(draft.ground, bank.side) : lines.cross(draft.ground, bank.side, tool)));
  board.say(`${bank.river.name}, ${bank.side}`);
}

easel.onShow.push(() => {
  const terrains = new Map([...usualTerrain, ...easel.draft.ground.legend].map((terrain) => [terrain.mark, terrain]));
  element("terrains").replaceChildren(...[...terrains.values()].map(terrainTool));
});

easel.onTool.push(() => {
  element("tool-hint").textContent = HINTS[easel.tool] ?? "Click or drag to paint. By keyboard: arrows to move, Enter to paint, Shift and an arrow to paint on.";
  const strokes = isLine() || easel.tool === "no-road" || easel.tool.startsWith("paint ");
  board.onStroke = strokes ? stroke : null;
  board.sheet.classList.toggle("painted", strokes);
  anchor = null;
  askTown("");
  askRiver(undefined);
});

easel.marks.push(() => {
  const [cx, cy] = onSheet(anchor ?? [0, 0], easel.tool === "road" ? 0.5 : 0);
  const marks = [trail && wetLine(trail), anchor && shape("circle", { class: "stop", cx, cy, r: board.layout.cell / 8 })];
  return [...marks.flatMap((mark) => mark ?? []), ...(townSquare ? [board.frame(townSquare, "chosen")] : [])];
});

// Before the board's own listeners, which then know whether it was a key or a pointer.
addEventListener("pointerdown", (event) => (pointed = board.spotOf(event)), true);
addEventListener("keydown", () => (pointed = null), true);

board.sheet.addEventListener("pointerdown", (event) => {
  // A second finger is a pinch.
  trail = isLine() && event.isPrimary && event.button === 0 ? [board.spotOf(event)] : null;
  if (trail) board.sheet.setPointerCapture(event.pointerId);
});

board.sheet.addEventListener("pointermove", (event) => {
  if (!trail) return;
  trail.push(board.spotOf(event));
  drawMarks();
});

board.sheet.addEventListener("pointerup", () => {
  if (!trail) return;
  const turns = lines.turnsOf(trail, easel.tool === "road" ? 0.6 : 0.45).map(snap);
  trail = null;
  if (turns.every((turn) => String(turn) === String(turns[0]))) return chooseTurn(turns[0]);
  anchor = null;
  layLine(turns);
});

board.sheet.addEventListener("pointercancel", () => {
  trail = null;
  drawMarks();
});

board.sheet.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") anchor = null;
  drawMarks();
});

// A name stands as soon as it is typed, whatever is chosen next.
element("town").addEventListener("input", () => {
  drafts.setTown(easel.draft.ground, townSquare, input("town-name").value.trim(), size.value, walled.checked);
  changed();
});

input("river-name").addEventListener("focus", remember);
input("river-name").addEventListener("input", () => {
  if (river) river.name = input("river-name").value.trim();
  changed();
});

for (const id of ["town", "river"]) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    askTown("");
    askRiver(undefined);
    board.sheet.focus();
  });
}
