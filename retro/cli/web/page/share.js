// Passes a text on: to a phone's share sheet, or to the clipboard, or else for the
// player to copy.

// Return false in another site's frame.
function isOwnSite() {
  try {
    return top.location.origin === location.origin;
  } catch {
    return false;
  }
}

// Return the address for a shared link, or an empty text if none would work.
page.address = () => {
  // itch.io drops the query, so a link there would open another game.
  if (/^https?:\/\/([^/]*\.)?itch\.io\//i.test(settings.url)) return "";
  if (settings.url) return settings.url;
  // The address of a frame in another site may not last.
  const isLasting = /^https?:$/.test(location.protocol) && isOwnSite();
  return isLasting ? location.origin + location.pathname : "";
};

// Share a text, and tell the game if it went to the clipboard.
page.share = async (text) => {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return;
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

// Copy a text in the older way, which needs no permission from a page around the
// frame. Return whether that worked. If it did not, the text stays in view.
function copyBySelection(text) {
  const box = element("by-hand");
  const field = box.querySelector("textarea");
  box.hidden = false;
  field.value = text;
  field.focus();
  field.select();
  const isCopied = document.execCommand("copy");
  if (isCopied) closeCopyBox();
  return isCopied;
}

function closeCopyBox() {
  element("by-hand").hidden = true;
  stage.focus();
}

element("by-hand").querySelector("button").onclick = closeCopyBox;
