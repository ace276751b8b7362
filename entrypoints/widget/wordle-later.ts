// What a Wordle widget needs only once its words are here.
export { reportWordle } from '../../lib/games/wordle/model/report.ts';
export { withOwnWords } from '../../lib/games/wordle/rules/own-word-source.ts';
