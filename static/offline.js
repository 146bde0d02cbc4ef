// The solver on the device. It must answer as solver/ does, and a browser test holds it to that.
// The question lives in the fragment of the link, which a browser never sends.

const LISTS = ["all", "common", "easy", "cvc"];
const FIELDS = ["start", "end", "list", "avoid", "extra"];
const PAGE_SIZE = 50n;

// Reading words, as in solver/words.py

const INVISIBLE = /[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0]/g;
const WRAPPING = /^[\s"'`´‘’‚“”„«»‹›「」.,;…。]+|[\s"'`´‘’‚“”„«»‹›「」.,;…。]+$/g;
const UNACCENTED = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", ı: "i" };

const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number == 1 ? "" : "s"}`;
const tidy = (text) =>
  text.replace(INVISIBLE, "").replace(WRAPPING, "").normalize("NFKC").replaceAll("İ", "i").toLowerCase().replace(WRAPPING, "");
const split = (text) => text.replace(INVISIBLE, "").split(/[\s,;，；、]+/).filter(tidy);

function spell(text) {
  const typed = tidy(text);
  const word = typed.replace(/[æœßøłı]/g, (letter) => UNACCENTED[letter]).normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  if (split(typed).length > 1) throw Error(`“${typed}” is more than one word. Enter just one.`);
  if (/[^\p{L}\p{M}]/u.test(typed)) throw Error(`“${typed}” has a digit or punctuation in it. Use letters only.`);
  if (!/^[a-z]+$/.test(word)) throw Error(`“${typed}” has letters outside a to z. Use English letters.`);
  return word;
}

function readEnd(text, which) {
  if (!tidy(text)) throw Error(`Enter ${which} word.`);
  const word = spell(text);
  if (word.length >= 2 && word.length <= 10) return word;
  throw Error(`“${word}” has ${counted(word.length, "letter")}. Enter a word of 2 to 10 letters.`);
}

function readNamed(text, length) {
  const words = [...new Set(split(text).map(spell))];
  if (words.length > 200) throw Error(`That is ${words.length} words. Enter 200 at most.`);
  return words.filter((word) => word.length === length);
}

function readQuestion(params) {
  const question = { errors: {}, clean: /^(1|true|on|yes)$/i.test(params.getAll("clean").at(-1)) };
  const read = (name, reader) => {
    const values = params.getAll(name);
    try {
      question[name] = reader(["avoid", "extra"].includes(name) ? values.join() : (values.at(-1) ?? ""));
    } catch (error) {
      question.errors[name] = error.message;
    }
  };
  read("start", (text) => readEnd(text, "a start"));
  read("end", (text) => {
    const [start, end] = [question.start, readEnd(text, "an end")];
    if (!start || start.length === end.length) return end;
    throw Error(`“${start}” has ${start.length} letters and “${end}” has ${end.length}. Enter two words of the same length.`);
  });
  read("list", (text) => {
    if (LISTS.includes(text || "all")) return text || "all";
    throw Error("Choose one of the lists: all, common, easy or cvc.");
  });
  read("avoid", (text) => readNamed(text, question.start?.length));
  read("extra", (text) => readNamed(text, question.start?.length));
  read("page", (text) => {
    if (/^0*[1-9]\d*$/.test(text || "1")) return BigInt(text || 1);
    throw Error("The page must be a whole number, 1 or more.");
  });
  return question;
}

// Searching

let marks; // Each word's mark: the number of the smallest list that has it, or "!" if offensive.

async function loadWords() {
  const response = await fetch("/offline/words.txt");
  if (!response.ok) throw Error(response.statusText);
  const lines = (await response.text()).matchAll(/([a-z]+)(.?)\n/g);
  marks = new Map(Array.from(lines, ([, word, mark]) => [word, mark]));
}

const isOffensive = (word) => marks.get(word) === "!";
const isListed = (word, list) => marks.has(word) && (list === "all" || marks.get(word) >= LISTS.indexOf(list));

// Each word's neighbours, found by wildcard keys: cold is filed under ?old, c?ld, co?d and col?.
function graphOf(words) {
  const graph = new Map(words.map((word) => [word, []]));
  const filed = new Map();
  for (const [word, near] of graph) {
    for (let at = 0; at < word.length; at++) {
      const key = `${word.slice(0, at)}?${word.slice(at + 1)}`;
      const bucket = filed.get(key) ?? [];
      for (const other of bucket) near.push(other), graph.get(other).push(word);
      filed.set(key, [...bucket, word]);
    }
  }
  return graph;
}

const graphs = []; // By length, for questions with no word from outside the full list.

function graphFor(named) {
  const { length } = named[0];
  const listed = () => [...marks.keys()].filter((word) => word.length === length);
  if (named.every((word) => marks.has(word))) return (graphs[length] ??= graphOf(listed()));
  return graphOf([...listed(), ...named]);
}

// Levels from the start until the end turns up, then each word's number of ways to the end.
function solve({ start, end, list, avoid, extra, clean, graph }, hide = () => false) {
  const neighbours = (word, isUsable) => graph.get(word).filter(isUsable).sort();
  const [avoided, added] = [new Set(avoid), new Set(extra)];
  const isKnown = (word) => word === start || word === end || isListed(word, list) || added.has(word);
  const isBlocked = (word) => avoided.has(word) || hide(word) || ((clean || list !== "all") && isOffensive(word));
  const isUsable = (word) => word === end || (isKnown(word) && !isBlocked(word));
  const depth = new Map([[start, 0]]);
  const onward = new Map();
  for (const [word, steps] of depth) {
    if (steps === depth.get(end)) break;
    const next = neighbours(word, (other) => isUsable(other) && (depth.get(other) ?? steps + 1) > steps);
    onward.set(word, next);
    for (const other of next) depth.set(other, steps + 1);
  }
  const ways = new Map([[end, 1n]]);
  for (const [word, next] of [...onward].reverse()) {
    ways.set(word, next.reduce((sum, other) => sum + (ways.get(other) ?? 0n), 0n));
  }
  const ladderAt = (offset) => {
    const ladder = [start];
    while (ladder.at(-1) !== end) {
      for (const word of onward.get(ladder.at(-1))) {
        const through = ways.get(word) ?? 0n;
        if (offset < through) {
          ladder.push(word);
          break;
        }
        offset -= through;
      }
    }
    return ladder;
  };
  const isIsland = (word) => !neighbours(word, isKnown).length;
  return { steps: depth.get(end) ?? null, count: ways.get(start), reached: [...depth.keys()].slice(1), ladderAt, isIsland };
}

// The answer, with the keys of /api/ladder and what the page needs besides.
export async function answer(params) {
  await ready;
  const question = readQuestion(params);
  const { start, end, list, extra, page, errors } = question;
  if (Object.keys(errors).length) return { errors };
  question.graph = graphFor([start, end, ...extra]);
  const found = solve(question);
  const { steps, count } = found;
  const pages = (count + PAGE_SIZE - 1n) / PAGE_SIZE || 1n;
  if (page > pages) return { errors: { page: `That page is past the end. This result has ${counted(pages, "page")}.` } };
  const ladders = [];
  for (let at = (page - 1n) * PAGE_SIZE; at < count && at < page * PAGE_SIZE; at++) ladders.push(found.ladderAt(at));
  const unlisted = [...new Set([start, end])].filter((word) => !isListed(word, list) && !extra.includes(word));
  const hide = (word) => isOffensive(word) && ![start, end, ...extra].includes(word);
  const clean = count && list === "all" ? solve(question, hide) : found;
  const featured = count && clean.steps === steps ? clean.ladderAt(0n) : [];
  const reachable = count ? null : found.reached.length;
  const cause = count ? null : findCause(question, found);
  return { start, end, steps, count, page, pages, unlisted, reachable, ladders, featured, cause, question, found, clean, hide };
}

function findCause(question, found) {
  if (question.avoid.length && solve({ ...question, avoid: [] }).count) return "avoided";
  if (question.clean && solve({ ...question, avoid: [], clean: false }).count) return "clean";
  return ["start", "end"].find((name) => found.isIsland(question[name])) ?? "groups";
}

// Showing it, with the classes of the server's pages. Text is only ever added as text.

const byId = (id) => document.getElementById(id);
const changedAt = (before, word) => (before ? [...word].findIndex((letter, at) => letter !== before[at]) : -1);

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function fragment({ start, end, list, avoid, extra, clean }, changes) {
  const values = { start, end, list: list === "all" ? "" : list, avoid, extra, clean: clean ? 1 : "", ...changes };
  return `#${new URLSearchParams(Object.entries(values).filter(([, value]) => String(value)))}`.replaceAll("%2C", ",");
}

