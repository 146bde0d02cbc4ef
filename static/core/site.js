// Every page's copy and print buttons, and the helpers that other scripts share.

export const byId = (id) => document.getElementById(id);

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// A translated sentence with its %(name)s gaps filled in.
export const filled = (sentence, gaps) => interpolate(sentence, gaps, true);

// Has a screen reader say this. A new node each time, so that the same text twice is heard twice.
export function announce(textContent) {
  byId("announcer").replaceChildren(element("span", { textContent }));
}

// Copies the text of a box, and says whether that worked. `beforeSelecting` can unhide the box.
export async function copyText(box, beforeSelecting) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A classroom server on plain http has no clipboard API.
    beforeSelecting?.();
    box.select();
    return document.execCommand("copy");
  }
}

// Shows `text` in place of a button's `label` for two seconds, and has a screen reader say it.
export function flash(button, text, label) {
  button.textContent = text;
  announce(text);
  setTimeout(() => (button.textContent = label), 2000);
}

async function copy(button) {
  const isCopied = await copyText(byId(button.dataset.copy));
  button.dataset.label ??= button.textContent;
  flash(button, isCopied ? gettext("Copied") : gettext("Press Ctrl+C"), button.dataset.label);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-print]")) print();
  if (target.matches("input[readonly]")) target.select();
});
