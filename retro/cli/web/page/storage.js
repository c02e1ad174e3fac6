// Keeps the statistics safe: in the browser's storage, and in a file of the player's own.
let hasAskedToKeep = false;

// Safari forgets a frame's storage when it quits, unless the page around it is of the same site.
function storageLasts() {
  try {
    localStorage.getItem(settings.storage);
  } catch {
    return false;
  }
  return isOwnSite() || !navigator.vendor.startsWith("Apple");
}

page.keepStorage = () => {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
  if (storageLasts() || isKiosk || entry.isWarned) return;
  remember({ isWarned: true });
  page.note(say("fleeting"));
  Object.assign(element("own-tab"), { href: address, hidden: window === top });
};

page.saveFile = (download, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
};

// Of a file that is too large, the game gets just enough to tell that.
page.chooseFile = (mostBytes) => {
  const chooser = element("file");
  chooser.value = "";
  chooser.onchange = async () => {
    const [file] = chooser.files;
    send({ type: "file", name: file.name, text: await file.slice(0, mostBytes + 1).text() });
  };
  chooser.click();
};
