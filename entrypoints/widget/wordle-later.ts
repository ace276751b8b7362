// What a Wordle widget needs only once its words are here.
export { reportWordle } from '../../lib/models/wordle/report.ts';
export { withOwnWords } from '../../lib/widget/own-referee.ts';
