// The teacher's recent sheets, newest first, kept in the browser. Each is
// { url, title, summary, time, version, before, pairs }, where `before` has the versions that it
// replaced, and `pairs` its ladders' ends and those of the sheets before it: "cat-dog,hen-pig".

const KEY = "recent-sheets";
const FORMAT = 1;
const MAX_SHEETS = 20;
const MAX_BEFORE = 100;
const MAX_PAIRS = 300;
const OWN_PATH = /^\/\w/; // A path on this site, in any language.

function isSheet(sheet) {
  return (
    ["url", "title", "summary", "version"].every((name) => typeof sheet?.[name] === "string") &&
    OWN_PATH.test(sheet.url) &&
    Number.isFinite(sheet.time) &&
    Array.isArray(sheet.before)
  );
}

export function recentSheets() {
  try {
    const { format, sheets } = JSON.parse(localStorage.getItem(KEY));
    return format === FORMAT ? sheets.filter(isSheet) : [];
  } catch {
    return []; // Nothing is kept yet, or it is damaged, or the browser refuses.
  }
}

// Have a form that asks for a sheet name the pairs of all the recent ones, oldest first.
export function avoidRecentPairs(form) {
  form?.addEventListener("formdata", ({ formData }) => {
    const texts = recentSheets().map(({ pairs }) => pairs ?? "");
    const newestFirst = [...texts, formData.get("earlier")].flatMap((text) =>
      String(text).split(",").reverse(),
    );
    formData.set("earlier", [...new Set(newestFirst)].slice(0, MAX_PAIRS).reverse().join(","));
  });
}

export function saveSheets(sheets) {
  try {
    const latest = sheets.slice(0, MAX_SHEETS);
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, sheets: latest }));
  } catch {
    // Storage is full or refused. The links work without the list.
  }
}

// Put a sheet at the top of the list, in place of the version that it `replaces`.
// If instead it has itself been replaced, leave the list alone and give the newer sheet.
export function remember(sheet, replaces) {
  const sheets = recentSheets();
  const same = sheets.filter(({ version }) => version === sheet.version || version === replaces);
  const newer = sheets.find(({ before }) => before.includes(sheet.version));
  if (newer && !replaces && !same.length) return newer;
  const before = new Set([...same.flatMap((each) => each.before), replaces || sheet.version]);
  before.delete(sheet.version);
  const entry = { ...sheet, time: Date.now(), before: [...before].slice(-MAX_BEFORE) };
  saveSheets([entry, ...sheets.filter((each) => !same.includes(each))]);
  return null;
}
