import type { VNode } from 'preact';
import { wordleReviewMessages } from '../../../../lib/messages/en/wordle/review.ts';
import { useMessages } from '../../../shared/use-messages.ts';

const [WIDTH, HEIGHT] = [320, 130];
const PLOT = { left: 44, right: WIDTH - 14, top: 10, bottom: HEIGHT - 22 };
const MARKS = [1, 10, 100, 1000];
/** Where "solved" lies on the scale of powers of ten: a little under one word. */
const SOLVED = -0.7;

type Props = { yours: number[]; coachs: number[] };

/** Words left after each guess, on a scale where each line is ten times the one below. */
export function FieldChart({ yours, coachs }: Props): VNode {
  const t = useMessages(wordleReviewMessages);
  const steps = Math.max(yours.length, coachs.length) - 1;
  const most = yours[0] ?? 1;
  const x = (step: number): number => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  function y(words: number): number {
    const share = ((words > 0 ? Math.log10(words) : SOLVED) - SOLVED) / (Math.log10(most) - SOLVED);
    return PLOT.bottom - share * (PLOT.bottom - PLOT.top);
  }

  const series = (counts: number[], name: string): VNode => (
    <g class={name}>
      <polyline points={counts.map((words, step) => `${x(step)},${y(words)}`).join(' ')} />
      {counts.map((words, step) => (
        <circle cx={x(step)} cy={y(words)} r={3.5} />
      ))}
    </g>
  );

  return (
    <figure class="review-card field-chart">
      <figcaption>
        <b>{t.chart}</b>
        <span class="yours">{t.you}</span>
        <span class="coachs">{t.coach}</span>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t.chartInWords(yours, coachs)}>
        {[0, ...MARKS.filter((mark) => mark <= most)].map((mark) => (
          <g key={mark}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(mark)} y2={y(mark)} />
            <text x={PLOT.left - 8} y={y(mark) + 3} text-anchor="end">
              {mark > 0 ? mark.toLocaleString() : t.solved}
            </text>
          </g>
        ))}
        {Array.from({ length: steps + 1 }, (_, step) => (
          <text x={x(step)} y={HEIGHT - 4} text-anchor="middle">
            {step || t.start}
          </text>
        ))}
        {series(coachs, 'coachs')}
        {series(yours, 'yours')}
      </svg>
    </figure>
  );
}
