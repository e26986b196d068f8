// The table's sounds, synthesised so that there is nothing to download.

/** A soft struck note. Times are in seconds. */
const note = (pitch, at, length, volume = 0.12) => ({ pitch, at, length, volume });

/** A rustle of noise about a pitch, as of card on cloth. */
const rustle = (pitch, at, length, volume = 0.2) => ({ pitch, at, length, volume, noise: true });

const SOUNDS = {
  deal: [0, 0.07, 0.14, 0.21].map((at) => rustle(2600, at, 0.06)),
  card: [rustle(1700, 0, 0.07, 0.3), note(170, 0, 0.06)],
  take: [rustle(3200, 0, 0.06), note(620, 0.01, 0.08, 0.07)],
  chips: [2500, 3100, 2300, 2900].map((pitch, chip) => note(pitch, chip * 0.055, 0.05, 0.05)),
  pam: [784, 988, 1175, 1568, 1976].map((pitch, step) => note(pitch, step * 0.05, 0.4, 0.07)),
  flush: [523, 659, 784, 1047, 1319].map((pitch, card) => note(pitch, card * 0.09, 0.9, 0.08)),
  looed: [rustle(1700, 0, 0.07, 0.3), note(294, 1.1, 0.25, 0.14), note(220, 1.35, 0.6, 0.14)],
  turn: [note(659, 0, 0.2), note(880, 0.11, 0.35)],
  go: [note(784, 0, 0.3, 0.14), note(1175, 0, 0.35, 0.1)],
  sweep: [rustle(1800, 0, 0.2, 0.15), rustle(1000, 0.09, 0.28)],
  call: [note(988, 0, 0.15), note(988, 0.12, 0.6), note(1480, 0.12, 0.5, 0.06)],
  refused: [note(233, 0, 0.11, 0.16), note(196, 0.11, 0.16, 0.16)],
  win: [523, 659, 784, 1047].map((pitch, step) => note(pitch, step * 0.11, 0.45, 0.1)),
  lose: [392, 349, 294].map((pitch, step) => note(pitch, step * 0.17, 0.4, 0.1)),
};

/** The names that `playSound` knows. */
export const SOUND_NAMES = Object.keys(SOUNDS);

let audio;

// Browsers let sound start only from a press, and phones suspend it again when locked.
function wake() {
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    // Without WebAudio the table is silent.
  }
}

for (const press of ["pointerup", "keydown"]) addEventListener(press, wake, { capture: true });

function noiseSource(pitch, length) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * length), sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  return [
    source,
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })),
  ];
}

function toneSource(pitch) {
  const source = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  return [source, source];
}

function sound({ pitch, at, length, volume, noise }) {
  const start = audio.currentTime + at;
  const [source, output] = noise ? noiseSource(pitch, length) : toneSource(pitch);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/**
 * Plays one of SOUND_NAMES. Before the page's first press, or without WebAudio, it does nothing:
 * sounds are dropped rather than saved up. Muting is up to the caller.
 */
export function playSound(name) {
  if (audio?.state === "running") SOUNDS[name]?.forEach(sound);
}