const button = (label, question, changes) => make("a", { class: "button", href: fragment(question, changes) }, label);
const buttons = (...all) => make("div", { class: "buttons first-primary" }, all);
const panel = (id, heading, ...rest) => make("section", { id, class: "panel" }, make("h2", {}, heading), rest);
const notice = (text) => make("p", { class: "notice" }, text);

function row(question, word, index, ladder) {
  const before = ladder[index - 1];
  const at = changedAt(before, word);
  const label = before ? `${word}, ${before[at].toUpperCase()} changed to ${word[at].toUpperCase()}` : word;
  const letters = [...word].map((letter, position) => make(position === at ? "mark" : "b", {}, letter));
  const href = fragment(question, { avoid: [...question.avoid, word] });
  const isRare = marks.has(word) && !isListed(word, "common");
  return make("tr", {},
    make("th", { scope: "row" }, make("span", { class: "tiles", role: "img", "aria-label": label }, letters)),
    make("td", { class: "meaning" }, isRare && make("span", { class: "tag" }, "rare")),
    make("td", {}, before && word !== question.end && make("a", { class: "avoid", href, "aria-label": `Avoid ${word}` }, "Avoid")));
}

function lines(ladders) {
  const step = (word, at) => (at < 0 ? word : [" ", word.slice(0, at), make("b", {}, word[at]), word.slice(at + 1)]);
  const line = (ladder) => make("li", {}, ladder.map((word, index) => step(word, changedAt(ladder[index - 1], word))));
  return ladders.length > 0 && make("ul", { class: "lines" }, ladders.map(line));
}

