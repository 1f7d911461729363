// @ts-check
// The editor's armies: their panels, their rolls and their counters.

import { make, one, pick, shape } from "./dom.js";
import * as drafts from "./draft.js";
import { board, change, changed, easel, element, remember, takeUp } from "./easel.js";
import * as roll from "./roll.js";

/** @typedef {import("./draft.js").Army} Army */

/** The corps or headquarters to be deployed next, counted over all the armies. */
let picked = 0;
/** The id of the army whose corps and brigades are open. */
let opened = 0;

/** @param {Army} army */
function isSecondSide(army) {
  return army.side.trim().toLowerCase() !== easel.draft.armies[0].side.trim().toLowerCase();
}

/**
 * @param {Army} army
 * @param {import("./draft.js").Post} post
 */
function counter(army, post) {
  const [[x, y], { cell }, isCorps] = [board.centre(post.square), board.layout, post !== army.headquarters];
  const [width, height, middle] = isCorps ? [0.9 * cell, 0.34 * cell, y] : [0.4 * cell, 0.22 * cell, y - 0.34 * cell];
  const [name, second] = [isCorps ? post.name : "HQ", isSecondSide(army)];
  return shape(
    "g",
    { class: second ? "counter second" : "counter" },
    shape("rect", { x: x - width / 2, y: middle - height / 2, width, height, rx: second ? height / 2 : 0 }),
    shape("text", { x, y: middle, "font-size": Math.min(0.18, 1.5 / (name.length || 1)) * cell }, name),
  );
}

/** @param {Army} army */
function armyPanel(army) {
  const panel = document.importNode(one("#army-template", HTMLTemplateElement).content, true);
  const legend = one("legend", HTMLElement, panel);
  legend.textContent = army.name;
  legend.classList.toggle("side-1", isSecondSide(army));
  for (const key of /** @type {const} */ (["name", "side", "player"])) {
    const field = one(`[data-key=${key}]`, HTMLInputElement, panel);
    field.value = army[key];
    field.addEventListener("input", () => {
      army[key] = field.value;
      legend.textContent = army.name;
      legend.classList.toggle("side-1", isSecondSide(army));
      showCounts();
      changed();
    });
  }
  const posts = easel.draft.armies.flatMap(drafts.postsOf);
  for (const post of drafts.postsOf(army)) {
    const [place, name] = [posts.indexOf(post), post.name.trim() || "Unnamed"];
    const radio = { name: "post", value: String(place), checked: easel.tool === "deploy" && place === picked };
    one(".picks", HTMLElement, panel).append(pick(radio, post.square ? `${name} · ${post.square}` : name));
  }
  one(".change", HTMLElement, panel).addEventListener("click", () => openRoll(army));
  one(".remove", HTMLElement, panel).addEventListener("click", () => {
    if (!confirm(`Take out ${army.name}, with its corps and their places?`)) return;
    change(() => (easel.draft.armies = easel.draft.armies.filter((other) => other !== army)));
    element("army").focus();
  });
  return panel;
}

const openArmy = () => easel.draft.armies.find((army) => army.id === opened);

/** @type {import("./roll.js").Reshape} */
function reshape(act, focus = "#add-corps") {
  change(act);
  one(focus, HTMLElement).focus();
}

function showRoll() {
  const army = openArmy();
  element("roll").hidden = !army;
  element("roll-fields").replaceChildren(...(army ? roll.fields(army, reshape) : []));
  showCounts();
}

/** @param {Army} army */
function openRoll(army) {
  opened = army.id;
  showRoll();
  one("#roll input", HTMLElement).focus();
}

function showCounts() {
  for (const [place, sum] of element("armies").querySelectorAll(".sum").entries()) sum.textContent = easel.counted[place]?.sum ?? "";
  const place = easel.draft.armies.findIndex((army) => army.id === opened);
  one("#roll h2", HTMLElement).replaceChildren(easel.draft.armies[place]?.name ?? "", " ", make("small", {}, easel.counted[place]?.sum ?? ""));
  element("roll-wrong").textContent = easel.counted[place]?.faults.join("\n") ?? "";
}

function showPanels() {
  element("armies").replaceChildren(...easel.draft.armies.map(armyPanel));
  showCounts();
}

/** @param {string} square */
export function deploy(square) {
  const posts = easel.draft.armies.flatMap(drafts.postsOf);
  const post = posts[picked];
  if (!post) return board.say("Add an army, and pick one of its corps.");
  change(() => {
    post.square = square;
    const next = posts.findIndex((other, place) => place > picked && !other.square);
    if (next >= 0) picked = next;
    board.say(`${post.name} is at ${square}.${next >= 0 ? ` Now ${posts[next].name}.` : ""}`);
  });
}

/** @param {Army[]} armies */
export function enlist(armies) {
  picked = easel.draft.armies.flatMap(drafts.postsOf).length;
  for (const army of armies) {
    // Undo may bring back one that was taken out, so no id is used twice.
    const id = Math.max(Date.now(), ...easel.draft.armies.map((other) => other.id + 1));
    easel.draft.armies.push({ ...army, id, side: army.side || (easel.draft.armies.length ? "Red" : "Blue") });
  }
}

easel.onShow.push(showPanels, showRoll);
easel.onDrawn.push(showCounts);

easel.marks.push(() =>
  easel.draft.armies.flatMap((army) => drafts.postsOf(army).flatMap((post) => (post.square ? [counter(army, post)] : []))),
);

easel.onTool.push(() => {
  for (const radio of element("armies").querySelectorAll("input")) {
    if (radio.name === "post") radio.checked = easel.tool === "deploy" && radio.value === String(picked);
  }
});

element("armies").addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "post") return;
  picked = Number(target.value);
  takeUp("deploy");
});

element("new-army").addEventListener("click", () => {
  change(() => enlist([drafts.blankArmy()]));
  takeUp("deploy");
  openRoll(easel.draft.armies[easel.draft.armies.length - 1]);
});

element("add-corps").addEventListener("click", () => {
  const army = openArmy();
  if (army) roll.addCorps(army, reshape);
});

element("roll-done").addEventListener("click", () => {
  opened = 0;
  showRoll();
  board.sheet.focus();
});

// Each field that is changed is a step for Undo.
element("roll-fields").addEventListener("focusin", remember);
for (const event of ["input", "change"]) {
  element("roll-fields").addEventListener(event, () => {
    showPanels();
    changed();
  });
}
