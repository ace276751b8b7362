import type { VNode } from 'preact';
import { CLASSIC, EVALUATIONS } from '../../lib/tiles.ts';
import { languageOf } from '../../lib/words/languages/index.ts';
import type { EmbedFieldProps, EmbedForm } from '../embed/embed-form.ts';
import { LanguageSelect } from '../game-parts/LanguageSelect.tsx';
import { useMessages } from '../ui/use-messages.ts';

/** The language of a game's words and text, on the embed page. */
export function LanguageField({ design, setFields }: EmbedFieldProps): VNode {
  return (
    <LanguageSelect
      name={useMessages('language').interface}
      value={languageOf(design.fields.language).tag}
      onChange={(language) => setFields({ language })}
    />
  );
}

export const tileColours: EmbedForm['colours'] = (messages) =>
  EVALUATIONS.map((state) => [
    `--tile-bg-${state}`,
    messages('colour').states[state],
    CLASSIC[state],
  ]);
