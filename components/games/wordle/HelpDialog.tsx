import type { VNode } from 'preact';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { HowItWorks } from './HowItWorks.tsx';

export function HelpDialog({ onClose }: DialogProps): VNode {
  return (
    <Dialog title="How it works" isReading onClose={onClose}>
      <HowItWorks />
    </Dialog>
  );
}
