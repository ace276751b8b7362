import { type ReadonlySignal, signal } from '@preact/signals';

/**
 * Follows the theme that suits a site's background colour. The box's styles turn that colour into a
 * black or white `column-rule-color`, whose transition reports each change.
 */
export function watchBackgroundTheme(
  box: HTMLElement,
  until: AbortSignal,
): ReadonlySignal<'light' | 'dark' | undefined> {
  function read(): 'light' | 'dark' | undefined {
    const ink = /\d ([01])\)$/.exec(getComputedStyle(box).columnRuleColor)?.[1];
    return ink ? (ink === '1' ? 'dark' : 'light') : undefined;
  }
  const theme = signal(read());
  box.addEventListener(
    'transitionend',
    () => {
      theme.value = read();
    },
    { signal: until },
  );
  return theme;
}
