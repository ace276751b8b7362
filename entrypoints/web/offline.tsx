import type { Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../../components/app/context.ts';
import { OfflineNotice } from '../../components/app/offline/OfflineNotice.tsx';
import type { OfflineState } from '../../lib/offline.ts';
import { saveForOffline } from '../../lib/platform/offline.ts';

/** A view that saves the site in the languages on screen, and says when that is done. */
export function savingView(state: Signal<OfflineState | undefined>): FunctionComponent {
  function report(reported: OfflineState): void {
    state.value = reported;
  }

  return () => {
    const { translation, screen } = useApp();
    const [ofText = 'en', ofWords = 'en'] = [
      translation.tag.value,
      screen.value?.wordLanguage?.value,
    ];
    useEffect(() => {
      const saving = new AbortController();
      if (import.meta.env.PROD) saveForOffline([ofText, ofWords], report, saving.signal);
      return () => saving.abort();
    }, [ofText, ofWords]);
    return <OfflineNotice />;
  };
}
