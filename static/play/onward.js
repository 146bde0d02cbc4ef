// The parts of a board's page that depend on the player's own date and record.

import { offerToday, offerYesterday } from "../core/daily.js";
import { byId } from "../core/site.js";
import { today } from "../core/store.js";
import { canCount } from "./progress.js";
import { dailies } from "./record.js";

const { day } = byId("game").dataset;

function offerUnsolved(link) {
  const { puzzles } = dailies.read();
  const next = JSON.parse(link.dataset.others).find(([name]) => !puzzles.includes(name));
  link.href = next?.[1] ?? link.dataset.collection;
  link.textContent = next ? gettext("Next puzzle") : gettext("Back to the collection");
}

export function showOnward() {
  if (byId("tomorrow")) offerToday(dailies);
  offerYesterday(canCount);
  document.querySelectorAll("[data-others]").forEach(offerUnsolved);
  for (const link of document.querySelectorAll("[data-if-today]")) {
    link.textContent = day === today() ? link.dataset.ifToday : link.dataset.otherwise;
  }
  for (const warning of document.querySelectorAll(".costs-the-day")) {
    warning.hidden = day <= today() && !dailies.canCount(day);
  }
}

document.addEventListener("click", (event) => {
  const { solutionOf: date } = event.target.dataset;
  if (!date || !canCount(date)) return;
  const question = gettext(
    "That day can still count towards your streak, but not with its solution shown. Show it?",
  );
  if (!confirm(question)) event.preventDefault();
});
