// What the browser remembers of play: a store for each daily ("play", "play:es", "clues"), and
// "games" for every other puzzle. docs/play.md has the format.

const VERSION = 1;
const MAX_GAMES = 300; // Past this, the least recently played is dropped. No day is ever dropped.
const DAY = 86_400_000; // In milliseconds.
const PREFIX = "word-ladder:";

const openedOn = today();
const unsaved = new Map(); // Each store's content, if the browser refused to save it.

// The player's own date, as 2026-12-25.
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const dayNumber = (date) => Date.parse(date) / DAY;
const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text));

const validGame = (saved) => ({
  game: typeof saved?.game === "string" ? saved.game : "",
  solved: saved?.solved === true,
});

const validUndated = (saved) => ({
  ...validGame(saved),
  query: typeof saved?.query === "string" ? saved.query : "",
});

const validDay = (saved) => ({
  ...validGame(saved),
  played: saved?.played === true,
  over: Number.isInteger(saved?.over) ? saved.over : null,
});

// The valid parts of a store's content. Damage to one day loses only that day.
export function validContent(content) {
  const { puzzles, days, games } = content?.version === VERSION ? content : {};
  const entries = (all, isKey, read) =>
    Object.fromEntries(
      Object.entries(all ?? {}).flatMap(([key, it]) => (it && isKey(key) ? [[key, read(it)]] : [])),
    );
  return {
    version: VERSION,
    puzzles: Array.isArray(puzzles) ? puzzles.filter((name) => typeof name === "string") : [],
    days: entries(days, isDate, validDay),
    games: entries(games, (key) => key.includes("/"), validUndated),
  };
}

export class Store {
  constructor(name) {
    this.name = name;
  }

  get isUnsaved() {
    return unsaved.has(this.name);
  }

  stored() {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + this.name));
    } catch {
      return null;
    }
  }

  read() {
    return unsaved.get(this.name) ?? validContent(this.stored());
  }

  change(edit) {
    const content = this.read();
    edit(content);
    content.games = Object.fromEntries(Object.entries(content.games).slice(-MAX_GAMES));
    unsaved.set(this.name, content);
    if (this.stored()?.version > VERSION) return; // Never overwrite a later release's data.
    try {
      localStorage.setItem(PREFIX + this.name, JSON.stringify(content));
      unsaved.delete(this.name);
    } catch {
      // The store is full or refused. The game goes on.
    }
  }

  erase() {
    unsaved.delete(this.name);
    try {
      localStorage.removeItem(PREFIX + this.name);
    } catch {
      // A refused store holds nothing.
    }
  }

  // { game, solved }. `game` is text that only its own board reads, and "" if it is not begun.
  game(key) {
    return validGame(this.read().games[key]);
  }

  // `key` has a slash, as in sheet/4f2a9c. A game once solved stays ticked. With the `query`
  // of its link, the Play page can offer it again.
  keepGame(key, { game, solved, query = "" }) {
    this.change(({ games }) => {
      const saved = { game, solved: Boolean(solved || games[key]?.solved), query };
      delete games[key]; // The latest comes last.
      games[key] = saved;
    });
  }

  // { game, solved, played, over }. `over` is the score if the day counts, and otherwise null.
  day(date) {
    return validDay(this.read().days[date]);
  }

  // Whether a win now would count: the day was begun on its date, which is today or yesterday.
  canCount(date) {
    const { played, solved } = this.day(date);
    const age = dayNumber(today()) - dayNumber(date);
    return !solved && (age === 0 || (age === 1 && (played || date === openedOn)));
  }

  // The first finish is the day's result. `score` is a whole number, or null if it must not count.
  // A friend further east may send tomorrow's puzzle: if won early, it is left at `restart`.
  keepDay(date, { game, solved = false, score = null, restart = "" }) {
    const [saved, counts] = [this.day(date), this.canCount(date)];
    if (saved.solved) return;
    const isEarly = solved && date > today();
    this.change(({ days }) => {
      days[date] = {
        game: isEarly ? restart : game,
        solved: solved && !isEarly,
        played: saved.played || counts,
        over: solved && counts ? score : null,
      };
    });
  }

  figures() {
    return figures(this.read());
  }
}

// The days played and won in a store's content, its streaks, and the score of each win.
export function figures(content) {
  const days = Object.entries(content.days).sort(([a], [b]) => a.localeCompare(b));
  const won = days.filter(([, { over }]) => over !== null);
  const runs = new Map(); // For each day won, the length of the streak that it ends.
  for (const [date] of won) runs.set(dayNumber(date), (runs.get(dayNumber(date) - 1) ?? 0) + 1);
  const now = dayNumber(today());
  return {
    played: days.filter(([, { played }]) => played).length,
    solved: won.length,
    // Tomorrow is there for someone who has flown west since they played.
    streak: runs.get(now + 1) ?? runs.get(now) ?? runs.get(now - 1) ?? 0,
    best: Math.max(0, ...runs.values()),
    scores: won.map(([, { over }]) => over),
  };
}
