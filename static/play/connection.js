// Fetching a page, however long the connection takes to come back.

import { announce, byId } from "../core/site.js";

const SLOW = 1500; // Milliseconds, as are the rest.
const HUNG = 8000;
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 8000;
const MAX_FAULTS = 4; // A move that always fails must not hold up the rest.

const notice = byId("connection");

function say(text) {
  if (text && text !== notice.textContent) announce(text);
  notice.textContent = text;
  notice.hidden = !text;
}

function pause(time) {
  return new Promise((resume) => {
    setTimeout(resume, time);
    addEventListener("online", resume, { once: true });
  });
}

async function attempt(url, body) {
  const hung = new AbortController();
  const timer = setTimeout(() => hung.abort(), body ? HUNG * 8 : HUNG); // A list may be megabytes.
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal: hung.signal });
    return { status: response.status, html: await response.text() };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

const isAnswer = ({ status }) => status > 0 && status < 500 && status !== 429;

// The page at `url`; or null if the server fails on it time after time.
export async function fetchPage({ url, body }) {
  const slow = setTimeout(() => say(gettext("Still checking…")), SLOW);
  let reply = await attempt(url, body);
  clearTimeout(slow);
  for (let time = FIRST_PAUSE, faults = 0; !isAnswer(reply); time *= 2) {
    if (reply.status === 500 && ++faults === MAX_FAULTS) {
      say(
        gettext(
          "Our server failed on that move, and it was not your fault. Try it again, or try another.",
        ),
      );
      return null;
    }
    say(
      reply.status
        ? gettext("Our server is having trouble. Your words are safe, and we’ll keep trying.")
        : gettext("No connection. Your words are safe, and we’ll keep trying."),
    );
    await pause(Math.min(time, LONGEST_PAUSE));
    reply = await attempt(url, body);
  }
  say("");
  return new DOMParser().parseFromString(reply.html, "text/html");
}
