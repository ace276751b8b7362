/** Something that just happened on this page, for sound and confetti. */
export type Cue = 'pick' | 'remove' | 'refusal' | 'word' | 'great-word' | 'triumph';

export type Speaker = { play(cue: Cue): void; dispose(): void };
