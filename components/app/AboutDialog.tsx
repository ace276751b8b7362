import type { VNode } from 'preact';
import { aboutMessages } from '../../lib/messages/en/about.ts';
import { useApp } from '../shared/context.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import { useMessages } from '../shared/use-messages.ts';
import '../shared/prose.css';

export function AboutDialog({ onClose }: DialogProps): VNode {
  const t = useMessages(aboutMessages);
  const { host } = useApp();
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="prose">
        <p>{t.summary}</p>
        <p>{t.affiliation}</p>
        {host.surface === 'tab' && !host.isExtension && (
          <p>
            <a href="embed.html">{t.embed}</a>
          </p>
        )}
        <h3>{t.madeWith}</h3>
        <ul>
          {Object.entries(t.credits).map(([file, [name, role]]) => (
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
