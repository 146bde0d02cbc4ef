// The page that carries a record to another device, takes one in, or erases it.

import { startSharing } from "../core/share.js";
import { announce, byId, element, filled } from "../core/site.js";
import { Store, figures } from "../core/store.js";
import { decode, encode, merge } from "./record_code.js";

const labels = Object.fromEntries(JSON.parse(byId("carry").dataset.stores)); // By each store's name.
const stores = Object.keys(labels).map((name) => new Store(name));

const isEmpty = ({ puzzles, days, games }) =>
  !Object.keys({ ...puzzles, ...days, ...games }).length;

function held() {
  const all = stores.map((store) => [store.name, store.read()]);
  return Object.fromEntries(all.filter(([, content]) => !isEmpty(content)));
}

// What a store's content holds, in a sentence or two.
function summary(content) {
  const sizeOf = (all) => Object.keys(all).length;
  const [days, games, ticks] = [content.days, content.games, content.puzzles].map(sizeOf);
  const { streak } = figures(content);
  const counts = [
    [days, ngettext("%(count)s day.", "%(count)s days.", days)],
    [streak, ngettext("A streak of %(count)s.", "A streak of %(count)s.", streak)],
    [games, ngettext("%(count)s saved game.", "%(count)s saved games.", games)],
    [ticks, ngettext("%(count)s tick in collections.", "%(count)s ticks in collections.", ticks)],
  ];
  return counts.flatMap(([count, text]) => (count ? filled(text, { count }) : [])).join(" ");
}

function list(id, contents) {
  const named = stores.filter(({ name }) => contents[name]);
  byId(id).replaceChildren(
    ...named.flatMap(({ name }) => [
      element("dt", { textContent: labels[name] }),
      element("dd", { textContent: summary(contents[name]) }),
    ]),
  );
}

async function show() {
  const contents = held();
  const hasRecord = Object.keys(contents).length > 0;
  list("held", contents);
  list("to-erase", contents);
  byId("no-record").hidden = hasRecord;
  byId("send").hidden = byId("erase").hidden = !hasRecord;
  byId("record-link").value = `${location.origin}${location.pathname}#${await encode(contents)}`;
}

function say(text, isError = false) {
  byId("taken").textContent = text;
  byId("taken").className = isError ? "error" : text && "notice";
  if (isError) byId("code").setAttribute("aria-invalid", "true");
  else byId("code").removeAttribute("aria-invalid");
}

const sayDamaged = () =>
  say(
    gettext(
      "That is not a whole link or code, so nothing has changed. Copy all of it, and try again.",
    ),
    true,
  );

async function take(event) {
  event.preventDefault();
  const theirs = await decode(byId("code").value);
  if (!theirs) return sayDamaged();
  const changed = stores.filter(({ name }) => theirs[name]);
  for (const store of changed) store.change((ours) => merge(ours, theirs[store.name]));
  if (changed.some((store) => store.isUnsaved)) {
    return say(
      gettext("This browser is not letting us save, so your record will not be kept."),
      true,
    );
  }
  history.replaceState(null, "", location.pathname);
  byId("code").value = "";
  list("offered", {});
  say(gettext("Added. Nothing that was here has been lost."));
  byId("play-on").hidden = false;
  await show();
}

// A link only offers its record, since what is merged cannot be taken out again.
async function readLink() {
  if (location.hash === "#erase") {
    byId("erase").open = true;
    byId("erase").scrollIntoView();
  } else if (location.hash.startsWith("#WL")) {
    byId("code").value = location.hash.slice(1);
    byId("carry").querySelector("h1").after(byId("take"));
    scrollTo(0, 0);
    const theirs = await decode(location.hash);
    list("offered", theirs ?? {});
    if (theirs) say("");
    else sayDamaged();
  }
}

function erase() {
  for (const store of stores) store.erase();
  announce(gettext("Erased"));
  byId("erase").open = false;
  show();
  byId("no-record").focus();
}

startSharing();
byId("take").addEventListener("submit", take);
byId("erase-all").addEventListener("click", erase);
byId("keep-all").addEventListener("click", () => {
  byId("erase").open = false;
  byId("erase").querySelector("summary").focus();
});
addEventListener("hashchange", readLink);
addEventListener("storage", show);
addEventListener("pageshow", ({ persisted }) => persisted && show());
show();
readLink();
