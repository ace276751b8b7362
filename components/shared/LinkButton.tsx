import type { VNode } from 'preact';
import { useApp } from './context.ts';
import { ShareButton } from './ShareButton.tsx';
import { siteOf } from './site.ts';

/** Copies a link to a shared puzzle, or its bare code where no site is known. */
export function LinkButton({ code }: { code: string }): VNode {
  const site = siteOf(useApp().host);
  return (
    <ShareButton
      label={site ? 'Copy link' : 'Copy code'}
      text={() => (site ? `${site}#${code}` : code)}
    />
  );
}
