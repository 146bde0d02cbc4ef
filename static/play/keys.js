// Key presses, from the keyboard on the screen and from a real one.

import { onScreenKey, refuseFocus } from "../core/board.js";
import { byId } from "../core/site.js";
import { backspace, type } from "./entry.js";

const [game, box, keys] = ["game", "guess", "keys"].map(byId);

function press(key) {
  if (key === "Enter") box.form.requestSubmit();
  else if (key === "Backspace") backspace();
  else type(key);
}

function startScreenKeys() {
  box.inputMode = "none";
  onScreenKey(keys, press);
  document.addEventListener("click", ({ target }) => {
    if (target.id !== "own-keyboard") return;
    keys.hidden = !keys.hidden;
    box.inputMode = keys.hidden ? "text" : "none";
    box.focus();
  });
}

// Typing or pasting anywhere on the page goes to the rung.
function typeAnywhere(event) {
  if (game.matches(".solved") || event.target.matches("input, textarea")) return;
  const { key, ctrlKey, metaKey } = event;
  if (ctrlKey || metaKey ? key === "v" : /^(\p{L}|Backspace|Dead|Process)$/u.test(key)) box.focus();
  else if (key === "Enter" && !event.target.matches("a, button, summary")) press(key);
}

export function startKeys() {
  if (keys) startScreenKeys();
  document.addEventListener("keydown", typeAnywhere);
  refuseFocus(".keys, .tools, .resizer, .add, [data-read]");
}
