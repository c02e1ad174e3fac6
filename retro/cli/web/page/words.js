// The page's own words, in the language of the game. Until that has loaded, the address or the browser tells it.
const page = (window.page = {});
const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);
let words;

const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);

page.languages = () => navigator.languages.join(" ");

page.useLanguage = (code) => {
  words = settings.words[code];
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-says]")) each.textContent = say(each.dataset.says);
  element("progress").ariaLabel = say("loading");
  element("fullscreen").ariaLabel = element("fullscreen").title = say("fullscreen");
};

page.useLanguage(
  [query.get("language"), settings.language, ...navigator.languages, "en"]
    .flatMap((tag) => (tag ? [tag.toLowerCase(), tag.toLowerCase().split(/[-_]/)[0]] : []))
    .find((code) => Object.hasOwn(settings.words, code)),
);
