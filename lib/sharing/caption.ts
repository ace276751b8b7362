/** The most characters in a board's title or a word's clue. */
const MAX_CAPTION = 140;

export type CaptionProblem = { limit: number; extra: number };

export function captionProblem(caption: string): CaptionProblem | undefined {
  const extra = [...caption].length - MAX_CAPTION;
  return extra > 0 ? { limit: MAX_CAPTION, extra } : undefined;
}
