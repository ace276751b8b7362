import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { DialogProps } from '../../shared/Dialog.tsx';
import { Dialog } from '../../shared/Dialog.tsx';
import { HowItWorks } from './HowItWorks.tsx';
import './Help.css';

export function HelpDialog({ onClose }: DialogProps): VNode {
  return (
    <Dialog title="How it works" isReading onClose={onClose}>
      <HowItWorks />
    </Dialog>
  );
}

export function HelpSection(): VNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section ref={section} class="help">
      <h2>How it works</h2>
      <HowItWorks />
    </section>
  );
}
