// @ts-check
// The editor's roads and rivers. A spot is measured in squares from the north-west corner of A1.

import { placeOf, squareAt } from "./board.js";
import { sizeOf } from "./draft.js";

/** @typedef {[number, number]} Spot */
/** @typedef {import("./draft.js").Ground} Ground */
/** @typedef {import("./draft.js").River} River */

/** @type {(square: string) => Spot} */
export const centreOf = (square) => [placeOf(square)[0] + 0.5, placeOf(square)[1] + 0.5];

/**
 * @param {Spot} spot
 * @param {Spot} from
 * @param {Spot} to
 */
function distance([x, y], [left, top], [right, bottom]) {
  const [across, down] = [right - left, bottom - top];
  const along = Math.max(0, Math.min(1, ((x - left) * across + (y - top) * down) / (across ** 2 + down ** 2 || 1)));
  return Math.hypot(x - left - along * across, y - top - along * down);
}

/**
 * The ends of a trail and its turns, without what a hand adds.
 * @param {Spot[]} trail
 * @param {number} slack
 * @returns {Spot[]}
 */
export function turnsOf(trail, slack) {
  const [first, last] = [trail[0], trail[trail.length - 1]];
  const strays = trail.map((spot) => distance(spot, first, last));
  const farthest = strays.indexOf(Math.max(...strays));
  if (strays[farthest] <= slack) return [first, last];
  return [...turnsOf(trail.slice(0, farthest + 1), slack), ...turnsOf(trail.slice(farthest), slack).slice(1)];
}

/**
 * Each step across or down that keeps nearest to the line between two whole spots.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {[Spot, Spot][]}
 */
function stairs(from, to) {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  /** @type {[Spot, Spot][]} */
  const steps = [];
  for (let [x, y] = from; steps.length < across + down; [x, y] = steps[steps.length - 1][1]) {
    const goesAcross = (2 * Math.abs(x - from[0]) + 1) * down < (2 * Math.abs(y - from[1]) + 1) * across;
    steps.push([[x, y], goesAcross ? [x + Math.sign(to[0] - x), y] : [x, y + Math.sign(to[1] - y)]]);
  }
  return steps;
}

/** @type {(one: Spot, other: Spot) => Spot[]} */
const inReadingOrder = (one, other) => [one, other].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/**
 * One along a row or a column is kept step by step, so that any part can be lifted.
 * @param {Ground} ground
 * @param {Spot} from
 * @param {Spot} to
 */
export function layRoad(ground, from, to) {
  const stretches = from[0] === to[0] || from[1] === to[1] ? stairs(from, to) : [[from, to]];
  const names = stretches.map(([one, other]) => inReadingOrder(one, other).map((place) => squareAt(...place)).join("-"));
  ground.roads = [...new Set([...ground.roads, ...names])];
}

/**
 * @param {Ground} ground
 * @param {string} square
 */
export function liftRoads(ground, square) {
  const passes = (/** @type {string[]} */ [from, to]) => distance(centreOf(square), centreOf(from), centreOf(to)) < 0.6;
  ground.roads = ground.roads.filter((road) => !passes(road.split("-")));
}

/**
 * The corners at the ends of `F2/G2`.
 * @param {string} side
 * @returns {[Spot, Spot]}
 */
export function endsOf(side) {
  const [first, second] = side.split("/").map(placeOf);
  return [second, [first[0] + 1, first[1] + 1]];
}

/**
 * Empty on the edge of the map.
 * @param {Ground} ground
 * @param {[Spot, Spot]} ends
 */
function sideBetween(ground, [one, other]) {
  const [[[x, y]], { columns, rows }] = [inReadingOrder(one, other), sizeOf(ground)];
  const [left, top] = one[0] === other[0] ? [x - 1, y] : [x, y - 1];
  return left < 0 || top < 0 || x >= columns || y >= rows ? "" : `${squareAt(left, top)}/${squareAt(x, y)}`;
}

/**
 * It carries on a river that ends where it begins, and is otherwise a new one.
 * @param {Ground} ground
 * @param {Spot} from
 * @param {Spot} to
 * @returns {River | undefined}
 */
export function traceRiver(ground, from, to) {
  let river;
  for (const step of stairs(from, to)) {
    const side = sideBetween(ground, step);
    if (!side || ground.rivers.some(({ sides }) => sides.includes(side))) continue;
    const touches = (/** @type {string} */ other) => endsOf(other).some((end) => String(end) === String(step[0]));
    const endsHere = (/** @type {River | undefined} */ other) => other?.sides.filter(touches).length === 1;
    river = [river, ...ground.rivers].find(endsHere) ?? newRiver(ground);
    river.sides.push(side);
  }
  return river;
}

/** @param {Ground} ground */
function newRiver({ rivers }) {
  let number = rivers.length + 1;
  while (rivers.some(({ name }) => name === `River ${number}`)) number++;
  /** @type {River} */
  const river = { name: `River ${number}`, sides: [] };
  rivers.push(river);
  return river;
}

/**
 * The nearest side along which a river runs, if any is within reach.
 * @param {Ground} ground
 * @param {Spot} spot
 */
export function bankNear({ rivers }, spot, reach = 0.75) {
  const far = (/** @type {string} */ side) => distance(spot, ...endsOf(side));
  const banks = rivers.flatMap((river) => river.sides.filter((side) => far(side) < reach).map((side) => ({ river, side })));
  return banks.sort((one, other) => far(one.side) - far(other.side)).at(0);
}

/**
 * @param {Ground} ground
 * @param {string} side
 */
export function liftRiver(ground, side) {
  for (const river of ground.rivers) river.sides = river.sides.filter((other) => other !== side);
  ground.rivers = ground.rivers.filter(({ sides }) => sides.length);
  delete ground.crossings[side];
}

/**
 * A second choice takes it back.
 * @param {Ground} ground
 * @param {string} side
 * @param {string} kind
 */
export function cross(ground, side, kind) {
  if (ground.crossings[side] === kind) delete ground.crossings[side];
  else ground.crossings[side] = kind;
}
