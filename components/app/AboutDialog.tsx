import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import '../shared/prose.css';

const CREDITS = [
  ['scowl', 'SCOWL', 'by Kevin Atkinson and others: the secrets, and real words'],
  ['word-list', 'word-list', 'by Sindre Sorhus, from the Letterpress list: more real words'],
  ['english-words', 'an-array-of-english-words', 'by Zeke Sikelianos, from the same list'],
  ['wordnet', 'WordNet', 'by Princeton University: definitions'],
  [
    'libraries',
    'Preact, Valibot, Lucide, Comlink and canvas-confetti',
    'under their open-source licences',
  ],
];

export function AboutDialog({ onClose }: DialogProps): VNode {
  return (
    <Dialog title={`About ${BRAND.product}`} onClose={onClose}>
      <div class="prose">
        <p>
          Free software by {BRAND.authors}. It works offline, makes no network request and collects
          nothing about you.
        </p>
        <p>{BRAND.product} is not affiliated with the New York Times or Apple.</p>
        <h3>Made with</h3>
        <ul>
          {CREDITS.map(([file, name, role]) => (
            <li key={file}>
              <a href={`licenses/${file}.txt`} target="_blank" rel="noreferrer">
                {name}
              </a>{' '}
              {role}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
