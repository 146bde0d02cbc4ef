// Shows the player's progress on the pages that offer daily clue ladders: Play, and the archive.

import { showCalendar } from "../core/calendar.js";
import { showFigures, streakLabel } from "../core/daily.js";
import { byId } from "../core/site.js";
import { today } from "../core/store.js";
import { dailies } from "./saving.js";

function show() {
  const [calendar, card] = ["calendar", "clue-ladder"].map(byId);
  if (calendar) {
    showCalendar(calendar, dailies.read().days, ({ game }) => Boolean(game));
    showFigures(dailies);
  }
  if (card) {
    const [{ game, solved }, link] = [dailies.day(today()), card.querySelector(".primary")];
    card.querySelector("h2").dataset.streak = streakLabel(dailies);
    if (game) link.textContent = solved ? gettext("See your result") : gettext("Carry on climbing");
  }
}

show();
addEventListener("pageshow", ({ persisted }) => persisted && show());
