// Draws a game on the board. Nothing here changes the game.

import { byId } from "../core/site.js";
import { changes, GAP } from "./game.js";
import { hintLabel, rowLabel } from "./wording.js";

export const rowOf = (place) => document.querySelector(`#rows [data-place="${place}"]`);
export const boxOf = (place) => rowOf(place).querySelector("input");
const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function draw(game, cursor, spellings) {
  byId("game").dataset.stage = game.stage;
  arrange(game.places.map(rowOf));
  game.places.forEach((place, at) => {
    drawRow(game, cursor, place);
    drawTiles(game, cursor, place, game.places[at - 1], spellings[place]);
  });
  const chosen = boxOf(cursor.place).getAttribute("aria-describedby");
  for (const clue of byId("clue").children) clue.classList.toggle("chosen", clue.id === chosen);
  if (game.stage !== "won") drawTools(game, cursor);
}

// A long title or clue takes its room from the rows, so that the keys stay on the screen.
export function fitRows() {
  const [heading, card] = document.querySelectorAll(".clue-heading, .clue-card");
  byId("game").style.setProperty("--texts", `${heading.offsetHeight + card.offsetHeight}px`);
}

function drawRow(game, cursor, place) {
  const [row, box] = [rowOf(place), boxOf(place)];
  const isLocked = !game.open.includes(place);
  row.classList.toggle("chosen", place === cursor.place);
  row.classList.toggle("locked", isLocked);
  row.classList.toggle("sure", game.isSure(place));
  row.classList.toggle("wrong", game.isShownWrong(place));
  box.disabled = isLocked;
  box.setAttribute("aria-label", rowLabel(game, place, isLocked));
  box.setAttribute("aria-invalid", game.isShownWrong(place));
  box.setAttribute("aria-readonly", game.isSure(place));
  const text = game.rows[place].letters.trimEnd().replaceAll(GAP, "_");
  if (box.value !== text && !box.dataset.composing) box.value = text;
}

// A row that is one step from the row above has its changed letter marked.
function drawTiles(game, cursor, place, above, spelling) {
  const { letters, given } = game.rows[place];
  const isJoined = above !== undefined && [above, place].every(game.isFull);
  const changed = isJoined ? changes(game.rows[above].letters, letters) : [];
  const isSure = game.isSure(place);
  const caret = place === cursor.place && !isSure ? cursor.at % game.length : null;
  rowOf(place).classList.toggle("joined", changed.length === 1);
  rowOf(place).querySelectorAll(".tiles b").forEach((tile, at) => {
    const letter = (isSure ? spelling : letters)[at].trim();
    if (letter && letter !== tile.textContent && !isCalm()) tile.animate({ scale: [1.15, 1] }, 110);
    tile.textContent = letter;
    tile.classList.toggle("sharp-s", letter === "ß");
    tile.classList.toggle("caret", at === caret);
    tile.classList.toggle("given", at === given);
    tile.classList.toggle("changed", changed.length === 1 && changed[0] === at);
  });
}

function drawTools(game, cursor) {
  const at = game.order.indexOf(cursor.place);
  byId("up").setAttribute("aria-disabled", !game.canMove || at === 0);
  byId("down").setAttribute("aria-disabled", !game.canMove || at === game.order.length - 1);
  byId("hint").textContent = hintLabel(game.stage === "order" || game.nextHint(cursor.place).help);
}

// Puts the rows in this order, round the one with the focus. Each glides from where it was seen.
function arrange(rows) {
  const fixed = Math.max(0, rows.indexOf(document.activeElement.closest("li")));
  const top = (row) => row.getBoundingClientRect().top;
  const before = rows.map(top);
  for (const row of rows) row.style.translate = "";
  if (rows.some((row, at) => byId("rows").children[at] !== row)) {
    rows[fixed].before(...rows.slice(0, fixed));
    rows[fixed].after(...rows.slice(fixed + 1));
  }
  rows.forEach((row, at) => {
    const shift = before[at] - top(row);
    if (Math.abs(shift) < 1 || isCalm() || row.matches(".end")) return;
    row.animate({ translate: [`0 ${shift}px`, "0 0"] }, { duration: 160, easing: "ease-out" });
  });
}
