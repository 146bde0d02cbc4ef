// A record as a code to carry: every store's content, as JSON, gzipped, in base64url.
// Gzip's checksum is what tells a damaged code from a whole one.

import { validContent } from "../core/store.js";

const MARK = "WL1-";
const MAX_BYTES = 5_000_000; // Unpacked. It is all that a browser would store.

export async function encode(contents) {
  const packed = new Blob([JSON.stringify(contents)])
    .stream()
    .pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unzip(bytes) {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new RangeError("The record is too large.");
}

// The contents by store's name, from a code or a link that ends in one; null if it is damaged.
export async function decode(text) {
  try {
    const [, code] = text.replace(/\s/g, "").match(`${MARK}([\\w-]+)`);
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const contents = JSON.parse(await unzip(Uint8Array.from(binary, (it) => it.charCodeAt(0))));
    const entries = Object.entries(contents);
    return Object.fromEntries(entries.map(([name, content]) => [name, validContent(content)]));
  } catch {
    return null;
  }
}

// How far a game has got, as values to compare in turn.
// A day that counts beats a solved one, which beats any number of rungs.
function reach({ over = null, solved, game }) {
  const rungs = new URLSearchParams(game).get("rungs")?.split(",") ?? [];
  return [over !== null, solved, solved ? 0 : rungs.length, solved ? 0 : game.length];
}

function further(ours, theirs) {
  if (!ours) return theirs;
  const [a, b] = [reach(ours), reach(theirs)];
  const at = a.findIndex((value, place) => value !== b[place]);
  return b[at] > a[at] ? theirs : ours;
}

// Adds `theirs` to `ours`. Nothing of ours is replaced, except by the same game further on.
export function merge(ours, theirs) {
  ours.puzzles = [...new Set([...ours.puzzles, ...theirs.puzzles])];
  for (const [date, day] of Object.entries(theirs.days)) {
    const played = day.played || Boolean(ours.days[date]?.played);
    ours.days[date] = { ...further(ours.days[date], day), played };
  }
  const onlyTheirs = Object.entries(theirs.games).filter(([key]) => !ours.games[key]);
  for (const [key, game] of Object.entries(theirs.games)) {
    if (ours.games[key]) ours.games[key] = further(ours.games[key], game);
  }
  ours.games = { ...Object.fromEntries(onlyTheirs), ...ours.games }; // A full store drops its first keys.
}
