// The page's own words, in the language of the game. Until the game has loaded, the
// address or the browser tells the language.

// This script comes first, so it also declares what all of them share. The game calls
// the functions that they put into `page`.
const page = {};
window.page = page;
const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);

let words;

// Return one of the page's phrases, with its {values} filled in.
function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// Return the browser's languages, with the favourite first.
page.languages = () => navigator.languages.join(" ");

// Put all of the page's own text into this language.
page.useLanguage = (code) => {
  words = settings.words[code];
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-says]")) {
    each.textContent = say(each.dataset.says);
  }
  element("progress").ariaLabel = say("loading");
  element("fullscreen").title = say("fullscreen");
  element("fullscreen").ariaLabel = say("fullscreen");
};

// Return the first language that is asked for and that the page has.
function firstLanguage() {
  const tags = [query.get("language"), settings.language, ...navigator.languages, "en"];
  return tags
    .filter(Boolean)
    .map((tag) => tag.toLowerCase())
    .flatMap((tag) => [tag, tag.split(/[-_]/)[0]])
    .find((code) => Object.hasOwn(settings.words, code));
}

page.useLanguage(firstLanguage());
