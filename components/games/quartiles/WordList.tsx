import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pointsFor, spell } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { quartilesWordListMessages } from '../../../lib/messages/en/quartiles/word-list.ts';
import { Meaning } from '../../shared/Meaning.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import './WordList.css';

type Props = {
  words: readonly string[];
  tiles: readonly string[];
  isMissed?: (word: string) => boolean;
};

/** Words with their tiles and points, the missed ones and then the most points first. Each opens to its meaning. */
export function WordList({ words, tiles, isMissed }: Props): VNode {
  const t = useMessages(quartilesWordListMessages);
  const [opened, setOpened] = useState('');
  const spelled = words
    .map((word) => ({ word, places: spell(word, tiles) }))
    .sort(
      (a, b) =>
        Number(!!isMissed?.(b.word)) - Number(!!isMissed?.(a.word)) ||
        b.places.length - a.places.length,
    );
  return (
    <ul class="word-list" translate={false}>
      {spelled.map(({ word, places }) => (
        <li key={word} class={isMissed?.(word) ? 'missed' : ''}>
          <details name="word" onToggle={(event) => event.currentTarget.open && setOpened(word)}>
            <summary>
              <span class="spoken">{word}</span>
              <span class="pieces" aria-hidden="true">
                {places.map((place) => (
                  <span key={place}>{tiles[place]}</span>
                ))}
              </span>
              {t.worth(pointsFor(places.length), !!isMissed?.(word))}
            </summary>
            {opened === word && <Meaning word={word} />}
          </details>
        </li>
      ))}
    </ul>
  );
}
