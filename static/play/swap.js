// Updates this page's data-swap parts from a page that the server has drawn.

import { byId } from "../core/site.js";

const [game, box] = ["game", "guess"].map(byId);
const drawn = new Map(); // Each part's last HTML, so that an unchanged part is not replaced.

export function noteParts() {
  for (const part of document.querySelectorAll("[data-swap]")) drawn.set(part.id, part.innerHTML);
}

function copyAttributes(from, to, names) {
  for (const name of names) {
    if (from.hasAttribute(name)) to.setAttribute(name, from.getAttribute(name));
    else to.removeAttribute(name);
  }
}

export function swapIn(page) {
  const focused = document.activeElement.closest("[data-swap]");
  for (const part of page.querySelectorAll("[data-swap]")) {
    if (drawn.get(part.id) === part.innerHTML) continue;
    drawn.set(part.id, part.innerHTML);
    part.querySelector("[autofocus]")?.removeAttribute("autofocus");
    byId(part.id).replaceChildren(...part.childNodes);
  }
  const [freshGame, freshBox] = ["game", "guess"].map((id) => page.getElementById(id));
  copyAttributes(freshGame, game, [...game.getAttributeNames(), ...freshGame.getAttributeNames()]);
  copyAttributes(freshBox, box, ["aria-invalid", "aria-describedby"]);
  copyAttributes(freshBox.form, box.form, ["action", "method"]);
  byId("languages")?.replaceWith(page.getElementById("languages"));
  document.title = page.title;
  if (focused && !focused.contains(document.activeElement)) {
    (focused.matches(".tools *") ? focused.firstElementChild : box).focus({ preventScroll: true });
  }
}
