import { BRAND } from '../../brand.ts';

/** Copying a result or a link. */
export const shareMessages = {
  catalogName: 'share' as const,
  share: 'Share',
  title: 'Share',
  copied: 'Copied',
  refused: 'The browser refused the clipboard. Copy it from here.',
  textLabel: 'Text to share',
  copy: { link: 'Copy link', code: 'Copy code' },
  send: { link: 'Share link', code: 'Share code' },
  withCode: (code: string): string =>
    `A puzzle for you. To play it, copy this message and paste it onto any game in ${BRAND.product}: ${code}`,
  streak: (length: number): string => `🔥 ${length.toLocaleString('en')} in a row`,
};
