/** Copying a result or a link. */
export const shareMessages = {
  share: 'Share',
  title: 'Share',
  copied: 'Copied',
  refused: 'The browser refused the clipboard. Copy it from here.',
  textLabel: 'Text to share',
  copyLink: 'Copy link',
  copyCode: 'Copy code',
};
