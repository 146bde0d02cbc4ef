// Marks what has been solved, on the pages that offer puzzles.

import { mark, showCalendar } from "../core/calendar.js";
import { streakLabel } from "../core/daily.js";
import { byId, filled } from "../core/site.js";
import { Store, today } from "../core/store.js";
import { dailies, showRecord } from "./record.js";

const MAX_UNFINISHED = 4;

const games = new Store("games");
const isBegun = ({ game, solved }) => !solved && new URLSearchParams(game).has("rungs");
const dayUrl = (day) => document.querySelector("[data-day-url]").dataset.dayUrl.replace("DAY", day);

function showToday(link, saved) {
  const label = saved?.game ? gettext("Carry on") : gettext("Play today’s puzzle");
  link.href = dayUrl(today());
  link.textContent = saved?.solved ? gettext("See today’s result") : label;
  link.closest("section").querySelector("h2").dataset.streak = streakLabel(dailies);
}

// A new puzzle's link is random, so without this list Back would lose it.
function showUnfinished(section) {
  const begun = Object.values(games.read().games).filter((each) => each.query && isBegun(each));
  const cards = begun
    .reverse()
    .slice(0, MAX_UNFINISHED)
    .map(({ query }) => {
      const card = section.querySelector("template").content.cloneNode(true);
      const params = new URLSearchParams(query);
      card.querySelector("a").href = `${section.dataset.path}?${query}`;
      // The template's two words are "start" and "end", which name their parameters.
      for (const end of card.querySelectorAll("bdi")) end.textContent = params.get(end.textContent);
      return card;
    });
  section.querySelector("ul").replaceChildren(...cards);
  section.hidden = !cards.length;
}

function show() {
  const { days, puzzles } = dailies.read();
  for (const link of document.querySelectorAll("[data-puzzle]")) {
    mark(link, puzzles.includes(link.dataset.puzzle), isBegun(games.game(link.dataset.key)));
  }
  for (const note of document.querySelectorAll("[data-theme]")) {
    const [theme, count] = [note.dataset.theme, Number(note.dataset.size)];
    const solved = puzzles.filter((name) => name.startsWith(`${theme}/`)).length;
    const text = solved
      ? gettext("%(solved)s of %(count)s solved")
      : ngettext("%(count)s puzzle", "%(count)s puzzles", count);
    note.textContent = filled(text, { solved, count });
  }
  const [calendar, link] = ["calendar", "today"].map(byId);
  if (calendar) showCalendar(calendar, days, isBegun);
  if (link) showToday(link, days[today()]);
  document.querySelectorAll("#unfinished").forEach(showUnfinished);
  showRecord();
}

show();
addEventListener("pageshow", ({ persisted }) => persisted && show());
