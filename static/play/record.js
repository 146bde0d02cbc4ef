// The player's record of daily puzzles: its store, and the chart of days by steps over par.

import { showFigures } from "../core/daily.js";
import { Store, today } from "../core/store.js";

const { language } = document.querySelector("[data-language]").dataset; // That of the words.

export const dailies = new Store(language === "en" ? "play" : `play:${language}`);

export function showRecord() {
  showFigures(dailies);
  const bars = [...document.querySelectorAll(".chart b")];
  const barFor = (over) => Math.min(Math.max(over + 1, 0), bars.length - 1);
  const { scores } = dailies.figures();
  const counts = bars.map((_, at) => scores.filter((over) => barFor(over) === at).length);
  const todays = dailies.day(today()).over;
  bars.forEach((bar, at) => {
    bar.textContent = counts[at];
    bar.style.setProperty("--share", counts[at] / Math.max(1, ...counts));
    bar.classList.toggle("todays", todays !== null && barFor(todays) === at);
  });
}
