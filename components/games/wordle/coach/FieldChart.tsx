import type { VNode } from 'preact';
import { useAllMessages, useLocale, useMessages } from '../../../ui/use-messages.ts';
import { LineChart } from './LineChart.tsx';

const MARKS = [1, 10, 100, 1000, 10_000];
/** Where "solved" lies on the scale of powers of ten: a little under one word. */
const SOLVED = -0.7;

/** As many as fit side by side. */
const MOST_LABELS = 10;

/** The steps from one label to the next: 1, 2, 5, 10, 20 and so on. */
function labelSpacing(steps: number): number {
  const least = Math.max(1, steps / MOST_LABELS);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

type Props = { yours: number[]; coachs: number[] };

/** Words left after each guess, on a scale where each line is ten times the one below. */
export function FieldChart({ yours, coachs }: Props): VNode {
  const messages = useAllMessages();
  const t = useMessages('wordleReview');
  const locale = useLocale();
  const most = yours[0] ?? 1;
  const heightOf = (words: number): number =>
    ((words > 0 ? Math.log10(words) : SOLVED) - SOLVED) / (Math.log10(most) - SOLVED);
  const lastStep = Math.max(yours.length, coachs.length) - 1;
  const spacing = labelSpacing(lastStep);
  function labelOf(step: number): string {
    if (step === 0) return t.start;
    return step % spacing === 0 ? String(step) : '';
  }
  return (
    <LineChart
      title={t.chart}
      description={t.chartInWords({ yours: messages.list(yours), coachs: messages.list(coachs) })}
      solid={{ name: t.you, heights: yours.map(heightOf) }}
      dashed={{ name: t.coach, heights: coachs.map(heightOf) }}
      levels={[0, ...MARKS.filter((mark) => mark <= most)].map((mark) => ({
        label: mark > 0 ? mark.toLocaleString(locale) : t.solved,
        height: heightOf(mark),
      }))}
      steps={Array.from({ length: lastStep + 1 }, (_, step) => labelOf(step))}
    />
  );
}
