// Keys and taps, as both games' boards take them.

// The on-screen keyboard. `press` gets a letter, "Enter" or "Backspace".
export function onScreenKey(keys, press) {
  // Overlapping taps fire no click, and a screen reader may fire only a click, so take both.
  let touched = null;
  keys.addEventListener("pointerup", ({ target, button }) => {
    touched = target.closest("[data-key]");
    if (touched && button === 0) press(touched.dataset.key);
  });
  keys.addEventListener("click", ({ target, detail }) => {
    const key = target.closest("[data-key]");
    if (key && !(touched && detail)) press(key.dataset.key);
    touched = null;
  });
}

// A press on these parts of the board must not take the focus, or Enter would press it again.
export function refuseFocus(selector) {
  document.getElementById("game").addEventListener("mousedown", (event) => {
    if (event.target.closest(selector)) event.preventDefault();
  });
}

// The index of the tile that a tap is on, or -1. The tap itself goes to a text box over the row.
export function tappedTile(row, { clientX }) {
  const boxes = [...row.querySelectorAll(".tiles b")].map((tile) => tile.getBoundingClientRect());
  return boxes.findIndex(({ left, right }) => left <= clientX && clientX <= right);
}
