// Keeps the statistics safe: in the browser's storage, and in a file of the player's.
let hasAskedToKeep = false;

// Return whether the browser's storage outlasts this visit.
function storageLasts() {
  try {
    localStorage.getItem(settings.storage);
  } catch {
    return false;
  }
  // Safari forgets the storage of a frame in another site when it quits.
  return isOwnSite() || !navigator.vendor.startsWith("Apple");
}

// Ask the browser to keep the storage, and warn the player once if it will not last.
page.keepStorage = () => {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
  if (storageLasts() || isKiosk || entry.isWarned) return;
  remember({ isWarned: true });
  page.note(say("fleeting"));
  element("own-tab").href = address;
  element("own-tab").hidden = window === top;
};

// Give the player a text as a download.
page.saveFile = (name, text) => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([text], { type: "application/octet-stream" }),
  );
  link.download = name;
  link.click();
};

// Let the player choose a file, and send it to the game. Of a file that is too large,
// the game gets just enough to tell that.
page.chooseFile = (mostBytes) => {
  const chooser = element("file");
  chooser.value = "";
  chooser.onchange = async () => {
    const [file] = chooser.files;
    const text = await file.slice(0, mostBytes + 1).text();
    send({ type: "file", name: file.name, text });
  };
  chooser.click();
};
