// @ts-check
// Forms keep what was typed until it is taken, and are not taken twice.

import { kept } from "./dom.js";

/**
 * What has been changed in a form outlives a reload, or a visit to another page.
 * @param {HTMLFormElement} form
 * @param {string} name The desk gives it back as "spent" when it has taken the form.
 */
export function keepTyping(form, name) {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("textarea, select, [type=text]")]);
  /** @type {Record<string, string>} */
  const typed = kept.get(name) ?? {};
  for (const field of fields.filter((each) => each.name in typed)) field.value = typed[field.name];
  form.addEventListener("input", ({ target }) => {
    for (const field of fields) if (field === target || field.matches("select")) typed[field.name] = field.value;
    // Whom a letter or a note is for is not worth keeping without it.
    kept.set(name, form.querySelector("textarea")?.value.trim() === "" ? null : typed);
  });
}

/** Back fetches a page afresh. If the same form is then sent again, it goes as from the old page, and is refused. */
export function guardAgainstBack() {
  const [arrival] = performance.getEntriesByType("navigation");
  const cameBack = arrival instanceof PerformanceNavigationTiming && arrival.type === "back_forward";
  /** @type {{content: string, seen: string} | null} */
  const before = cameBack ? history.state : null;
  document.addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
    if (!(form instanceof HTMLFormElement) || defaultPrevented || submitter?.hasAttribute("data-download")) return;
    const seen = form.elements.namedItem("seen");
    if (!(seen instanceof HTMLInputElement)) return;
    const fields = [...new FormData(form, submitter)].filter(([name]) => name !== "seen" && name !== "password");
    const content = JSON.stringify(fields.map(([name, value]) => [name, value instanceof File ? value.name : value]));
    if (before?.content === content) seen.value = before.seen;
    history.replaceState({ content, seen: seen.value }, "");
  });
}
