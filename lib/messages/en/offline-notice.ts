/** What the site says when its last file has been saved. */
export const offlineNoticeMessages = {
  catalogName: 'offlineNotice' as const,
  allSaved: 'Ready to play offline',
};
