/** What the site says when its last file has been saved. */
export const offlineNoticeMessages = { allSaved: 'Ready to play offline' };
