// @ts-check
// What the desk's scripts share.

/**
 * The element that a selector finds, which the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}.`);
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * One of a row of buttons, of which one stays down.
 * @param {{name: string, value: string, checked: boolean}} radio
 * @param {(Node | string)[]} words
 */
export function pick(radio, ...words) {
  return make("label", { className: "pick" }, make("input", { type: "radio", ...radio }), make("span", {}, ...words));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A browser may refuse to keep anything. The pages then work as before, but forget on a reload. */
export const kept = {
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {unknown} value Null forgets it.
   * @returns {boolean} Whether it was kept.
   */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

/**
 * Asks the desk. A refusal is thrown, in the desk's own words.
 * @param {string} address
 * @param {Record<string, string | File> | FormData} fields
 */
export async function ask(address, fields) {
  const body = new FormData();
  for (const [name, value] of fields instanceof FormData ? fields : Object.entries(fields)) body.append(name, value);
  const response = await fetch(address, { method: "POST", body }).catch(() => {
    throw new Error("The desk does not answer. Is marchtable serve still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {unknown} error */
export function inWords(error) {
  return error instanceof Error ? error.message : String(error);
}
