// What both dailies show of the player's own date and record. `dailies` is that daily's Store.

import { byId, filled } from "./site.js";
import { today } from "./store.js";

// "3-day streak", or "" if there is none.
export function streakLabel(dailies) {
  const { streak: count } = dailies.figures();
  const label = ngettext("%(count)s-day streak", "%(count)s-day streak", count);
  return count ? filled(label, { count }) : "";
}

export function showFigures(dailies) {
  if (!byId("record")) return;
  const figures = dailies.figures();
  for (const figure of byId("record").querySelectorAll("[data-figure]")) {
    figure.textContent = figures[figure.dataset.figure];
  }
  byId("unsaved").hidden = !dailies.isUnsaved;
}

// A phone keeps last night's finish open in its tab, so the finish must lead to the new day.
export function offerToday(dailies) {
  const isToday = byId("game").dataset.day === today();
  byId("tomorrow").hidden = !isToday;
  byId("to-today").hidden = isToday || dailies.day(today()).solved;
}

// A game that midnight has cut short can still count, so today's board leads back to it.
export function offerYesterday(canCount) {
  const link = byId("yesterday");
  if (link) link.hidden = byId("game").dataset.day !== today() || !canCount(link.dataset.day);
}
