// The clock. It starts with the first move, stops while the page is out of sight, and can be hidden.

import { byId } from "../core/site.js";
import { clock } from "./wording.js";

const HIDDEN = "word-ladder:clues-time-hidden";
const LONGEST_TICK = 5; // Seconds. A longer gap means that the device was asleep.

export const showsTime = () => !byId("game").matches(".untimed");

export function drawTime({ seconds }) {
  byId("time").textContent = clock(seconds);
  byId("timer").querySelector(".unseen").textContent = showsTime()
    ? gettext("Hide the time")
    : gettext("Show the time");
}

export function startTimer(board) {
  const { classList } = byId("game");
  try {
    classList.toggle("untimed", localStorage.getItem(HIDDEN) === "1");
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
  byId("timer").addEventListener("click", () => {
    const isHidden = classList.toggle("untimed");
    board.draw();
    try {
      localStorage.setItem(HIDDEN, isHidden ? "1" : "0");
    } catch {
      // Storage is blocked.
    }
  });

  let last = performance.now();
  setInterval(() => {
    const passed = (performance.now() - last) / 1000;
    last = performance.now();
    if (document.hidden || !board.isRunning || passed > LONGEST_TICK) return;
    board.game.seconds += passed;
    drawTime(board.game);
  }, 250);
}
