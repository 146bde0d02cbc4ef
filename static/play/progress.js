// What a game leaves in the browser's store, and takes from it. A game's progress is a query:
// "rungs=cot,cog&hinted=1&seen=cat-1".

import { byId } from "../core/site.js";
import { Store, today } from "../core/store.js";
import { dailies } from "./record.js";

const HELP_HAD = ["hinted", "seen", "reveal"];
export const PROGRESS = ["rungs", "hint", ...HELP_HAD];

const [game, box] = ["game", "guess"].map(byId);
const { day, key, query } = game.dataset;
const games = new Store("games");

let lastSeen = ""; // The saved progress, as this tab last read or wrote it.
let isOtherGame = false; // The board shows a link's game, which must not replace the saved one.

function progressIn(params, names = PROGRESS) {
  const entries = [...new URLSearchParams(params)];
  return String(new URLSearchParams(entries.filter(([name]) => names.includes(name))));
}

const valueIn = (progress, name) => new URLSearchParams(progress).get(name) ?? "";
const rungsIn = (progress) => valueIn(progress, "rungs").split(",").filter(Boolean);
const isSameLadder = (a, b) => valueIn(a, "rungs") === valueIn(b, "rungs");
const shown = () => progressIn(new FormData(box.form));

export const savedProgress = () => progressIn((day ? dailies.day(day) : games.game(key)).game);

// On a daily, the saved hints and reveal still count when a link leaves them out.
function withHelpHad(progress) {
  if (!day || dailies.day(day).solved) return progress;
  const [params, had] = [new URLSearchParams(progress), new URLSearchParams(savedProgress())];
  const hadMore = Number(had.get("hinted")) > Number(params.get("hinted"));
  for (const name of hadMore ? HELP_HAD : ["reveal"]) {
    if (had.has(name)) params.set(name, had.get(name));
  }
  return String(params);
}

// The link to the player's own day, if that differs from the server's UTC day.
export function ownDayUrl() {
  const { todayPath, url } = game.dataset;
  const isOtherDay = location.pathname === todayPath && day !== today();
  return isOtherDay && !progressIn(location.search) ? url.replace(day, today()) : "";
}

// The progress that a newly opened board should move to; "" if it should stay as it is.
// A link with a game of its own shows that game.
export function openingProgress() {
  noteOpened(shown());
  if (!shown() && !byId("errors")) return savedProgress();
  return withHelpHad(shown()) === shown() ? "" : withHelpHad(shown());
}

// The board has opened at this progress, from a link or the store, and not by a move.
export function noteOpened(progress) {
  lastSeen = savedProgress();
  isOtherGame = rungsIn(lastSeen).length > 0 && !isSameLadder(lastSeen, progress);
}

// The saved progress if another tab has played on; otherwise "".
export function newerProgress() {
  return isOtherGame || savedProgress() === lastSeen ? "" : savedProgress();
}

export const showsOtherGame = () => isOtherGame;

// Whether a win on this date would still add to the streak. Not once its solution has been shown.
export const canCount = (date) =>
  dailies.canCount(date) && !valueIn(dailies.day(date).game, "reveal");

// The progress of the day's first finish, if the board shows another; otherwise "".
export function firstFinish() {
  const isFinished = day && game.matches(".solved") && dailies.day(day).solved;
  const result = (progress) => progressIn(progress, ["rungs", "hinted", "reveal"]);
  return isFinished && result(savedProgress()) !== result(shown()) ? savedProgress() : "";
}

// Only a guess can win, so that a link to someone else's finish counts for nothing.
export function keepProgress(isGuess) {
  const solved = isGuess && game.matches(".solved");
  const isFurther = isGuess && rungsIn(shown()).length > rungsIn(savedProgress()).length;
  if (solved || isFurther) isOtherGame = false;
  if (isOtherGame) return;
  if (day) keepDay(solved);
  else keepGame(solved);
  lastSeen = savedProgress();
}

function keepDay(solved) {
  const progress = withHelpHad(shown());
  const score = valueIn(progress, "reveal") ? null : Number(game.dataset.over);
  dailies.keepDay(day, { game: progress, solved, score, restart: progressIn(progress, HELP_HAD) });
}

// An unfinished game opens again without its solution: a class may be watching by then.
function keepGame(solved) {
  const names = PROGRESS.filter((name) => game.matches(".solved") || name !== "reveal");
  games.keepGame(key, { game: progressIn(shown(), names), solved, query });
  const { puzzle } = game.dataset;
  if (puzzle && solved) {
    dailies.change((all) => (all.puzzles = [...new Set([...all.puzzles, puzzle])]));
  }
}
