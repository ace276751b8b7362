import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pointsFor, spell } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { Meaning } from '../../game-parts/Meaning.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import './WordList.css';

type Props = {
  words: readonly string[];
  tiles: readonly string[];
  missed?: readonly string[];
  bonus?: readonly string[];
  /** The board's id, for a theme's own senses. */
  theme?: string;
};

/** Words with their tiles and points, the missed ones and then the most points first. Each opens to its meaning. */
export function WordList({ words, tiles, missed, bonus, theme }: Props): VNode {
  const noteOn = (word: string): 'missed' | 'bonus' | undefined =>
    missed?.includes(word) ? 'missed' : bonus?.includes(word) ? 'bonus' : undefined;
  const t = useMessages('quartilesWordList');
  const [opened, setOpened] = useState('');
  const worthWith = { missed: t.worthMissed, bonus: t.worthBonus };
  const spelled = words
    .map((word) => ({ word, places: spell(word, tiles), note: noteOn(word) }))
    .sort(
      (a, b) =>
        Number(b.note === 'missed') - Number(a.note === 'missed') ||
        b.places.length - a.places.length,
    );
  return (
    <ul class="word-list" lang="en" translate={false}>
      {spelled.map(({ word, places, note }) => (
        <li key={word} class={note}>
          <details name="word" onToggle={(event) => event.currentTarget.open && setOpened(word)}>
            <summary>
              <span class="spoken">{word}</span>
              <span class="pieces" aria-hidden="true">
                {places.map((place) => (
                  <span key={place}>{tiles[place]}</span>
                ))}
              </span>
              {(note ? worthWith[note] : t.worth)({ points: pointsFor(places.length) })}
            </summary>
            {opened === word && <Meaning word={word} theme={theme} />}
          </details>
        </li>
      ))}
    </ul>
  );
}
