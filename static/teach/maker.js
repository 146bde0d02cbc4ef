// The maker's choice between a box and a file, and its list of recent sheets.

import { useLastGiven } from "../lists/box.js";
import { avoidRecentPairs, recentSheets, saveSheets } from "./recent.js";

const file = document.getElementById("file");
useLastGiven(() => document.getElementById(new FormData(file.form).get("way")), file);

const section = document.getElementById("recent");

function item({ url, title, summary, time }) {
  const language = document.documentElement.lang;
  const day = new Date(time).toLocaleDateString(language, { day: "numeric", month: "short" });
  const li = document.createElement("li");
  li.append(
    Object.assign(document.createElement("a"), { href: url, textContent: title }),
    Object.assign(document.createElement("small"), { textContent: `${day} · ${summary}` }),
  );
  return li;
}

function showRecent() {
  const sheets = recentSheets();
  section.querySelector("ul").replaceChildren(...sheets.map(item));
  section.hidden = !sheets.length;
}

section.querySelector("button").addEventListener("click", () => {
  if (!confirm(gettext("Forget these sheets? Their links and bookmarks will still work."))) return;
  saveSheets([]);
  showRecent();
});
addEventListener("pageshow", showRecent);
avoidRecentPairs(document.querySelector("form.maker"));
