import type { VNode } from 'preact';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { bonusFinds } from '../../../lib/games/quartiles/rules/gain.ts';
import { quartilesOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { useApp } from '../../app/context.ts';
import { useMessages } from '../../ui/use-messages.ts';
import '../../game-parts/beside.css';
import './FoundWords.css';

/** The words found so far, beside the board. The style sheet hides them where there is no room. */
export function FoundWords({ game }: Playing): VNode | null {
  const t = useMessages('quartilesStatus');
  const { surface } = useApp().host;
  if (surface === 'popup' || surface === 'widget') return null;
  const [quartiles, bonus] = [quartilesOf(game.tiles), bonusFinds(game)];
  const kindOf = (word: string): string =>
    quartiles.includes(word) ? 'quartile' : bonus.includes(word) ? 'bonus' : '';
  const words = game.found.toSorted(
    (a, b) => Number(quartiles.includes(b)) - Number(quartiles.includes(a)),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by keyboard
    <section class="found-words beside" aria-label={t.found} tabIndex={0}>
      <h2>{t.found}</h2>
      {words.length === 0 ? (
        <p>{t.noneFound}</p>
      ) : (
        <ul translate={false}>
          {words.map((word) => (
            <li key={word} class={kindOf(word)} title={bonus.includes(word) ? t.bonus : undefined}>
              {word}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
