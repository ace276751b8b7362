import type { Cue, Speaker } from '../models/host.ts';

/** A tone: its pitch in hertz, when it starts and how long it lasts in seconds, and a pitch to glide to. */
type Note = [hertz: number, start: number, length: number, glideTo?: number];

const [C, E, G, HIGH_C, HIGH_E] = [523.25, 659.25, 783.99, 1046.5, 1318.5];

const TUNES: Record<Cue, Note[]> = {
  pick: [[1400, 0, 0.035, 900]],
  remove: [[320, 0, 0.08, 640]],
  refusal: [[196, 0, 0.14, 165]],
  word: [C, E, G].map((hertz) => [hertz, 0, 0.4]),
  'great-word': [C, E, G, HIGH_C].map((hertz, index) => [hertz, index * 0.09, 0.25 + index * 0.1]),
  triumph: [C, E, G, HIGH_C, G, HIGH_C, HIGH_E].map((hertz, index) => [
    hertz,
    index * 0.1,
    0.25 + index * 0.09,
  ]),
};

const VOLUME = 0.09;
const QUIET_AFTER_MS = 3000;

/** Makes no audio context until the first sound, which always follows a key or a click. */
export function createSpeaker(): Speaker {
  let context: AudioContext | undefined;
  let quieting: ReturnType<typeof setTimeout> | undefined;

  function sound(audio: AudioContext, [hertz, start, length, glideTo = hertz]: Note): void {
    const [from, to] = [audio.currentTime + start, audio.currentTime + start + length];
    const tone = new OscillatorNode(audio, { type: 'triangle' });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(glideTo, to);
    level.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(VOLUME, from + 0.005)
      .exponentialRampToValueAtTime(0.001, to);
    tone.connect(level).connect(audio.destination);
    tone.start(from);
    tone.stop(to);
  }

  // A machine with no audio device refuses these calls, and the game goes on in silence.
  const ignore = (): void => {};

  return {
    play(cue) {
      context ??= new AudioContext();
      context.resume().catch(ignore);
      for (const note of TUNES[cue]) sound(context, note);
      // A running context keeps the audio device awake.
      clearTimeout(quieting);
      quieting = setTimeout(() => context?.suspend().catch(ignore), QUIET_AFTER_MS);
    },
    dispose() {
      clearTimeout(quieting);
      context?.close().catch(ignore);
    },
  };
}
