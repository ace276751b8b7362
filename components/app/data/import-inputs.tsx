import type { TargetedEvent, VNode } from 'preact';
import { type Import, parseImport } from '../../../lib/backup/import.ts';
import { checkSize, decodeFile } from '../../../lib/backup/text.ts';
import { parseTyped, TYPED_LABELS } from '../../../lib/games/wordle/records/foreign.ts';
import { SOURCE_IDS, SOURCES } from '../../../lib/games/wordle/records/imported-stats.ts';
import { MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { usePlayerData } from './use-player-data.ts';

/** Hands over a way to read the input. Reading throws if the input is bad. */
export type Offer = (read: () => Import | Promise<Import>) => void;

type Props = { offer: Offer };

const GUESS_COUNTS = Array.from({ length: MAX_GUESSES }, (_, index) => index + 1);

function fieldsOf(event: TargetedEvent<HTMLFormElement>): (name: string) => string {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  return (name) => String(form.get(name) ?? '');
}

function PreviewButton(): VNode {
  return (
    <button type="submit" class="button primary">
      Preview
    </button>
  );
}

export function FileInput({ offer }: Props): VNode {
  const playerData = usePlayerData();

  function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (!file) return;
    offer(async () => {
      checkSize(file.size);
      return parseImport(decodeFile(new Uint8Array(await file.arrayBuffer())));
    });
    // So that choosing the same file again counts as a change.
    input.value = '';
  }

  return (
    <>
      <p>
        A backup, or your record from the New York Times or a react-wordle site. You will see what
        changes first.
      </p>
      <label class="button primary file">
        Choose a file…
        <input type="file" onChange={onChange} />
      </label>
      {playerData.wasReset.value && (
        <button type="button" class="link" onClick={() => offer(playerData.cleared)}>
          Bring back what a reset cleared on this device
        </button>
      )}
    </>
  );
}

export function PasteInput({ offer }: Props): VNode {
  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    const field = fieldsOf(event);
    offer(() => parseImport(field('text')));
  }
  return (
    <form onSubmit={onSubmit}>
      <label>
        A backup or a record, as JSON
        <textarea name="text" rows={7} spellcheck={false} placeholder='{"gamesPlayed": 212, …}' />
      </label>
      <PreviewButton />
    </form>
  );
}

export function TypedInput({ offer }: Props): VNode {
  function onSubmit(event: TargetedEvent<HTMLFormElement>): void {
    const field = fieldsOf(event);
    offer(() =>
      parseTyped({
        source: SOURCE_IDS.find((source) => source === field('source')) ?? 'other',
        played: field('played'),
        won: field('won'),
        streak: field('streak'),
        bestStreak: field('bestStreak'),
        wins: GUESS_COUNTS.map((count) => field(`wins${count}`)),
      }),
    );
  }
  return (
    <form onSubmit={onSubmit} autocomplete="off">
      <label>
        Where you played
        <select name="source">
          {SOURCE_IDS.map((source) => (
            <option key={source} value={source}>
              {SOURCES[source]}
            </option>
          ))}
        </select>
      </label>
      <div class="fields">
        {Object.entries(TYPED_LABELS).map(([name, label]) => (
          <label key={name}>
            {label}
            <input name={name} inputMode="numeric" />
          </label>
        ))}
      </div>
      <fieldset class="fields">
        <legend>Wins by number of guesses. With these, “Games won” may be left blank.</legend>
        {GUESS_COUNTS.map((count) => (
          <label key={count}>
            {count}
            <input name={`wins${count}`} aria-label={`Wins in ${count}`} inputMode="numeric" />
          </label>
        ))}
      </fieldset>
      <PreviewButton />
    </form>
  );
}
