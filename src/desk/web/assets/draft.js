// @ts-check
// The scenario being drawn in the editor, and each change that can be made to it. The desk reads it in editor/draft.rs.

import { placeOf, squareAt } from "./board.js";

/**
 * @typedef {{mark: string, name: string, going: string, blocks_sight: boolean}} Terrain
 * @typedef {{name: string, square: string}} Post
 * @typedef {{name?: string, quality?: string}} Commander
 * @typedef {Record<string, any>} Brigade With the keys of an order of battle.
 * @typedef {Post & {commander: Commander, brigades: Brigade[]}} Corps
 * @typedef {object} Army
 * @property {number} id It stays the same when the army is renamed.
 * @property {string} name
 * @property {string} side
 * @property {string} player
 * @property {Commander} commander
 * @property {Corps[]} corps
 * @property {Post} headquarters
 * @typedef {{name: string, sides: string[]}} River Each side as in `F2/G2`.
 * @typedef {{terrain: boolean, roads: boolean, towns: boolean, fade: number}} Overprint
 * @typedef {{file: string, size: number[], edges: number[], overprint: Overprint}} Picture In pixels.
 * @typedef {object} Ground
 * @property {string[]} grid
 * @property {string[]} roads Each a single step, `A1-B1`, or a slanting stretch, `A1-C4`.
 * @property {River[]} rivers
 * @property {Record<string, string>} crossings By side. A road's own bridge need not be listed.
 * @property {Record<string, string>} sizes Of the villages and cities, by square.
 * @property {string[]} fortresses
 * @property {Picture | null} picture
 * @property {Record<string, string>} towns By square.
 * @property {Record<string, string>} boards By square.
 * @property {Terrain[]} legend What the map adds to the usual terrain.
 * @typedef {{name: string, start: string, ground: Ground, armies: Army[]}} Draft
 */

/** @returns {Ground} */
export function blankGround() {
  const grid = Array(8).fill(".".repeat(12));
  return { grid, roads: [], rivers: [], crossings: {}, towns: {}, sizes: {}, fortresses: [], boards: {}, legend: [], picture: null };
}

/** @returns {Draft} */
export function blankDraft() {
  return { name: "New campaign", start: "1 August 1813", ground: blankGround(), armies: [] };
}

/** @returns {Corps} */
export function blankCorps() {
  return { name: "", square: "", commander: {}, brigades: [{ arm: "infantry" }] };
}

/** @returns {Army} */
export function blankArmy() {
  const headquarters = { name: "Headquarters", square: "" };
  return { id: 0, name: "New army", side: "", player: "", commander: {}, corps: [blankCorps()], headquarters };
}

/**
 * An earlier draft, with the words that have been typed since. Undo is for what is drawn, and for corps and brigades.
 * @param {Draft} earlier
 * @param {Draft} now
 */
export function withTyping(earlier, { name, start, armies }) {
  for (const army of earlier.armies) {
    const typed = armies.find((other) => other.id === army.id) ?? army;
    Object.assign(army, { name: typed.name, side: typed.side, player: typed.player });
  }
  return { ...earlier, name, start };
}

/** @param {Ground} ground */
export function sizeOf({ grid }) {
  return { columns: [...grid[0]].length, rows: grid.length };
}

/** @param {Army} army */
export function postsOf(army) {
  return [...army.corps, army.headquarters];
}

/**
 * The squares from one to the other, along the row and then the column, both ends included.
 * @param {string} from
 * @param {string} to
 */
export function between(from, to) {
  let [column, row] = placeOf(from);
  const [lastColumn, lastRow] = placeOf(to);
  const squares = [from];
  while (column !== lastColumn || row !== lastRow) {
    if (column === lastColumn) row += Math.sign(lastRow - row);
    else column += Math.sign(lastColumn - column);
    squares.push(squareAt(column, row));
  }
  return squares;
}

/**
 * @param {Ground} ground
 * @param {string} square
 */
export function markAt({ grid }, square) {
  const [column, row] = placeOf(square);
  return [...(grid[row] ?? "")][column];
}

/**
 * @param {Ground} ground
 * @param {string} square
 * @param {string} mark
 */
export function paint({ grid }, square, mark) {
  const [column, row] = placeOf(square);
  if (row in grid) grid[row] = [...grid[row]].map((old, place) => (place === column ? mark : old)).join("");
}

/**
 * @param {Ground} ground
 * @param {string} square
 * @param {string} name Empty for no town.
 * @param {string} size
 * @param {boolean} isWalled
 */
export function setTown(ground, square, name, size, isWalled) {
  ground.fortresses = [...ground.fortresses.filter((other) => other !== square), ...(name && isWalled ? [square] : [])];
  [ground.towns[square], ground.sizes[square]] = [name, size];
  if (!name) delete ground.towns[square];
  if (!name || size === "town") delete ground.sizes[square];
}

/**
 * How much has been drawn and deployed.
 * @param {Draft} draft
 */
export function workIn({ ground: { grid, roads, rivers, towns }, armies }) {
  const things = [[...grid.join("").replaceAll(".", "")], roads, rivers.flatMap(({ sides }) => sides), Object.keys(towns)];
  return things.flat().length + armies.flatMap(postsOf).filter(({ square }) => square).length;
}

/**
 * Whatever falls off the edge is dropped.
 * @param {Draft} draft
 * @param {number} columns
 * @param {number} rows
 */
export function resize({ ground, armies }, columns, rows) {
  const fits = (/** @type {string} */ square) => placeOf(square)[0] < columns && placeOf(square)[1] < rows;
  const row = (/** @type {string} */ marks) => [...(marks + ".".repeat(columns))].slice(0, columns).join("");
  ground.grid = Array.from({ length: rows }, (_, place) => row(ground.grid[place] ?? ""));
  ground.roads = ground.roads.filter((step) => step.split("-").every(fits));
  for (const river of ground.rivers) river.sides = river.sides.filter((side) => side.split("/").every(fits));
  ground.rivers = ground.rivers.filter(({ sides }) => sides.length);
  ground.fortresses = ground.fortresses.filter(fits);
  for (const named of [ground.towns, ground.sizes, ground.boards, ground.crossings]) {
    for (const place of Object.keys(named)) if (!place.split("/").every(fits)) delete named[place];
  }
  for (const post of armies.flatMap(postsOf)) if (post.square && !fits(post.square)) post.square = "";
}
