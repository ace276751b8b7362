import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { openMadeBoard, saveMadeBoard } from '../../../lib/games/quartiles/model/made.ts';
import { cutsOf } from '../../../lib/games/quartiles/rules/cuts.ts';
import { judge } from '../../../lib/games/quartiles/rules/fairness.ts';
import type { Lexicon } from '../../../lib/games/quartiles/rules/lexicon.ts';
import { boardCode } from '../../../lib/games/quartiles/rules/link.ts';
import { MAX_TILES, quartilesOf, scoreOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { flawText } from '../../../lib/games/quartiles/wording.ts';
import { ENGLISH } from '../../../lib/words/languages/english.ts';
import { useApp } from '../../app/context.ts';
import { LinkButton } from '../../game-parts/LinkButton.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import { WordList } from './WordList.tsx';
import './dialogs.css';
import { takeFocus } from '../../ui/controls.tsx';

type Props = {
  tiles: string[];
  setTiles(tiles: string[]): void;
  title: string;
  lexicon: Lexicon;
  onBack(): void;
  onPlay(): void;
};

/** Lets the author move the proposed cuts, and shows what board they make. */
export function CutsEditor({ tiles, setTiles, title, lexicon, onBack, onPlay }: Props): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesCreator');
  const app = useApp();
  const { puzzle, flaws } = useMemo(() => judge(tiles, lexicon), [tiles, lexicon]);
  const unknownWords = quartilesOf(tiles).filter((word) => !lexicon.words.includes(word));

  return (
    <section class="form" aria-label={t.cuts} tabIndex={-1} ref={takeFocus}>
      {quartilesOf(tiles).map((word, index) => {
        const start = index * MAX_TILES;
        return (
          <select
            key={word}
            aria-label={t.cutsOf({ word })}
            value={tiles.slice(start, start + MAX_TILES).join()}
            onChange={(event) =>
              setTiles(tiles.toSpliced(start, MAX_TILES, ...event.currentTarget.value.split(',')))
            }
          >
            {cutsOf(word).map((cut) => (
              <option key={cut.join()} value={cut.join()}>
                {cut.join(' · ')}
              </option>
            ))}
          </select>
        );
      })}
      <div class={`report ${flaws.length > 0 ? 'failed' : ''}`} role="status">
        <b>{flaws.length > 0 ? t.unfair : t.fair}</b>
        {flaws
          .map((flaw) => flawText(messages, flaw))
          .map((message) => (
            <p key={message}>{message}</p>
          ))}
        {unknownWords.length > 0 && (
          <p>{t.unknownWords({ words: messages.list(unknownWords.map(ENGLISH.display)) })}</p>
        )}
      </div>
      <details>
        <summary>
          {t.summary({ words: puzzle.words.length, score: scoreOf(puzzle.words, tiles) })}
        </summary>
        <WordList words={puzzle.words} tiles={tiles} bonus={puzzle.bonus} />
      </details>
      <div class="sheet-buttons">
        <button type="button" class="button" onClick={onBack}>
          {t.back}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => openMadeBoard(app, { tiles, title }).then(onPlay)}
        >
          {t.play}
        </button>
        <LinkButton
          code={boardCode({ tiles, title })}
          onShare={() => saveMadeBoard(app, { tiles, title })}
        />
      </div>
    </section>
  );
}
