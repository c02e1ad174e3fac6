// Stands in for pyxel.js: starts the real Pyodide, and gives it a `pyxel` that paints on a canvas.
const here = document.currentScript.src.replace(/[^/]*$/, "");
window.pyxelContext = {};
window.standIn = { x: 0, y: 0, events: [], times: {} };

async function launchPyxel({ base64, gamepad }) {
  const began = performance.now();
  const script = Object.assign(document.createElement("script"), { src: `${here}pyodide/pyodide.js` });
  await new Promise((onload, onerror) => document.head.appendChild(Object.assign(script, { onload, onerror })));
  const pyodide = await loadPyodide();
  standIn.times.pyodide = performance.now() - began;
  standIn.gamepad = gamepad;
  pyodide.FS.writeFile("pyxel.py", await (await fetch(`${here}stand_in.py`)).text());
  await new Promise((resolve) => {
    pyxelContext.resolveInput = resolve;
    addEventListener("click", resolve, { once: true });
  });

  const clicked = performance.now();
  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { id: "canvas" }));
  canvas.style.cssText = "position: absolute; left: 0; top: 0";
  for (const kind of ["mousedown", "mouseup"]) {
    addEventListener(kind, (event) => {
      Object.assign(standIn, { x: event.clientX, y: event.clientY });
      standIn.events.push(kind);
    });
  }
  standIn.paint = (width, height, pixels, palette) => {
    Object.assign(canvas, { width, height });
    const image = new ImageData(width, height);
    const words = new Uint32Array(image.data.buffer);
    const inks = palette.map((rgb) => 0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16));
    pixels.forEach((index, at) => (words[at] = inks[index]));
    canvas.getContext("2d").putImageData(image, 0, 0);
  };
  pyodide.unpackArchive(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)), "zip");
  pyodide.runPython(`
import runpy, sys
sys.path.insert(0, "retropegs")
runpy.run_path("retropegs/main.py", run_name="__main__")`);
  standIn.times.game = performance.now() - clicked;
}
