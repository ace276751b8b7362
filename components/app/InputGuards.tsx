import type { RefObject, VNode } from 'preact';
import { FocusKeeper } from './FocusKeeper.tsx';
import { PressGuard } from './PressGuard.tsx';

export function InputGuards({ within }: { within: RefObject<HTMLElement | null> }): VNode {
  return (
    <>
      <FocusKeeper within={within} />
      <PressGuard within={within} />
    </>
  );
}