function ladderPart({ steps, count, featured, question, clean }) {
  const card = (figure, one, many) => make("li", {}, make("b", {}, figure.toLocaleString("en")), " ", figure == 1 ? one : many);
  const cards = make("ul", { class: "cards" },
    card(steps, "step (letter changed)", "steps (letters changed)"),
    card(steps + 1, "word in the ladder", "words in the ladder"),
    card(count, "shortest ladder", "shortest ladders"));
  const rows = featured.map((word, index) => row(question, word, index, featured));
  if (rows.length) return [cards, make("table", { id: "ladder", class: "ladder", "aria-label": "A shortest ladder" }, make("tbody", {}, rows))];
  const advice = clean.count ? `The shortest ladder without one takes ${counted(clean.steps, "step")}.` : "There is no longer ladder without one, either.";
  return [cards, panel("no-clean", "Every shortest ladder has an offensive word", make("p", {}, advice),
    buttons(button(clean.count ? "Show the clean ladder" : "See what else to try", question, { clean: 1 })))];
}

function alternativesPart({ ladders, featured, page, pages, question, hide }) {
  const others = ladders.filter((ladder) => ladder.join() !== featured.join());
  const folded = others.filter((ladder) => ladder.some(hide));
  const turns = [["First", 1n], ["Previous", page - 1n], ["Next", page + 1n], ["Last", pages]].filter(([, to]) => to && to !== page && to <= pages);
  return (others.length > 0 || pages > 1) && make("section", { id: "alternatives" },
    make("h2", {}, featured.length ? "Other shortest ladders" : "The shortest ladders"),
    lines(others.filter((ladder) => !folded.includes(ladder))),
    folded.length > 0 && make("details", {}, make("summary", {}, `Show ${counted(folded.length, "ladder")} with an offensive word`), lines(folded)),
    pages > 1 && make("nav", { "aria-label": "Pages of ladders" }, make("p", {}, `Page ${page} of ${pages}`),
      make("div", { class: "buttons" }, turns.map(([label, to]) => button(label, question, { page: to })))));
}

function noLadderPart({ start, end, cause, reachable, found, question, hide }) {
  const island = (word, verb) => `“${word}” is an island: no word in this list is one letter away from it, so no ladder can ${verb} it.`;
  const why = {
    start: island(start, "leave"),
    end: island(end, "reach"),
    avoided: "The words that you are avoiding cut the way.",
    clean: "Leaving out offensive words cuts the way.",
    groups: `“${start}” and “${end}” are in separate groups. Each has neighbours, but the two groups never meet.`,
  };
  const few = reachable <= 40 ? found.reached.filter((word) => !hide(word)).sort() : [];
  const larger = LISTS.slice(0, LISTS.indexOf(question.list)).findLast((list) => solve({ ...question, list, clean: true }).count);
  return panel("no-ladder", "There is no ladder", make("p", {}, why[cause]),
    make("p", {}, `“${start}” reaches ${counted(reachable, "other word")}${few.length ? `: ${few.join(", ")}` : ""}.`),
    buttons(
      cause === "avoided" && button("Stop avoiding them", question, { avoid: "" }),
      cause === "clean" && button("Allow them, folded away", question, { avoid: "", clean: "" }),
      larger && button(`Try ${larger} words`, question, { list: larger }),
      Object.assign(make("button", { class: "button" }, "Change the words"), { onclick: () => byId("start").focus() })));
}

