// Switches the engine's output off between sounds, since it mixes even silence.
const SOUND_LINGERS = 2; // seconds

let hasHadInput = false;
let soundEnds = 0;
let soundTimer;

// Return the engine's output, once it has one.
const audioContext = () => window.pyxelContext?.pyodide?._module?.SDL2?.audioContext;

// Return whether the browser would let a sound play.
page.maySound = () => hasHadInput || Boolean(navigator.userActivation?.hasBeenActive);

// Keep the output on for a sound of this length.
page.keepSoundOn = (seconds) => {
  audioContext()
    ?.resume()
    .catch(() => {});
  soundEnds = Math.max(soundEnds, performance.now() + (seconds + SOUND_LINGERS) * 1000);
  clearTimeout(soundTimer);
  soundTimer = setTimeout(switchSoundOff, soundEnds - performance.now());
};

function switchSoundOff() {
  audioContext()
    ?.suspend()
    .catch(() => {});
}

// Start the output during a touch or a key, which is the only time that Safari allows.
function allowSound() {
  hasHadInput = true;
  if (audioContext()?.state !== "running") page.keepSoundOn(0);
}
