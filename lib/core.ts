export { generateBoard } from './games/quartiles/rules/generate.ts';
export { type Lexicon, loadLexicon } from './games/quartiles/rules/lexicon.ts';
export { type Solution, solveBoard } from './games/quartiles/rules/solve.ts';
export { type Evaluation, evaluate, type Row } from './guessing/evaluate.ts';
export { createSolver, type Solver, type SolverOptions } from './guessing/solver/solver.ts';
export { hardModeViolation, type Violation } from './guessing/violation.ts';
export { loadWords, type Words } from './words/load.ts';
