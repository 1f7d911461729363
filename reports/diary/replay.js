// @ts-check
// Replays each theatre's map. Without this the page shows the latest map, and every other is on its day's page.
"use strict";

const PAUSE_MS = 900;
const DAY_MS = 86400000;

/** @param {number} day */
function threeFigures(day) {
  return String(day).padStart(3, "0");
}

/** @param {HTMLElement} figure */
function setUpReplay(figure) {
  const map = figure.querySelector("img");
  const slider = figure.querySelector("input");
  const button = figure.querySelector("button");
  const [enlargement, caption] = figure.querySelectorAll("a");
  if (!map || !slider || !button || !enlargement || !caption) return;
  const { maps, start, startPage } = figure.dataset;
  const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
  let timer = 0;

  const show = () => {
    const day = slider.valueAsNumber;
    const isEve = slider.value === slider.min;
    const text = isEve ? "The eve of the campaign" : format.format(Date.parse(start ?? "") + (day - 1) * DAY_MS);
    map.src = `${maps}${threeFigures(day)}.svg`;
    enlargement.href = map.src;
    caption.textContent = text;
    slider.setAttribute("aria-valuetext", text);
    if (isEve) caption.removeAttribute("href");
    else caption.href = `day-${threeFigures(Number(startPage) + day - 1)}.html`;
  };
  const stop = () => {
    window.clearInterval(timer);
    timer = 0;
    button.textContent = "Replay";
  };
  const advance = () => {
    slider.stepUp();
    show();
    if (slider.value === slider.max) stop();
  };

  slider.addEventListener("input", () => {
    stop();
    show();
  });
  button.addEventListener("click", () => {
    if (timer) return stop();
    if (slider.value === slider.max) slider.value = slider.min;
    show();
    button.textContent = "Pause";
    timer = window.setInterval(advance, PAUSE_MS);
  });
  show();
  figure.querySelector(".controls")?.removeAttribute("hidden");
}

document.querySelectorAll("figure").forEach(setUpReplay);
