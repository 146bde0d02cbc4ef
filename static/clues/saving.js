// Where a board's game is kept: a daily under its date, and a setter's puzzle under its key.

import { Store } from "../core/store.js";

export const dailies = new Store("clues");
const games = new Store("games");

export function savedGame({ day, key }) {
  return (day ? dailies.day(day) : games.game(key)).game;
}

// A daily's score is its time in seconds.
export function keepGame({ day, key }, game) {
  const saved = { game: String(game), solved: game.stage === "won" };
  if (day) dailies.keepDay(day, { ...saved, score: Math.floor(game.seconds) });
  else games.keepGame(key, saved);
}

export function forgetGame({ key }) {
  games.keepGame(key, { game: "" });
}
