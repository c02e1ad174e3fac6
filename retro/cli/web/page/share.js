// Passes a text on: to a phone's share sheet, or to the clipboard, or else for the player to copy.
function isOwnSite() {
  try {
    return top.location.origin === location.origin;
  } catch {
    return false; // in another site's frame, whose address may not last
  }
}

// itch.io drops the query, so a link there would open another game.
const dropsQueries = (url) => /^https?:\/\/([^/]*\.)?itch\.io\//i.test(url);

page.address = () => (dropsQueries(settings.url) ? "" : settings.url || ownAddress());
const ownAddress = () => (/^https?:$/.test(location.protocol) && isOwnSite() ? location.origin + location.pathname : "");

page.share = async (text) => {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return; // the player closed the sheet
    }
  }
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return;
  }
  send({ type: "copied" });
};

// This older way needs no permission from a page around the frame. If it fails too, the text stays in view.
function copyBySelection(text) {
  const box = element("by-hand"), field = box.querySelector("textarea");
  box.hidden = false;
  field.value = text;
  field.focus();
  field.select();
  box.hidden = document.execCommand("copy");
  if (box.hidden) stage.focus();
  return box.hidden;
}

element("by-hand").querySelector("button").onclick = () => {
  element("by-hand").hidden = true;
  stage.focus();
};
