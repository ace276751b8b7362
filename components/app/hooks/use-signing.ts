import { siteOf, useApp } from '../context.ts';
import { useFlag } from './use-records.ts';

type Signing = { withStreak(text: string, streak: number): string; withSite(text: string): string };

/** The lines around a shared result. */
export function useSigning(): Signing {
  const { host, embed, messages } = useApp();
  const [hidesStreak] = useFlag('hidesStreak');
  const [isInWords] = useFlag('sharesInWords');
  return {
    withStreak: (text, streak) =>
      streak > 1 && !hidesStreak
        ? `${text}\n${isInWords ? '' : '🔥 '}${messages('share').streak({ length: streak })}`
        : text,
    withSite: (text) => [embed.shareTitle, text, siteOf(host)].filter(Boolean).join('\n'),
  };
}
