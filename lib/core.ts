export { type Evaluation, evaluate, type Row } from './wordle/evaluate.ts';
export { hardModeViolation, type Violation } from './wordle/hard-mode.ts';
export { loadWords, type Words } from './words/load.ts';
