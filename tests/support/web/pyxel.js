// Stands in for pyxel's loader, on the real Pyodide. It has those of its habits that the page must live with.
const PYODIDE_URL = "https://example.invalid/pyodide/v314.0.4/full/pyodide.js";
const ENGINE_PATH = "stand_in.py"; // in place of pyxel-2.9.9-abi3.whl
const LOGO_PATH = "images/logo.png";
const here = document.currentScript.src.replace(/[^/]*$/, "");
window.pyxelContext = { resolveInput: null, pyodide: null };
window.standIn = { sounds: 0 };

function drawOverlay(error) {
  const overlay = document.getElementById("pyxel-error-overlay") ?? document.createElement("pre");
  Object.assign(overlay, { id: "pyxel-error-overlay", textContent: `${error.name}: ${error.message}\n${error.stack}` });
  document.getElementById("pyxel-screen").append(overlay);
}

// It takes every error on the page for its own.
addEventListener("error", (event) => drawOverlay(event.error ?? event));
addEventListener("unhandledrejection", (event) => drawOverlay(event.reason));

// As SDL does once `pyxel.init` has run: it opens an output that mixes for ever. With a window, it cancels every key.
standIn.init = (isHeadless) => {
  pyxelContext.pyodide._module.SDL2 = { audioContext: new AudioContext() };
  if (isHeadless) return;
  if (!document.createElement("canvas").getContext("webgl")) throw new Error("Aborted()");
  for (const type of ["keydown", "keyup", "keypress"]) addEventListener(type, (event) => event.preventDefault());
};

async function launchPyxel({ base64, gamepad }) {
  standIn.gamepad = gamepad;
  document.head.append(Object.assign(document.createElement("link"), { rel: "icon", href: here + LOGO_PATH }));
  // The real one waits for ever for a picture that fails, which is in no document yet.
  await new Promise((onload) => Object.assign(new Image(), { onload, src: here + LOGO_PATH }));
  const script = Object.assign(document.createElement("script"), { src: PYODIDE_URL });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  const pyodide = await loadPyodide();
  const engine = await fetch(here + ENGINE_PATH).catch(() => null); // a failure shows only at the import
  if (engine?.ok) pyodide.FS.writeFile("pyxel.py", await engine.text());
  await new Promise((resolve) => {
    pyxelContext.resolveInput = () => resolve((pyxelContext.resolveInput = null));
    document.body.addEventListener("click", () => pyxelContext.resolveInput?.());
  });
  pyxelContext.pyodide = pyodide;
  pyodide.unpackArchive(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)), "zip");
  try {
    pyodide.runPython(`import pyxel, runpy; runpy.run_path("retropegs/main.py", run_name="__main__")`);
  } catch (error) {
    drawOverlay(error);
  }
}
