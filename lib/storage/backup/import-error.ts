export type ImportProblem =
  | { code: 'empty' | 'cut-short' | 'unknown' | 'unknown-text' | 'no-version' | 'no-records' }
  | { code: 'too-large'; megabytes: number }
  /** `detail` is the browser's own account of the fault. */
  | { code: 'not-json'; detail: string }
  | { code: 'newer-format'; version: number }
  | { code: 'unknown-record' | 'impossible-record'; key: string }
  /** A game has read the input as a record from another site, and put its fault into words. */
  | { code: 'refused-by-game'; message: string };

/** Input that cannot be imported. */
export class ImportError extends Error {
  readonly problem: ImportProblem;

  constructor(problem: ImportProblem) {
    super(problem.code);
    this.problem = problem;
  }
}