function showAnswer(result, params) {
  const { start, end, question } = result;
  const chip = (word) => make("a", {
    class: "chip",
    href: fragment(question, { avoid: question.avoid.filter((other) => other !== word) }),
    "aria-label": `Stop avoiding ${word}`,
  }, word);
  const respelled = ["start", "end"].map((name) => [tidy(params.get(name)), result[name]]).filter(([typed, word]) => typed !== word);
  byId("device").className = `result len-${start.length}`;
  document.title = `${start} to ${end}, offline · Word Ladder`;
  fill("answer", question.list !== "all" && make("p", { class: "kicker" }, `${byId("list").selectedOptions[0].text} only`),
    make("h1", {}, start, " ", make("span", { class: "to" }, "to"), " ", end),
    respelled.map(([typed, word]) => notice(`We read “${typed}” as “${word}”.`)),
    result.unlisted.map((word) => notice(`“${word}” is not in this word list, but can still be an end of the ladder.`)),
    question.avoid.filter((word) => word === start || word === end).map((word) => notice(`“${word}” is an end of the ladder, so it can’t be avoided.`)),
    question.avoid.length > 0 && make("p", { class: "chips" }, "Avoiding ", question.avoid.map(chip)),
    result.count ? ladderPart(result) : noLadderPart(result));
  fill("more", alternativesPart(result));
}

function showErrors(errors) {
  const entries = Object.entries(errors);
  fill("answer", intro, make("div", { id: "errors", class: "errors", role: "alert" },
    make("h2", {}, "There is a problem"), make("ul", {}, entries.map(([, text]) => make("li", {}, text)))));
  for (const [name, text] of entries.filter(([name]) => FIELDS.includes(name)).reverse()) {
    byId(name).setAttribute("aria-invalid", "true");
    byId(name).setAttribute("aria-describedby", `${name}-error`);
    (byId(name).closest(".pair") ?? byId(name)).after(make("p", { id: `${name}-error`, class: "error" }, text));
  }
}

function fill(id, ...parts) {
  byId(id).replaceChildren(...parts.flat(Infinity).filter(Boolean));
}

async function show(event) {
  if (location.hash === "#main") return;
  const query = new URLSearchParams(location.search);
  const isQuestion = location.pathname === "/" && (location.search || !location.hash);
  if (isQuestion && !["words", "own", "swap"].some((name) => query.get(name))) {
    history.replaceState(null, "", `/offline/${location.search.replace("?", "#")}`);
  }
  const params = new URLSearchParams(location.hash.slice(1));
  document.title = title;
  for (const name of FIELDS) {
    byId(name).value = params.getAll(name).join().trim() || (name === "list" ? "all" : "");
    for (const attribute of ["aria-invalid", "aria-describedby"]) byId(name).removeAttribute(attribute);
    byId(`${name}-error`)?.remove();
  }
  byId("clean").checked = readQuestion(params).clean;
  document.querySelector(".options").open ||= ["list", "avoid", "extra", "clean"].some((name) => params.get(name));
  fill("answer", intro);
  fill("more");
  if (location.pathname !== "/offline/" || params.get("words")) return needConnection();
  if (!params.has("start") || !params.has("end")) return;
  const result = await answer(params);
  result.errors ? showErrors(result.errors) : showAnswer(result, params);
  if (event) (params.has("page") ? byId("more") : byId("answer")).scrollIntoView();
  if (event) byId("answer").focus({ preventScroll: true });
}

function needConnection() {
  fill("answer", make("h1", {}, "This link needs a connection"),
    make("p", { id: "needs-connection", class: "lede" },
      "Without one we can solve with our own word lists, but not open this page. Reload it when you are back online."));
}

function ask(start, end) {
  const typed = { ...Object.fromEntries(FIELDS.map((name) => [name, byId(name).value])), clean: byId("clean").checked };
  const hash = fragment(typed, { start, end });
  if (location.pathname + location.hash !== `/offline/${hash}`) history.pushState(null, "", `/offline/${hash}`);
  show(true);
}

// Starting. With no connection, the service worker serves this page in place of any other.

const intro = [...byId("answer").children];
const { title } = document;
const ready = loadWords();
const status = (text) => (byId("status").textContent = text);

byId("solver").addEventListener("submit", (event) => {
  event.preventDefault();
  ask(byId("start").value || " ", byId("end").value || " "); // A space stays in the link, and is an error.
});
byId("swap").addEventListener("click", () => ask(byId("end").value, byId("start").value));
addEventListener("popstate", show);
show();

status("Downloading the word list…");
try {
  await ready;
  status("Ready. This browser can’t keep the page, so leave it open to use it offline.");
  if (navigator.serviceWorker) {
    status("Saving this page for later…");
    if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register("/sw.js");
    await navigator.serviceWorker.ready;
    status("Saved on this device. It works with no connection.");
  }
} catch {
  status(marks ? "Ready, but the page could not be saved for later." : "The word list could not be downloaded. Connect, and reload the page.");
}
