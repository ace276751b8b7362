import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { openMadeBoard } from '../../lib/models/quartiles/made.ts';
import { cutsOf } from '../../lib/quartiles/cuts.ts';
import { judge } from '../../lib/quartiles/fairness.ts';
import type { Lexicon } from '../../lib/quartiles/lexicon.ts';
import { makeCode } from '../../lib/quartiles/link.ts';
import { MAX_TILES, quartilesOf, scoreOf } from '../../lib/quartiles/puzzle.ts';
import { useApp } from '../shared/context.ts';
import { ShareButton } from '../shared/ShareButton.tsx';
import { WordList } from './WordList.tsx';
import './dialogs.css';

type Props = {
  proposal: string[];
  title: string;
  lexicon: Lexicon;
  onBack(): void;
  onPlay(): void;
};

const takeFocus = (section: HTMLElement | null): void => section?.focus();

/** Lets the author move the proposed cuts, and shows what board they make. */
export function CutsEditor({ proposal, title, lexicon, onBack, onPlay }: Props): VNode {
  const app = useApp();
  const [tiles, setTiles] = useState(proposal);
  const { puzzle, flaws } = useMemo(() => judge(tiles, lexicon), [tiles, lexicon]);
  const site = app.host.site ?? BRAND.site;
  const code = makeCode({ tiles, title });

  return (
    <section class="form" aria-label="Cuts" tabIndex={-1} ref={takeFocus}>
      {quartilesOf(tiles).map((word, index) => {
        const start = index * MAX_TILES;
        return (
          <select
            key={word}
            aria-label={`Cuts of ${word}`}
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
        <b>{flaws.length > 0 ? 'Playable, but not quite fair.' : 'A fair board.'}</b>
        {flaws.slice(0, 4).map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </div>
      <details>
        <summary>
          {puzzle.words.length} words, top score {scoreOf(puzzle.words, tiles)}
        </summary>
        <WordList words={puzzle.words} tiles={tiles} />
      </details>
      <div class="sheet-buttons">
        <button type="button" class="button" onClick={onBack}>
          Back
        </button>
        <button
          type="button"
          class="button"
          onClick={() => openMadeBoard(app, { tiles, title }).then(onPlay)}
        >
          Play
        </button>
        <ShareButton
          label={site ? 'Copy link' : 'Copy code'}
          text={() => (site ? `${site}#${code}` : code)}
        />
      </div>
    </section>
  );
}
