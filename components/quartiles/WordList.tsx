import type { VNode } from 'preact';
import { pointsFor, spell } from '../../lib/quartiles/puzzle.ts';
import './WordList.css';

type Props = {
  words: readonly string[];
  tiles: readonly string[];
  isMissed?: (word: string) => boolean;
};

/** Words with their tiles and points, the most points first. */
export function WordList({ words, tiles, isMissed }: Props): VNode {
  const spelled = words
    .map((word) => ({ word, places: spell(word, tiles) }))
    .sort((a, b) => b.places.length - a.places.length);
  return (
    <ul class="word-list" translate={false}>
      {spelled.map(({ word, places }) => (
        <li key={word} class={isMissed?.(word) ? 'missed' : ''}>
          <span class="spoken">{word}</span>
          <span class="pieces" aria-hidden="true">
            {places.map((place) => (
              <span key={place}>{tiles[place]}</span>
            ))}
          </span>
          {isMissed?.(word) && 'missed, '}
          {pointsFor(places.length)} {places.length === 1 ? 'pt' : 'pts'}
        </li>
      ))}
    </ul>
  );
}
