// The board's sentences.

import { byId, filled } from "../core/site.js";
import { CHECKED, LETTER, WORD } from "./game.js";

const capital = (letter) =>
  byId("game").dataset.noCapital.includes(letter) ? letter : letter.toUpperCase();
const capitals = (text) => Array.from(text, capital).join("");

export function clock(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

// What to do now.
export function instruction(game) {
  const isFull = game.open.every(game.isFull);
  switch (game.stage) {
    case "clues":
      return isFull
        ? gettext("Not quite: at least one answer is wrong.")
        : gettext("Answer the clues, then put the rows in order.");
    case "order":
      return game.joins(game.order)
        ? gettext("That is a ladder, but the ends don’t fit it. Try another order.")
        : gettext("All correct! Now drag the rows until each is one letter from the next.");
    case "ends":
      return isFull
        ? gettext("Not quite. Each end is one letter from the row beside it.")
        : gettext("Unlocked! One clue gives the top and the bottom.");
  }
  return "";
}

export function hintLabel(help) {
  const labels = {
    // Translators: the labels of one button, which has room for 20 letters.
    [CHECKED]: gettext("Hint: check"),
    [LETTER]: gettext("Hint: a letter"),
    [WORD]: gettext("Hint: the word"),
  };
  return labels[help] ?? gettext("Hint: the order");
}

export function hintGiven(game, { place, help }, spelling) {
  const { given, letters } = game.rows[place];
  if (help === WORD) return filled(gettext("The word is %(word)s."), { word: capitals(spelling) });
  if (help === CHECKED) {
    return game.isRight(place) ? gettext("That row is right.") : gettext("This row is wrong.");
  }
  const gaps = { number: given + 1, letter: capitals(letters[given]) };
  return filled(gettext("Letter %(number)s is %(letter)s."), gaps);
}

export function moved(game, place) {
  const word = capitals(game.rows[place].letters.trim());
  const number = game.places.indexOf(place) + 1;
  return word
    ? filled(gettext("%(word)s is now row %(number)s."), { word, number })
    : filled(gettext("Moved to row %(number)s."), { number });
}

// A row for a screen reader.
export function rowLabel(game, place, isLocked) {
  const gaps = { row: game.places.indexOf(place) + 1, rows: game.rows.length, count: game.length };
  if (isLocked) return filled(gettext("Row %(row)s of %(rows)s, locked"), gaps);
  if (game.isSure(place)) return filled(gettext("Row %(row)s of %(rows)s, right"), gaps);
  return filled(gettext("Row %(row)s of %(rows)s, %(count)s letters"), gaps);
}

export function praise({ hints, rows }) {
  if (!hints) return gettext("Flawless!");
  return hints * 2 < rows.length ? gettext("Nicely done!") : gettext("You got there!");
}

export function score({ hints: count, seconds }, showsTime) {
  const timed = count
    ? ngettext("Solved in %(time)s with %(count)s hint", "Solved in %(time)s with %(count)s hints", count)
    : gettext("Solved in %(time)s with no hints");
  const untimed = count
    ? ngettext("Solved with %(count)s hint", "Solved with %(count)s hints", count)
    : gettext("Solved with no hints");
  return filled(showsTime ? timed : untimed, { count, time: clock(seconds) });
}

// `lead` is above 0 if the player did better than their friend.
export function verdict(lead) {
  if (lead === 0) return gettext("A dead heat with your friend.");
  return lead > 0 ? gettext("You beat your friend!") : gettext("Your friend wins this one.");
}
