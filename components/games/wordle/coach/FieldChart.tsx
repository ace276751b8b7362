import type { VNode } from 'preact';
import { useAllMessages, useLocale, useMessages } from '../../../shared/use-messages.ts';
import { LineChart } from './LineChart.tsx';

const MARKS = [1, 10, 100, 1000, 10_000];
/** Where "solved" lies on the scale of powers of ten: a little under one word. */
const SOLVED = -0.7;

type Props = { yours: number[]; coachs: number[] };

/** Words left after each guess, on a scale where each line is ten times the one below. */
export function FieldChart({ yours, coachs }: Props): VNode {
  const messages = useAllMessages();
  const t = useMessages('wordleReview');
  const locale = useLocale();
  const most = yours[0] ?? 1;
  const heightOf = (words: number): number =>
    ((words > 0 ? Math.log10(words) : SOLVED) - SOLVED) / (Math.log10(most) - SOLVED);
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
      steps={Array.from({ length: Math.max(yours.length, coachs.length) }, (_, step) =>
        step > 0 ? String(step) : t.start,
      )}
    />
  );
}
