// The rung being typed. The real #guess holds the text, so that pasting, dictation and screen
// readers work as anywhere else. It lies unseen over a row of tiles that shows what it holds.

import { tappedTile } from "../core/board.js";
import { byId, element } from "../core/site.js";

const [game, box, entry, sent] = ["game", "guess", "entry", "sent"].map(byId);
const resizer = byId("resizer"); // The buttons that add and remove, if a word may be any length.
const MAX_LETTERS = 10;
const segmenter = Intl.Segmenter && new Intl.Segmenter();

let waiting = []; // Words that the server has yet to judge.
let picked = null; // The position of the letter that the next key replaces.
let isGap = false; // The next key goes in before that letter, and replaces nothing.
let isShortcut = false; // The letter was picked on the last word, so the next key sends a move.
let isRefused = box.hasAttribute("aria-invalid");

const lettersOf = (text) =>
  segmenter ? Array.from(segmenter.segment(text), (each) => each.segment) : [...text];
const lastRow = () => sent.lastElementChild ?? document.querySelector("#rungs li:last-child");
const lastWord = () => lastRow().querySelector(".tiles").textContent;
// More than one word. A dead key's accent, such as ´, stands alone until its letter comes.
const isLadder = () => /[^\p{L}\p{M}\p{Sk}~]/u.test(box.value);

function row(letters, length) {
  const tiles = element("span", { className: "tiles" });
  const hasNoCapital = (letter) => letter && game.dataset.noCapital.includes(letter);
  tiles.classList.toggle("lower", letters.some(hasNoCapital));
  for (let at = 0; at < length; at++) {
    const tile = element("b", { textContent: letters[at] ?? "" });
    tile.classList.toggle("sharp-s", letters[at] === "ß");
    tiles.append(tile);
  }
  return tiles;
}

// The boxes of the rung being typed: as the server drew them, or else like the last word's.
function blank() {
  const drawn = document.querySelectorAll("#ahead li")[waiting.length];
  if (drawn?.matches(":not(.any)")) return [...drawn.querySelectorAll(".tiles > *")];
  return lettersOf(lastWord());
}

// The most letters that the rung being typed may have.
function room() {
  if (resizer) return Math.min(lettersOf(lastWord()).length + 1, MAX_LETTERS);
  return "resize" in game.dataset ? Number(game.dataset.longest) : blank().length;
}

function draw() {
  const letters = lettersOf(box.value);
  if (isGap) letters.splice(picked, 0, "");
  const boxes = blank();
  const tiles = row(
    letters,
    resizer ? room() : Math.max(boxes.length, Math.min(letters.length, room())),
  );
  const caret = lettersOf(box.value.slice(0, box.selectionStart)).length;
  for (const [at, tile] of [...tiles.children].entries()) {
    tile.classList.toggle("marked", boxes[at]?.tagName === "MARK");
    tile.classList.toggle("caret", picked === null && at === caret);
    tile.classList.toggle("picked", at === picked);
    tile.classList.toggle("spare", at >= Math.max(boxes.length, letters.length));
  }
  if (resizer) {
    resizer.dataset.state = isGap ? "gap" : picked === null ? "" : "picked";
    for (const button of resizer.querySelectorAll("[data-gap]"))
      button.disabled = letters.length >= room();
  }
  entry.replaceChildren(tiles);
  box.form.classList.toggle("as-text", isLadder() || letters.length > room());
  box.form.classList.toggle("refused", isRefused);
}

// Draws the row afresh: nothing is picked, and a refusal is forgotten.
function reset() {
  [picked, isGap, isShortcut, isRefused] = [null, false, false, false];
  draw();
}

function setText(text) {
  box.value = text;
  reset();
}

function showTyped() {
  reset();
  entry.querySelectorAll("b")[lettersOf(box.value).length - 1]?.classList.add("landed");
  keepInView();
}

// A letter, or "" for Backspace, in place of the picked one.
function replacePicked(letter) {
  const letters = lettersOf(box.value);
  const isMove = isShortcut && (letter || ("resize" in game.dataset && !isGap));
  letters.splice(picked, isGap ? 0 : 1, letter);
  setText(isShortcut && !isMove ? "" : letters.join(""));
  if (isMove) box.form.requestSubmit();
}

// After a refusal, typing into a full row starts a new word, unless words may grow.
const startsAgain = () =>
  isRefused && !resizer && !isLadder() && lettersOf(box.value).length >= blank().length;

// Several words show as text, and then keys work wherever a tap has put the caret.
const isInText = () => isLadder() && document.activeElement === box;

