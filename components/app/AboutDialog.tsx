import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import type { Catalog } from '../../lib/messages/catalog.ts';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { SOURCE_ADDRESS } from './addresses.ts';
import { useApp } from './context.ts';
import { LicenceLink } from './LicenceLink.tsx';
import '../ui/prose.css';

type Credit = [licenceFile: keyof Catalog['about']['credits'], name: string];

const SOURCES: Credit[] = [
  ['scowl', 'SCOWL'],
  ['word-list', 'word-list'],
  ['english-words', 'an-array-of-english-words'],
  ['wordnet', 'WordNet'],
  ['spanish-words', 'RLA-ES'],
  ['french-words', 'Grammalecte'],
  ['german-words', 'german-pos-dict'],
  ['portuguese-words', 'VERO'],
  ['italian-words', 'Morph-it!'],
  ['dutch-words', 'OpenTaal'],
  ['wordfreq', 'wordfreq'],
  ['figtree', 'Figtree'],
];

const LIBRARIES = {
  others:
    'Preact, Valibot, Lucide, Comlink, jsonrepair, fflate, Papa Parse, whatsapp-chat-parser, uqr, leven, idb, icu-minify, weekstart, tldts, Punycode.js, Workbox',
  last: 'canvas-confetti',
};

export function AboutDialog({ onClose }: DialogProps): VNode {
  const t = useMessages('about');
  const { host } = useApp();
  const credits: Credit[] = [...SOURCES, ['libraries', t.libraries(LIBRARIES)]];
  return (
    <Dialog title={t.title(BRAND)} onClose={onClose}>
      <div class="prose">
        <p>{t.summary(BRAND)}</p>
        <p>{t.affiliation(BRAND)}</p>
        {host.surface === 'tab' && !host.isExtension && (
          <p>
            <a href="embed.html">{t.embed}</a>
          </p>
        )}
        {SOURCE_ADDRESS && (
          <p>
            <a href={SOURCE_ADDRESS} target="_blank" rel="noreferrer">
              {t.source}
            </a>
          </p>
        )}
        <h3>{t.madeWith}</h3>
        <ul>
          {credits.map(([file, name]) => (
            <li key={file}>
              <LicenceLink file={file} name={name} /> {t.credits[file]}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
