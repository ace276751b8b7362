import type { LanguageTag } from '../../../words/languages/tags.ts';

/** The daily secrets from day 1, joined with nothing between them. */
export async function loadSchedule(tag: LanguageTag): Promise<string> {
  const file: { default: string } = await (tag === 'en'
    ? import('../../../../data/schedules/wordle.json')
    : import(`../../../../data/languages/${tag}/schedule.json`));
  return file.default;
}
