// Turns keys, taps and drags into moves on a board.

import { onScreenKey, refuseFocus, tappedTile } from "../core/board.js";
import { byId } from "../core/site.js";
import { startDragging } from "./drag.js";
import { boxOf } from "./draw.js";
import { GAP } from "./game.js";

const ARROWS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -1, ArrowRight: 1 };

const placeOf = (element) => Number(element.closest("li").dataset.place);

export function startInput(board) {
  startKeys(board);
  startBoxes(board);
  startTaps(board);
  startDragging(byId("rows"), {
    lift(row) {
      if (board.game.canMove) board.choose(placeOf(row));
      return board.game.canMove;
    },
    drop: (row, to) => board.move(placeOf(row), to),
  });
}

// The puzzle's letters in some text: e for É, if accents make no difference.
function lettersIn(text, { alphabet, typedAs }) {
  const plain = (letter) =>
    alphabet.includes(letter) ? letter : (typedAs[letter] ?? letter.normalize("NFD")[0]);
  const letters = [...[...text.normalize().toLowerCase()].map(plain).join("")];
  return letters.flatMap((it) => (it === "_" ? GAP : alphabet.includes(it) ? it : []));
}

function startKeys(board) {
  function press(key) {
    board.play((cursor) => {
      if (key === "Enter") cursor.enter();
      else if (key === "Backspace" || key === "Delete") cursor.backspace();
      else for (const letter of lettersIn(key, board.puzzle)) cursor.type(letter);
    });
  }
  onScreenKey(byId("keys"), press);

  // Letters go to the chosen row from anywhere on the page. Other keys keep their usual work there.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isOnRow = Boolean(target.closest("#rows"));
    const isElsewhere = !isOnRow && target.closest("input, textarea, dialog");
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (board.game.stage === "won" || isElsewhere || isShortcut || event.isComposing) return;
    const isTyping = /^(\p{L}|Backspace|Delete)$/u.test(key);
    if (!isTyping && !(isOnRow && (key === "Enter" || key in ARROWS))) return;
    if (event.altKey && /Left|Right/.test(key)) return; // The browser's Back and Forward.
    event.preventDefault();
    boxOf(board.cursor.place).focus({ preventScroll: true });
    if (!(key in ARROWS)) press(key);
    else if (/Left|Right/.test(key)) board.play((cursor) => cursor.shift(ARROWS[key]));
    else if (event.shiftKey || event.altKey) board.moveBy(ARROWS[key]);
    else board.play((cursor) => cursor.step(ARROWS[key]));
  });
}

// Each row has a real text box over its tiles, for pasting, dictation, accents and screen readers.
function startBoxes(board) {
  function take({ target, isComposing }) {
    target.dataset.composing = isComposing ? "1" : "";
    const letters = lettersIn(target.value, board.puzzle).slice(-board.game.length);
    board.play((cursor) => {
      if (cursor.place !== placeOf(target)) return;
      cursor.fill(letters.join(""));
      if (!isComposing) cursor.leaveIfFull();
    });
  }
  const list = byId("rows");
  list.addEventListener("input", take);
  list.addEventListener("compositionend", take);
  list.addEventListener("focusin", ({ target }) => board.choose(placeOf(target)));
}

function startTaps(board) {
  // A first tap chooses a row, and a second a tile of it.
  byId("rows").addEventListener("click", (event) => {
    const row = event.target.closest("li");
    if (!row) return;
    if (row.matches(".locked")) return board.say(gettext("Put the rows in order to unlock this."));
    const at = tappedTile(row, event);
    if (row.matches(".chosen") && at >= 0 && row.textContent.trim()) {
      board.play((cursor) => cursor.shift(at - cursor.at));
    }
    row.querySelector("input").focus({ preventScroll: true });
  });
  refuseFocus("#rows, .keys, .tools, .clue-card button"); // A row gets it on the click, above.
  const actions = {
    up: () => board.moveBy(-1),
    down: () => board.moveBy(1),
    hint: ({ detail }) => detail < 2 && board.hint(), // A double tap must not give the word away.
    previous: () => board.play((cursor) => cursor.step(-1)),
    next: () => board.play((cursor) => cursor.step(1)),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}
