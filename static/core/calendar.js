// A daily's archive, and the marks on puzzles that are solved or half done.

import { element } from "./site.js";
import { today } from "./store.js";

export function mark(link, isSolved, isHalfDone) {
  link.classList.toggle("done", isSolved);
  link.classList.toggle("begun", isHalfDone && !isSolved);
  link.querySelector(".unseen")?.remove();
  const state = isSolved ? gettext("solved") : gettext("half done");
  const said = element("span", { className: "unseen", textContent: `, ${state}` });
  if (isSolved || isHalfDone) link.append(said);
}

// `days` are those of the daily's store, and `isBegun` judges one of them.
export function showCalendar(calendar, days, isBegun) {
  const [params, month] = [new URLSearchParams(location.search), today().slice(0, 7)];
  if (!params.has("month") && calendar.dataset.month !== month) {
    params.set("month", month);
    location.replace(`?${params}`);
  }
  for (const link of calendar.querySelectorAll("[data-day]")) {
    const { day } = link.dataset;
    if (day <= today()) link.href = calendar.dataset.dayUrl.replace("DAY", day);
    else link.removeAttribute("href");
    link.setAttribute("aria-current", day === today() ? "date" : "false");
    mark(link, Boolean(days[day]?.solved), day in days && isBegun(days[day]));
  }
}
