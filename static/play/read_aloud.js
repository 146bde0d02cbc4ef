// The button that reads a sheet's clue and instruction aloud. Only the device's own voices are
// used: any other would send the text to a third party.

import { byId } from "../core/site.js";

// A voice for the page's language, with the visitor's own accent if there is one.
function voice() {
  const tagOf = ({ lang }) => lang.toLowerCase().replace("_", "-");
  const voices = speechSynthesis
    .getVoices()
    .filter((each) => each.localService)
    .filter((each) => tagOf(each).split("-")[0] === document.documentElement.lang);
  const own = voices.filter((each) => tagOf(each) === navigator.language.toLowerCase());
  return [...own, ...voices].find((each) => each.default) ?? own[0] ?? voices[0];
}

function showButton() {
  document.body.classList.toggle("has-voice", Boolean(voice()));
}

function read(button) {
  const chosen = voice();
  if (!chosen) return showButton();
  // Translators: Spoken in place of the gap in a clue, as in "Beans come in a ___".
  const text = button.dataset.read.replace(/_+/g, ` ${gettext("blank")} `);
  const speech = new SpeechSynthesisUtterance(text);
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(speech, { voice: chosen, lang: chosen.lang, rate: 0.9 }));
}

if (window.speechSynthesis) {
  showButton();
  speechSynthesis.onvoiceschanged = showButton;
  byId("game").addEventListener("click", ({ target }) => {
    const button = target.closest("[data-read]");
    if (button) read(button);
  });
  const stop = () => speechSynthesis.cancel();
  new MutationObserver(stop).observe(byId("rungs"), { childList: true });
  addEventListener("pagehide", stop);
}
