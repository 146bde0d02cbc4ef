// A clue ladder in play. Every move goes through `play`, which draws it and saves it.

import { offerYesterday } from "../core/daily.js";
import { startSharing } from "../core/share.js";
import { announce, byId } from "../core/site.js";
import { Cursor } from "./cursor.js";
import { dayWarning, drawDay, fetchOwnDay, isStale } from "./day.js";
import { boxOf, draw, fitRows, rowOf } from "./draw.js";
import { drawFinish } from "./finish.js";
import { Game } from "./game.js";
import { startInput } from "./input.js";
import { dailies, forgetGame, keepGame, savedGame } from "./saving.js";
import { drawTime, startTimer } from "./timer.js";
import { hintGiven, instruction, moved } from "./wording.js";

class Board {
  constructor(element) {
    this.element = element;
    this.puzzle = JSON.parse(atob(element.dataset.answers));
    this.resume();
  }

  get isRunning() {
    return this.isBegun && this.game.stage !== "won";
  }

  // Loads the saved game if it has changed, as when another tab has played on.
  resume() {
    const saved = savedGame(this.element.dataset);
    if (saved === this.lastSaved) return;
    this.lastSaved = saved;
    this.isBegun = Boolean(saved);
    this.game = new Game(this.puzzle, saved);
    this.cursor = new Cursor(this.game);
    if (this.game.stage === "won") this.cursor.choose(this.game.places[0]);
    this.say((!saved && dayWarning(this.element.dataset.day)) || instruction(this.game));
    this.draw();
  }

  save() {
    if (!this.isBegun || savedGame(this.element.dataset) !== this.lastSaved) return;
    keepGame(this.element.dataset, this.game);
    this.lastSaved = savedGame(this.element.dataset);
  }

  // `change` may return a sentence about what it did.
  play(change) {
    this.resume();
    const { game, cursor } = this;
    const [before, stage, place] = [String(game), game.stage, cursor.place];
    const news = change(cursor);
    game.settleEnds();
    this.isBegun ||= String(game) !== before;
    const isNewStage = game.stage !== stage;
    if (isNewStage && game.stage !== "order") cursor.choose(game.places[0]);
    if (stage !== "won") this.save();
    this.say(isNewStage || !news ? instruction(game) : news);
    this.draw();
    if (isNewStage && game.stage === "won") this.cheer();
    else if (cursor.place !== place) this.follow();
  }

  choose(place) {
    if (place !== this.cursor.place) this.play((cursor) => cursor.choose(place));
  }

  move(place, to) {
    this.play(() => {
      const { game } = this;
      if (!game.canMove || !(to in game.order) || game.order[to] === place) return;
      game.move(place, to);
      announce(moved(game, place));
    });
  }

  moveBy(rows) {
    this.move(this.cursor.place, this.game.order.indexOf(this.cursor.place) + rows);
  }

  hint() {
    this.play((cursor) => {
      const { game } = this;
      if (game.stage === "won") return;
      if (game.stage === "order") {
        cursor.choose(game.takeOrderHint());
        return moved(game, cursor.place);
      }
      const hint = game.nextHint(cursor.place);
      game.takeHint(hint);
      cursor.choose(hint.place);
      if (game.isSure(hint.place)) cursor.leaveIfFull();
      return hintGiven(game, hint, this.puzzle.spellings[hint.place]);
    });
  }

  say(sentence) {
    if (byId("message").textContent !== sentence) byId("message").textContent = sentence;
  }

  draw() {
    draw(this.game, this.cursor, this.puzzle.spellings);
    drawTime(this.game);
    if (this.game.stage !== "won") return;
    drawFinish(this.game);
    if (this.element.dataset.day) drawDay(this.element.dataset.day);
  }

  // The focus goes with the cursor. If it is on a button, it stays, and the clue is read out.
  follow() {
    const { place } = this.cursor;
    if (document.activeElement.closest("#rows")) boxOf(place).focus({ preventScroll: true });
    else announce(document.querySelector("#clue .chosen").textContent);
    rowOf(place).scrollIntoView({ block: "nearest" });
  }

  cheer() {
    byId("rows").querySelectorAll(".tiles").forEach((word, row) => {
      [...word.children].forEach((tile, at) => tile.style.setProperty("--turn", 1.5 * row + at));
    });
    this.element.classList.add("cheering");
    byId("solved").focus({ preventScroll: true });
    setTimeout(() => this.element.classList.remove("cheering"), 1500);
  }
}

await fetchOwnDay();
offerYesterday((date) => dailies.canCount(date));
const board = new Board(byId("game"));
startTimer(board);
startInput(board);
startSharing();
board.draw();
fitRows();
addEventListener("resize", fitRows);
addEventListener("pagehide", () => board.save());
addEventListener("storage", () => board.resume());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return board.save();
  board.resume();
  board.draw();
  if (!board.isBegun && isStale()) location.reload();
});
byId("again")?.addEventListener("click", () => {
  forgetGame(board.element.dataset);
  board.resume();
  boxOf(board.cursor.place).focus();
});