function editAtCaret(letter) {
  const { selectionStart: from, selectionEnd: to } = box;
  box.setRangeText(letter, letter || from < to ? from : Math.max(from - 1, 0), to, "end");
  reset();
}

export function type(letter) {
  if (picked !== null) return replacePicked(letter);
  if (isInText()) return editAtCaret(letter);
  const text = (startsAgain() ? "" : box.value) + letter;
  if (!isLadder() && lettersOf(text).length > room()) return;
  box.value = text;
  showTyped();
}

export function backspace() {
  if (picked !== null) replacePicked("");
  else if (isInText()) editAtCaret("");
  else setText(lettersOf(box.value).slice(0, -1).join(""));
}

// Empties the row, and returns what was typed in it.
export function take() {
  const text = isShortcut ? "" : box.value.trim();
  setText("");
  return text;
}

export function putBack(text) {
  setText(text);
  isRefused = true;
  draw();
}

export function showWaiting(words) {
  waiting = words;
  sent.replaceChildren(
    ...words.map((word) => {
      const [item, letters] = [element("li"), lettersOf(word)];
      item.append(row(letters, Math.min(letters.length, game.dataset.longest)));
      return item;
    }),
  );
  document.querySelectorAll("#ahead li").forEach((item, at) => (item.hidden = at <= words.length));
  draw();
  keepInView();
}

// Scrolls the ladder, and never the page, until the rung being typed is just clear of the goal.
function keepInView() {
  const [climb, goal] = ["climb", "goal"].map(byId);
  const floor = climb.getBoundingClientRect().bottom - goal.offsetHeight;
  climb.scrollTop += box.form.getBoundingClientRect().bottom - floor;
}

function pickFromLastWord({ target }) {
  const at = [...lastRow().querySelectorAll(".tiles > :not(del)")].indexOf(target);
  if (at < 0 || game.matches(".solved")) return;
  const isSecondTap = isShortcut && !isGap && at === picked;
  setText(isSecondTap ? "" : lastWord());
  if (!isSecondTap) [picked, isShortcut] = [at, true];
  draw();
}

// A tap on the spare box readies the last word for one more letter.
function growLastWord() {
  setText(lastWord());
  [picked, isGap, isShortcut] = [lettersOf(box.value).length, true, true];
  draw();
}

// One of the resizer's buttons: it removes the picked letter, or opens a gap beside it.
function resize({ target }) {
  if (!target.matches("button")) return;
  if (!target.dataset.gap) return replacePicked("");
  [picked, isGap] = [picked + Number(target.dataset.gap === "after"), true];
  draw();
}

function pickFromEntry(event) {
  if (box.form.matches(".as-text")) return;
  const at = tappedTile(entry, event);
  const tile = entry.querySelectorAll("b")[at];
  if (tile?.matches(".spare") && (isShortcut || !box.value)) return growLastWord();
  picked = tile?.textContent && at !== picked ? at - Number(isGap && at > picked) : null;
  isGap = false;
  if (picked === null && isShortcut) setText("");
  box.setSelectionRange(box.value.length, box.value.length);
  draw();
}

function beforeInput(event) {
  const isLetter = event.inputType === "insertText" && /^\p{L}$/u.test(event.data);
  const isBackspace = event.inputType === "deleteContentBackward";
  if (picked !== null && (isLetter || isBackspace)) {
    event.preventDefault();
    replacePicked(event.data ?? "");
  } else if (isLetter && box.selectionStart === box.value.length && startsAgain()) {
    event.preventDefault(); // Safari drops the key if the box is emptied under it.
    type(event.data);
  }
}

// What a dead key composes cannot be intercepted, so select what it should replace.
function beforeAccent({ key }) {
  if (key !== "Dead") return;
  if (picked !== null) {
    const lengthUpTo = (at) => lettersOf(box.value).slice(0, at).join("").length;
    box.setSelectionRange(lengthUpTo(picked), lengthUpTo(isGap ? picked : picked + 1));
  } else if (box.selectionStart === box.value.length && startsAgain()) {
    box.setSelectionRange(0, box.value.length);
  }
}

export function startEntry() {
  document.addEventListener("keydown", beforeAccent);
  byId("climb").addEventListener("click", pickFromLastWord);
  box.addEventListener("click", pickFromEntry);
  resizer?.addEventListener("click", resize);
  box.addEventListener("beforeinput", beforeInput);
  box.addEventListener("keyup", ({ key }) => /^(Arrow|Home|End)/.test(key) && draw());
  box.addEventListener("input", showTyped);
  box.setSelectionRange(box.value.length, box.value.length);
  showWaiting([]);
}
