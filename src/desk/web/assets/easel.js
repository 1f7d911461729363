// @ts-check
// The editor's draft, with its undo and redo. The desk draws it; until that picture comes, fresh paint is shown wet.

import { Board } from "./board.js";
import { ask, inWords, make, one } from "./dom.js";
import * as drafts from "./draft.js";

const UNDOS = 100;

export const board = new Board();
export const input = (/** @type {string} */ id) => one(`#${id}`, HTMLInputElement);
export const element = (/** @type {string} */ id) => one(`#${id}`, HTMLElement);
const sent = one("[name=draft]", HTMLInputElement);
/** Empty unless the map is that of a campaign under way. */
export const theatre = element("editor").dataset.theatre ?? "";

export const easel = {
  /** @type {import("./draft.js").Draft} */
  draft: JSON.parse(sent.value || (element("editor").dataset.draft ?? "null")) ?? drafts.blankDraft(),
  tool: "paint w",
  /** @type {SVGElement[]} */
  wet: [],
  /** @type {{sum: string, faults: string[]}[]} What the desk last made of each army. */
  counted: [],
  /** @type {(() => void)[]} Each brings a part of the page up to date with the draft. */
  onShow: [],
  /** @type {(() => void)[]} */
  onTool: [],
  /** @type {(() => void)[]} */
  onDrawn: [],
  /** @type {(() => SVGElement[])[]} */
  marks: [],
};
easel.draft.ground = { ...drafts.blankGround(), ...easel.draft.ground };

/** @type {string[]} */
const past = [];
/** @type {string[]} */
let future = [];
let drawing = false;

/** Before a change that Undo is to take back. */
export function remember() {
  const now = JSON.stringify(easel.draft);
  if (past.at(-1) !== now) past.push(now);
  if (past.length > UNDOS) past.shift();
}

/** @param {() => void} act */
export function change(act) {
  remember();
  act();
  show();
  changed();
}

export function show() {
  for (const part of easel.onShow) part();
}

export function changed() {
  if (JSON.stringify(easel.draft) !== sent.value) future = [];
  else if (!drawing) easel.wet = [];
  send();
}

function send() {
  sent.value = JSON.stringify(easel.draft);
  sent.dispatchEvent(new Event("input", { bubbles: true }));
  one("#redo", HTMLButtonElement).ariaDisabled = String(!future.length);
  drawMarks();
  if (!drawing) void fetchPicture();
}

/**
 * To the nearest draft that differs.
 * @param {string[]} from
 * @param {string[]} to
 */
function travel(from, to) {
  const now = sent.value;
  while (from.length && JSON.stringify(easel.draft) === now) easel.draft = drafts.withTyping(JSON.parse(from.pop() ?? ""), easel.draft);
  if (JSON.stringify(easel.draft) !== now) to.push(now);
  takeUp(easel.tool);
  show();
  send();
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** @param {string} tool */
export function takeUp(tool) {
  easel.tool = tool === "fit" && !easel.draft.ground.picture ? "paint w" : tool;
  for (const radio of element("editor").querySelectorAll("input")) if (radio.name === "tool") radio.checked = radio.value === easel.tool;
  for (const part of easel.onTool) part();
  drawMarks();
}

export function drawMarks() {
  board.draw([...easel.wet, ...easel.marks.flatMap((marks) => marks())]);
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
export function list(id, lines) {
  element(id).replaceChildren(...lines.map((line) => make("li", {}, line)));
}

/** One at a time, until the picture has caught up with the draft. */
async function fetchPicture() {
  drawing = true;
  element("editor").ariaBusy = "true";
  for (let asked = ""; asked !== sent.value; ) {
    asked = sent.value;
    const dried = easel.wet.length;
    try {
      const { svg, layout, faults, armies } = await ask("/editor/picture", { draft: asked, theatre });
      URL.revokeObjectURL(board.picture.src);
      board.picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      await board.picture.decode();
      board.show(layout);
      [easel.wet, easel.counted] = [easel.wet.slice(dried), armies];
      list("to-do", faults);
      element("ground-wrong").textContent = "";
      for (const part of easel.onDrawn) part();
    } catch (error) {
      element("ground-wrong").textContent = inWords(error);
    }
    drawMarks();
  }
  element("editor").ariaBusy = null;
  drawing = false;
}

export function begin() {
  show();
  takeUp(easel.tool);
  sent.value = JSON.stringify(easel.draft);
  void fetchPicture();
}
