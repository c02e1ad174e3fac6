// Keeps the statistics safe: in the browser's storage, and in a file of the player's own.
let hasAskedToKeep = false;

page.keepStorage = () => {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
};

page.saveFile = (download, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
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
