import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Owner } from '../../lib/sharing/friends/add-results.ts';
import { LONGEST_NAME } from '../../lib/sharing/friends/group.ts';
import type { SharedResult } from '../../lib/sharing/results/result.ts';
import { seriesId } from '../../lib/sharing/results/result.ts';
import { useApp } from '../app/context.ts';
import { useMessages } from '../ui/use-messages.ts';
import { outcomeText, seriesName } from './wording.ts';

export type Owners = ReadonlyMap<SharedResult, Owner>;

type Props = {
  results: readonly SharedResult[];
  names: readonly string[];
  owners: Owners;
  ownerOf(result: SharedResult): Owner;
  onChange(owners: Owners): void;
};

/** With more, one question is asked for all. */
const MOST_QUESTIONS = 30;

/** Asks whose the results are that came with no name. */
export function NamelessResults({ results, names, owners, ownerOf, onChange }: Props): VNode {
  const t = useMessages('friendsAdd');
  const app = useApp();
  const listId = useId();
  const asked = results.length > MOST_QUESTIONS ? [results] : results.map((one) => [one]);

  function question([first, ...others]: readonly SharedResult[]): string {
    if (!first || others.length > 0) return t.whoseAreThese({ count: others.length + 1 });
    return t.whoseIsThis({
      series: seriesName(app, seriesId(first)),
      number: first.number ?? 0,
      score: outcomeText(app.messages, first),
    });
  }

  return (
    <>
      {asked.map((some) => {
        const owner = some[0] && ownerOf(some[0]);
        const set = (to: Owner): void =>
          onChange(new Map([...owners, ...some.map((one) => [one, to] as const)]));
        return (
          <div class="nameless">
            <label>
              {question(some)}
              <input
                list={listId}
                maxLength={LONGEST_NAME}
                autocomplete="off"
                value={typeof owner === 'object' ? owner.name : ''}
                onInput={({ currentTarget: { value } }) =>
                  set(value.trim() ? { name: value } : 'nobody')
                }
              />
            </label>
            <button
              type="button"
              class="button"
              aria-pressed={owner === 'me'}
              onClick={() => set(owner === 'me' ? 'nobody' : 'me')}
            >
              {t.mine}
            </button>
          </div>
        );
      })}
      <datalist id={listId}>
        {names.map((name) => (
          <option value={name} />
        ))}
      </datalist>
    </>
  );
}
