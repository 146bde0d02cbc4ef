// The projector: each tap or key press reveals one more step. It needs a child of #stage for each
// word, a child of #prompts for each step, and on #controls the links that lie past either end.

import { announce, byId } from "./site.js";

const rungs = [...byId("stage").children];
const { before, after } = byId("controls").dataset;
const counter = byId("shown");
const prompts = [...(byId("prompts")?.children ?? [])];

// Other keys do nothing: a clicker sends "." or "b" to blank the screen.
const BACK = ["ArrowLeft", "ArrowUp", "PageUp", "Backspace"];
const ONWARD = ["ArrowRight", "ArrowDown", "PageDown", "Enter", " "];

let shown = Number(counter.textContent);

function move(by) {
  if (!rungs[shown + by]) {
    const beyond = by < 0 ? before : after;
    if (beyond) location.assign(beyond);
    return;
  }
  shown += by;
  rungs.forEach((rung, index) => {
    rung.classList.toggle("veiled", index > shown);
    rung.classList.toggle("arrived", index === shown);
  });
  prompts.forEach((prompt, index) => (prompt.hidden = index !== shown));
  counter.textContent = shown;
  const word = rungs[shown].firstElementChild.getAttribute("aria-label");
  announce(`${word}. ${prompts[shown]?.textContent ?? ""}`);
  keepInView();
  keepInAddress();
}

function keepInView() {
  (rungs[shown + 1] ?? rungs[shown]).scrollIntoView({ block: "nearest" });
  rungs[shown].scrollIntoView({ block: "nearest" });
}

function keepInAddress() {
  const url = new URL(location.href);
  url.search = `${url.search.replace(/(?:^\?|&)shown=[^&]*/g, "")}&shown=${shown}`;
  history.replaceState(null, "", url);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a, button");
  // A button that was clicked must not keep the focus, or Space and Enter would press it again.
  if (event.detail) control?.blur();
  if (control && !control.matches(".back, .next")) return;
  event.preventDefault();
  move(control?.matches(".back") ? -1 : 1);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!BACK.includes(key) && !ONWARD.includes(key)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (["Enter", " "].includes(key) && target.matches("a, button")) target.click();
  else move(BACK.includes(key) ? -1 : 1);
});

if (shown) keepInView();
