export { createSolver, type Solver, type SolverOptions } from './coach/solver.ts';
export { generateBoard } from './quartiles/generate.ts';
export { type Lexicon, loadLexicon } from './quartiles/lexicon.ts';
export { type Solution, solveBoard } from './quartiles/solve.ts';
export { type Evaluation, evaluate, type Row } from './wordle/evaluate.ts';
export { hardModeViolation, type Violation } from './wordle/hard-mode.ts';
export { loadWords, type Words } from './words/load.ts';
