import { Share } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import type { Game } from '../../lib/wordle/game.ts';
import { shareText } from '../../lib/wordle/share.ts';
import { useApp } from '../shared/context.ts';
import { Dialog } from '../shared/Dialog.tsx';
import { Icon } from '../shared/Icon.tsx';

export function ShareButton({ wordle, game }: { wordle: Wordle; game: Game }): VNode {
  const { host, settings, toast } = useApp();
  const [uncopied, setUncopied] = useState('');

  async function share(): Promise<void> {
    const theme = settings.theme.current.value;
    const isDark =
      theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
    const isPractice = wordle.slot.value === 'practice';
    const puzzle =
      wordle.mode.value === 'daily'
        ? `#${wordle.day.value}${isPractice ? ' (practice)' : ''}`
        : 'Unlimited';
    const title = `${BRAND.product} ${BRAND.games.wordle} ${puzzle}`;
    const grid = shareText(title, game, settings.palette.current.value, isDark);
    const text = `${grid}\n${BRAND.site}`.trim();
    try {
      await host.copy(text);
      toast.show('Result copied');
    } catch {
      setUncopied(text);
    }
  }

  return (
    <>
      <button type="button" class="button primary" onClick={share}>
        <Icon shape={Share} />
        Share
      </button>
      {uncopied && (
        <Dialog title="Share" onClose={() => setUncopied('')}>
          <p>The browser refused the clipboard. Copy your result from here.</p>
          <textarea
            class="share-text"
            aria-label="Your result"
            readOnly
            autofocus
            rows={uncopied.split('\n').length + 1}
            value={uncopied}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
