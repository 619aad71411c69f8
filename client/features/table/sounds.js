/** Quiet sounds, made on the spot so that nothing is downloaded. The tunes are in raga Bhupali. */

import { preference } from "./preferences.js";

const SA = 293.66;
/** Each tune's notes, in semitones above Sa. */
const TUNES = {
  turn: [7, 12],
  refused: [-10],
  broken: [9, 4],
  queen: [-3, -8, -12],
  moon: [0, 4, 7, 9, 12, 16, 19],
  win: [0, 2, 4, 7, 9, 12, 9, 12, 16],
  end: [7, 4, 2, 0],
};
/** Each rustle's length in seconds and pitch in hertz. */
const RUSTLES = { card: [0.07, 2400], sweep: [0.28, 1100], deal: [0.5, 3000] };
const NOTE_GAP = 0.11;
const NOTE_LENGTH = 0.7;

/** @type {AudioContext | null} */
let context = null;

/** Browsers allow sound only after a gesture, so this is called at each one. */
export function allowSound() {
  if (!preference("sound")) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

function audio() {
  return preference("sound") && context?.state === "running" ? context : null;
}

/**
 * A volume that rises at once and dies away.
 * @param {AudioContext} sound
 * @param {number} start
 * @param {number} length
 * @param {number} peak
 */
function envelope(sound, start, length, peak) {
  const volume = new GainNode(sound, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(peak, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
  volume.connect(sound.destination);
  return volume;
}

/** @param {keyof typeof TUNES} name */
export function playTune(name) {
  const sound = audio();
  if (!sound) return;
  TUNES[name].forEach((semitones, at) => {
    const start = sound.currentTime + at * NOTE_GAP;
    const frequency = SA * 2 ** (semitones / 12);
    const string = new OscillatorNode(sound, { type: "triangle", frequency });
    string.connect(envelope(sound, start, NOTE_LENGTH, 0.07));
    string.start(start);
    string.stop(start + NOTE_LENGTH);
  });
}

/** @param {keyof typeof RUSTLES} name */
export function playRustle(name) {
  const sound = audio();
  if (!sound) return;
  const [length, frequency] = /** @type {[number, number]} */ (RUSTLES[name]);
  const buffer = sound.createBuffer(1, Math.ceil(sound.sampleRate * length), sound.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(sound, { buffer });
  const paper = new BiquadFilterNode(sound, { type: "bandpass", frequency });
  noise.connect(paper).connect(envelope(sound, sound.currentTime, length, 0.2));
  noise.start();
}

/** Chrome on a desktop has the function too, with nothing to shake. */
export const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

export function vibrate() {
  // A browser complains of a vibration before the first gesture.
  if (preference("vibration") && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(35);
  }
}
