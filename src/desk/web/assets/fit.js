// @ts-check
// Fitting the grid to the umpire's picture, by its two corners.

import { one, shape } from "./dom.js";
import { sizeOf } from "./draft.js";
import { change, changed, easel, element, input, remember, takeUp, theatre } from "./easel.js";

const sheet = one("#fit .fit-sheet", HTMLElement);
const [image, grid] = [one("img", HTMLImageElement, sheet), one("svg", SVGSVGElement, sheet)];
const handles = [...sheet.querySelectorAll("button")];
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LAYERS = /** @type {const} */ (["terrain", "roads", "towns"]);

function show() {
  const { picture } = easel.draft.ground;
  const isFitting = Boolean(picture) && easel.tool === "fit";
  [element("fit").hidden, one(".board", HTMLElement).hidden] = [!isFitting, isFitting];
  for (const id of ["fit-tool", "over-picture"]) element(id).hidden = !picture;
  if (!picture) return;
  for (const layer of LAYERS) input(`over-${layer}`).checked = picture.overprint[layer];
  input("fade").valueAsNumber = picture.overprint.fade;
  const address = `/editor/${picture.file}?theatre=${encodeURIComponent(theatre)}`;
  if (image.getAttribute("src") !== address) image.src = address;
  const [[left, top, right, bottom], [width, height], { columns, rows }] = [picture.edges, picture.size, sizeOf(easel.draft.ground)];
  const [wide, high] = [(right - left) / columns, (bottom - top) / rows];
  const down = Array.from({ length: columns + 1 }, (_, place) => `M${left + place * wide} ${top}V${bottom}`);
  const d = [...down, ...Array.from({ length: rows + 1 }, (_, place) => `M${left} ${top + place * high}H${right}`)].join("");
  grid.setAttribute("viewBox", `0 0 ${width} ${height}`);
  grid.replaceChildren(shape("path", { class: "pale", d }), shape("path", { d }));
  sheet.style.width = `min(100%, ${(76 * width) / height}vh)`;
  for (const [corner, { style }] of handles.entries()) {
    [style.left, style.top] = [0, 1].map((way) => `${(100 * picture.edges[2 * corner + way]) / picture.size[way]}%`);
  }
  const stretch = Math.abs(wide / high - 1) > 0.04 ? ` The picture will be stretched: ${Math.max(3, Math.round((bottom - top) / wide))} rows would suit it.` : "";
  one("#fit output", HTMLElement).textContent = `Each square is ${Math.round(wide)} by ${Math.round(high)} pixels.${stretch}`;
}

/**
 * It stays on the picture, and leaves a pixel at least for each square.
 * @param {number} corner
 * @param {(edge: number, size: number, way: number) => number} to
 */
function move(corner, to) {
  const [{ picture }, { columns, rows }] = [easel.draft.ground, sizeOf(easel.draft.ground)];
  if (!picture) return;
  for (const [way, squares] of [columns, rows].entries()) {
    const { edges, size } = picture;
    const [least, most] = corner ? [edges[way] + squares, size[way]] : [0, edges[2 + way] - squares];
    edges[2 * corner + way] = Math.round(Math.max(least, Math.min(most, to(edges[2 * corner + way], size[way], way))));
  }
  show();
}

for (const [corner, handle] of handles.entries()) {
  handle.addEventListener("pointerdown", ({ pointerId }) => {
    remember();
    handle.setPointerCapture(pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const box = image.getBoundingClientRect();
    move(corner, (_, size, way) => size * (way ? (clientY - box.top) / box.height : (clientX - box.left) / box.width));
  });
  handle.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    if (!event.repeat) remember();
    move(corner, (edge, _, way) => edge + arrow[way] * (event.shiftKey ? 10 : 1));
  });
  // The desk cuts the picture afresh for each fit, so it is not told of the way there.
  for (const end of ["lostpointercapture", "keyup"]) handle.addEventListener(end, changed);
}

element("over-picture").addEventListener("change", () => {
  const [terrain, roads, towns] = LAYERS.map((layer) => input(`over-${layer}`).checked);
  const overprint = { terrain, roads, towns, fade: input("fade").valueAsNumber };
  change(() => Object.assign(easel.draft.ground.picture ?? {}, { overprint }));
});

element("no-picture").addEventListener("click", () => {
  if (!confirm("Take the picture away? What you have drawn over it stays.")) return;
  change(() => (easel.draft.ground.picture = null));
  takeUp(easel.tool);
});

easel.onShow.push(show);
easel.onTool.push(show);
