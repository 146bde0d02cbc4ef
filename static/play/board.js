// Plays without leaving the page. Moves wait in a queue and go one at a time, so that quick typing
// loses nothing. The server judges every one: this fetches the page it would show, and swaps it in.

import { startSharing } from "../core/share.js";
import { announce, byId } from "../core/site.js";
import { fetchPage } from "./connection.js";
import { putBack, showWaiting, startEntry, take } from "./entry.js";
import { startKeys } from "./keys.js";
import { showOnward } from "./onward.js";
import {
  PROGRESS,
  firstFinish,
  keepProgress,
  newerProgress,
  noteOpened,
  openingProgress,
  ownDayUrl,
  savedProgress,
  showsOtherGame,
} from "./progress.js";
import { showRecord } from "./record.js";
import { noteParts, swapIn } from "./swap.js";

const CHEER = 700; // Milliseconds after a win in which stray taps are ignored.

const [game, box] = ["game", "guess"].map(byId);

// Each is a { guess }, the id of a { control } that was pressed, or a game's { progress }.
let queue = [];
let isSending = false;

const guessesIn = (moves) => moves.flatMap((move) => move.guess ?? []);

function add(move) {
  queue.push(move);
  showWaiting(guessesIn(queue));
  if (!isSending) sendAll();
}

async function sendAll() {
  isSending = true;
  while (queue.length) {
    const [move] = queue;
    const request = requestFor(move);
    const page = request && (await fetchPage(request));
    queue.shift();
    if (page?.getElementById("game")) show(page, move);
    else if (page) location.assign(request.url);
    else if (request) giveBack(move.guess ?? "");
  }
  isSending = false;
  refresh();
}

// Worked out only when a move's turn comes, from the board as the moves before it left it.
function requestFor({ guess, control, progress }) {
  if (!control) {
    const body = new FormData(box.form);
    for (const name of guess ? [] : [...PROGRESS, "guess"]) body.delete(name);
    for (const [name, value] of new URLSearchParams(progress ?? { guess })) body.set(name, value);
    if (box.form.method === "post") return { url: box.form.action, body };
    return { url: `${box.form.action}?${new URLSearchParams(body)}` };
  }
  const pressed = document.querySelector(`#${control} :is(a, button)`);
  if (!pressed?.form) return pressed && { url: pressed.href };
  const body = new FormData(pressed.form);
  body.set(pressed.name, pressed.value);
  return { url: pressed.formAction, body };
}

// The words typed after one that failed followed from it, so they go back in the box too.
function giveBack(word) {
  const later = guessesIn(queue.splice(0));
  putBack([word, ...later, take()].filter(Boolean).join(" "));
  showWaiting([]);
}

function show(page, move) {
  const count = document.querySelectorAll("#rungs li").length;
  const refused = page.getElementById("errors") && page.getElementById("guess").value;
  swapIn(page);
  keepAddress();
  if (game.matches(".solved")) {
    queue = [];
    take();
  } else if (refused !== null && move.guess) giveBack(refused);
  showWaiting(guessesIn(queue));
  if (move.guess) {
    const rows = [...document.querySelectorAll("#rungs li")];
    rows.slice(count).forEach((row) => row.classList.add("arrived"));
  }
  if (move.progress) noteOpened(move.progress);
  else keepProgress(Boolean(move.guess));
  tellOutcome();
  if (game.matches(".solved")) finish(Boolean(move.guess));
  else if (/reveal|again|afresh|undo-last/.test(move.control)) scrollTo(0, 0);
}

// A move replaces the address and adds nothing to the history, so that Back leaves the page.
function keepAddress() {
  if (game.dataset.url) history.replaceState(null, "", game.dataset.url);
}

// Draws the parts of the page that come from the browser's store.
function refresh() {
  showRecord();
  showOnward();
  byId("other-game").hidden = !showsOtherGame();
  if (firstFinish() && byId("first-finish").hidden) shareFirstFinish();
}

// A second try is for practice. What is shared is the result that counts.
async function shareFirstFinish() {
  const [note, button, score] = ["first-finish", "share-result", "score"].map(byId);
  [note.hidden, button.disabled] = [false, true];
  const first = (await fetchPage(requestFor({ progress: firstFinish() })))?.getElementById("score");
  if (first) [score.value, button.disabled] = [first.value, false];
}

// Has a screen reader say what the move did, and brings the newest note into sight.
function tellOutcome() {
  announce([...game.querySelectorAll("[data-say]")].map((part) => part.textContent).join(" "));
  const notes = byId("notes");
  notes.scrollTop = notes.querySelector("#hints:last-child") ? notes.scrollHeight : 0;
}

function finish(isFresh) {
  // A frame that moved the focus unasked would scroll the page around it.
  if (!isFresh && (self !== top || document.querySelector(".sharing"))) return;
  const solved = byId("solved");
  solved.focus({ preventScroll: true });
  solved.scrollIntoView({ block: "nearest" });
  if (!isFresh) return;
  game.classList.add("won");
  document.body.classList.add("cheering");
  setTimeout(() => document.body.classList.remove("cheering"), CHEER);
}

function submit(event) {
  event.preventDefault();
  const guess = take();
  if (guess) add({ guess });
}

function click(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const control = event.target.matches("a, button") && event.target.closest("[data-move]")?.id;
  if (control) {
    event.preventDefault();
    if (/undo|afresh/.test(control)) take();
    add({ control });
  } else if (event.target.id === "resume") {
    take();
    add({ progress: savedProgress() });
  } else if (event.target.matches("[href='#more']")) {
    event.preventDefault();
    byId("more").focus({ preventScroll: true });
    byId("more").scrollIntoView();
  }
}

// While this tab was out of sight the day may have changed, or the game gone on in another.
function catchUp() {
  if (isSending) return;
  if (newerProgress()) add({ progress: newerProgress() });
  else refresh();
}

function start() {
  noteParts();
  startEntry();
  startKeys();
  startSharing();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("storage", catchUp);
  box.form.addEventListener("submit", submit);
  document.addEventListener("click", click);
  if (document.querySelector(".sharing")) keepAddress(); // Which may be copied and sent too.
  const progress = openingProgress();
  if (progress) add({ progress });
  else refresh();
}

if (ownDayUrl()) location.replace(ownDayUrl());
else start();
