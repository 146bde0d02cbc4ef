// A daily's board and its date: whether it counts, the streak, and the way to other days.

import { offerToday, showFigures, streakLabel } from "../core/daily.js";
import { byId } from "../core/site.js";
import { today } from "../core/store.js";
import { dailies } from "./saving.js";

// Whether this is the page for today's puzzle, and it shows another day's.
export const isStale = () => "dayUrl" in byId("game").dataset && byId("game").dataset.day !== today();

// The server's day is UTC. If the player's is another, that day's puzzle takes its place.
export async function fetchOwnDay() {
  if (!isStale()) return;
  const { day, dayUrl } = byId("game").dataset;
  const url = dayUrl.replace(day, today()) + location.search;
  try {
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    for (const id of ["game", "days"]) byId(id)?.replaceWith(page.getElementById(id).cloneNode(true));
  } catch {
    location.replace(url);
  }
}

// Said before the first move, to someone whose win would not count.
export function dayWarning(day) {
  if (!day || dailies.canCount(day)) return "";
  return day > today()
    ? "This one’s day is still to come. Solve it again then to add it to your streak."
    : "From the archive: this one won’t add to your streak.";
}

// What a daily's finish adds.
export function drawDay(day) {
  byId("streak").textContent = dailies.day(day).over === null ? "" : streakLabel(dailies);
  offerToday(dailies);
  byId("to-archive").hidden = !byId("to-today").hidden;
  showFigures(dailies);
}
