import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { HowItWorks } from './HowItWorks.tsx';
import './HelpSection.css';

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
