// The engine mixes all the time, even silence. So its output is switched off between sounds.
const SOUND_LINGERS = 2; // seconds
const audioContext = () => window.pyxelContext?.pyodide?._module?.SDL2?.audioContext;
let hasHadInput = false, soundEnds = 0, soundTimer;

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
