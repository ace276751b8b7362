import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import type { Playing } from '../../guessing/parts.ts';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { HowItWorks } from './HowItWorks.tsx';
import './Help.css';

export function HelpDialog({ play, onClose }: DialogProps & Playing<Wordle>): VNode {
  const t = useMessages('wordleHelp');
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <HowItWorks wordle={play} />
    </Dialog>
  );
}

export function HelpSection({ play }: Playing<Wordle>): VNode {
  const t = useMessages('wordleHelp');
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section ref={section} class="help">
      <h2>{t.title}</h2>
      <HowItWorks wordle={play} />
    </section>
  );
}
