// The teacher's page: edits that are not sent yet, and this sheet's place among the recent ones.

import { avoidRecentPairs, remember } from "./recent.js";

const form = document.getElementById("editor");
const isRefused = "refused" in form.dataset;
// The address has `replaces` when the sheet has just been changed.
const hasReplaces = () => new URLSearchParams(location.search).has("replaces");

function isEdited(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (field.options) return !field.selectedOptions[0].defaultSelected;
  return field.type === "text" && field.value !== field.defaultValue;
}

// Edits reach the links only when they are sent. Until then keep the button in view, and the old
// links out of reach.
function showUnsent() {
  const edited = [...form.elements].filter(isEdited);
  const isUnsent = isRefused || edited.length > 0;
  for (const field of edited) field.closest("details")?.setAttribute("open", "");
  for (const links of document.querySelectorAll("[data-links]")) links.inert = isUnsent;
  form.classList.toggle("unsaved", isUnsent);
  const status = form.querySelector(".update p");
  const text = isUnsent ? gettext("Your changes are not on the sheet yet.") : "";
  if (status.textContent !== text) status.textContent = text;
}

function rememberSheet() {
  const notice = document.getElementById("new-links");
  const sheet = {
    url: form.getAttribute("action"),
    title: document.querySelector("h1").textContent,
    summary: form.dataset.summary,
    pairs: form.dataset.pairs,
    version: form.elements.version.value,
  };
  const isJustChanged = hasReplaces();
  const newer = remember(sheet, isJustChanged && notice?.dataset.replaces);
  document.getElementById("newer").hidden = !newer;
  if (newer) document.querySelector("#newer a").href = newer.url;
  if (notice) notice.hidden = Boolean(newer);
  // Drop `replaces` from the address, or a bookmark would always show the notice of new links.
  if (isJustChanged) history.replaceState(null, "", sheet.url + location.hash);
}

// The field that was just saved may be folded away, and not every browser opens it.
function returnToField() {
  const field = form.elements.namedItem(decodeURIComponent(location.hash.slice(1)));
  field?.closest("details")?.setAttribute("open", "");
  field?.scrollIntoView({ block: "center" });
  field?.focus();
}

if (hasReplaces()) addEventListener("load", returnToField);

avoidRecentPairs(document.getElementById("another"));

form.addEventListener("input", ({ target }) => {
  if (target.name.startsWith("clue-"))
    form.querySelector("[type=checkbox][name=clues]").checked = true;
  showUnsent();
});

// After Back the browser puts what was typed in its fields again, with no input event.
addEventListener("pageshow", () => {
  setTimeout(showUnsent);
  if (!isRefused) rememberSheet();
});
