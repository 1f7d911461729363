// @ts-check
// The map editor's page: its size and name, and what it opens.

import { deploy, enlist } from "./armies.js";
import { ask, inWords, one } from "./dom.js";
import * as drafts from "./draft.js";
import { begin, board, change, changed, easel, element, input, list, redo, show, takeUp, theatre, undo } from "./easel.js";
import "./fit.js";
import { choose } from "./tools.js";

/** Along the longer side of a picture that is the first thing opened. */
const FIRST_SQUARES = 16;

/**
 * Has the desk read a map, a picture, a scenario or an army, and shows any fault beside its field.
 * @param {"ground" | "army"} kind
 * @param {string} key Of one that is at hand.
 * @param {Iterable<File>} files
 */
async function load(kind, key, files = []) {
  const fields = new FormData();
  for (const [name, value] of Object.entries({ key, theatre })) fields.set(name, value);
  for (const file of files) fields.append("file", file);
  try {
    const read = key === "blank" ? { ground: drafts.blankGround() } : await ask(`/editor/${kind}`, fields);
    element(`${kind}-wrong`).textContent = "";
    if (read.ground && !mayReplace(Boolean(read.armies))) return;
    change(() => take(read));
    list(`${kind}-notes`, read.notes ?? []);
    takeUp(read.picture ? "fit" : kind === "army" ? "deploy" : easel.tool);
  } catch (error) {
    element(`${kind}-wrong`).textContent = inWords(error);
  }
}

/** @param {boolean} withArmies */
function mayReplace(withArmies) {
  const { draft } = easel;
  const losesArmies = withArmies && draft.armies.length > 0;
  if (!losesArmies && !draft.ground.picture && !drafts.workIn({ ...draft, armies: [] })) return true;
  return confirm(`Put this in place of the map${losesArmies ? " and the armies" : ""} that you have now?`);
}

/** @param {Partial<import("./draft.js").Draft> & {picture?: import("./draft.js").Picture}} read */
function take({ picture, ground, armies, name, start }) {
  const { draft } = easel;
  if (picture && !theatre && !draft.ground.picture && !drafts.workIn(draft)) {
    const [columns, rows] = picture.size.map((side) => Math.max(3, Math.round((FIRST_SQUARES * side) / Math.max(...picture.size))));
    drafts.resize(draft, columns, rows);
  }
  if (picture) draft.ground.picture = picture;
  if (ground) {
    const { columns, rows } = drafts.sizeOf(ground);
    Object.assign(draft, { ground }, armies && { armies: [], name, start });
    drafts.resize(draft, columns, rows);
  }
  if (armies) enlist(armies);
}

function resize() {
  if (!input("columns").reportValidity() || !input("rows").reportValidity()) return;
  const smaller = structuredClone(easel.draft);
  drafts.resize(smaller, input("columns").valueAsNumber, input("rows").valueAsNumber);
  const loses = drafts.workIn(smaller) < drafts.workIn(easel.draft);
  if (loses && !confirm("Some of your work lies beyond that edge. Cut it off?")) return show();
  change(() => (easel.draft = smaller));
}

easel.onShow.push(() => {
  const { ground, name, start } = easel.draft;
  for (const [id, value] of Object.entries({ ...drafts.sizeOf(ground), name, start })) input(id).value = String(value);
});

board.onChoose = (square) => (easel.tool === "deploy" ? deploy(square) : choose(square));

element("editor").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "tool") takeUp(target.value);
});

element("undo").addEventListener("click", undo);
element("redo").addEventListener("click", redo);

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement && ["text", "number"].includes(event.target.type);
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

for (const id of ["columns", "rows"]) input(id).addEventListener("change", resize);

for (const key of /** @type {const} */ (["name", "start"])) {
  input(key).addEventListener("input", () => {
    easel.draft[key] = input(key).value;
    changed();
  });
}

for (const kind of /** @type {const} */ (["ground", "army"])) {
  const [field, atHand] = [input(`${kind}-file`), one(`#${kind}`, HTMLSelectElement)];
  element(`add-${kind}`).addEventListener("click", () => load(kind, atHand.value));
  field.addEventListener("change", () => {
    if (field.files?.length) void load(kind, "", field.files).then(() => (field.value = ""));
  });
}

begin();
