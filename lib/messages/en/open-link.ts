/** The dialog that opens a shared link or code. */
export const openLinkMessages = {
  catalogName: 'openLink' as const,
  title: 'Open a link or code',
  label: 'A link or a code that someone shared',
  open: 'Open',
};
