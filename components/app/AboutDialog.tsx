import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { useApp } from '../shared/context.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import '../shared/prose.css';

const CREDITS = [
  ['scowl', 'SCOWL', 'by Kevin Atkinson and others: the secrets, and real words'],
  ['word-list', 'word-list', 'by Sindre Sorhus, from the Letterpress list: more real words'],
  ['english-words', 'an-array-of-english-words', 'by Zeke Sikelianos, from the same list'],
  ['wordnet', 'WordNet', 'by Princeton University: definitions'],
  [
    'libraries',
    'Preact, Valibot, Lucide, Comlink, Workbox and canvas-confetti',
    'under their open-source licences',
  ],
];

export function AboutDialog({ onClose }: DialogProps): VNode {
  const { host } = useApp();
  return (
    <Dialog title={`About ${BRAND.product}`} onClose={onClose}>
      <div class="prose">
        <p>
          Free software by {BRAND.authors}. It sends nothing anywhere, and collects nothing about
          you.
        </p>
        <p>{BRAND.product} is not affiliated with the New York Times or Apple.</p>
        {host.surface === 'tab' && !host.isExtension && (
          <p>
            <a href="embed.html">Put a game on your own site</a>
          </p>
        )}
        <h3>Made with</h3>
        <ul>
          {CREDITS.map(([file, name, role]) => (
            <li key={file}>
              {/* A site's bundler leaves the licences in the package, where no link reaches. */}
              {host.surface === 'widget' ? (
                <b>{name}</b>
              ) : (
                <a href={`licenses/${file}.txt`} target="_blank" rel="noreferrer">
                  {name}
                </a>
              )}{' '}
              {role}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
