// The engine mixes all the time, even silence. So its output is switched off between sounds.
const SOUND_LINGERS = 2; // seconds
const audioContext = () => window.pyxelContext?.pyodide?._module?.SDL2?.audioContext;
let hasHadInput = false, hasWebGl, soundEnds = 0, soundTimer;

// Only an engine that cannot start without a window asks. Without WebGL its start would end the whole game.
function checkWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  if (!context) page.note("WebGL is missing or switched off in this browser, so the game has no sound.", true);
  return Boolean(context);
}

page.hasWebGl = () => (hasWebGl ??= checkWebGl());
page.maySound = () => hasHadInput || Boolean(navigator.userActivation?.hasBeenActive);

page.keepSoundOn = (seconds) => {
  audioContext()?.resume().catch(() => {});
  soundEnds = Math.max(soundEnds, performance.now() + (seconds + SOUND_LINGERS) * 1000);
  clearTimeout(soundTimer);
  soundTimer = setTimeout(() => audioContext()?.suspend().catch(() => {}), soundEnds - performance.now());
};

// Safari lets the output start only during a touch or a key.
function allowSound() {
  hasHadInput = true;
  if (audioContext()?.state !== "running") page.keepSoundOn(0);
}
