import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  includeAllScores,
  meanOf,
  readScores,
} from '../../../../lib/games/wordle/model/review-scores.ts';
import { RECENT_REVIEWS } from '../../../../lib/games/wordle/records/review-scores.ts';
import type { LanguageTag } from '../../../../lib/words/languages/tags.ts';
import { useApp } from '../../../app/context.ts';
import { useAllMessages, useMessages } from '../../../ui/use-messages.ts';
import { LineChart } from './LineChart.tsx';

const TOP = 99;

/** The skill and luck of the latest reviewed games, of any mode. Nothing until there is one. */
export function Trend({ tag }: { tag: LanguageTag }): VNode | null {
  const messages = useAllMessages();
  const t = useMessages('wordleStats');
  const app = useApp();
  useEffect(() => {
    // Storage that fails has its own notice.
    includeAllScores(app).catch(() => undefined);
  }, [app]);
  const all = readScores(app.recordStore.records.value, tag);
  if (all.length === 0) return null;

  const latest = all.slice(-RECENT_REVIEWS);
  const [skills, lucks] = [latest.map(({ skill }) => skill), latest.map(({ luck }) => luck)];
  const { skill, luck } = meanOf(all);
  const isAtEnd = (step: number): boolean => step === 0 || step === latest.length - 1;
  return (
    <>
      <h3>{t.trend}</h3>
      <LineChart
        title={t.latest({ games: latest.length })}
        description={t.trendInWords({ skills: messages.list(skills), lucks: messages.list(lucks) })}
        solid={{ name: t.skill, heights: skills.map((score) => score / TOP) }}
        dashed={{ name: t.luck, heights: lucks.map((score) => score / TOP) }}
        levels={[0, 50, TOP].map((score) => ({ label: String(score), height: score / TOP }))}
        steps={latest.map((_, step) =>
          isAtEnd(step) ? String(all.length - latest.length + step + 1) : '',
        )}
      />
      <p class="fine-print">{t.averages({ games: all.length, skill, luck })}</p>
    </>
  );
}
