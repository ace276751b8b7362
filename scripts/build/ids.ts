import { createHash } from 'node:crypto';

/** A public key. Chrome derives the id from it, and would otherwise use the folder's path. */
export const CHROME_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA16NwY2mVqYZ/1WHhfjRz/2lvBcb4nNxY1WtAl4vDG6zrg59bBdXXKkrnAlT/PuPmEOnqIKGVcq3DLiad6HmKdagdJzlQ6MQ+qHLHtKojOEUOWUT+GZ2dgmCAlAGLrdEgjfzi8PYAWTBG517NBhfYqql+C87ThjSAeC/GO6Y+UzpiYLoj/XPrppdjWTAQh0VMMN+ec6HwGghbBtrQPdJoJS7niJIzdQLmsMoYOo2AKtg2UCxQ0VGzsYrj4f/0NA5SDQqPUT0b6LC0eq+pWpTCmcy6XI5aESshH0DLWUo67NtqxkRtriRB47bNLD+TzTqjSAWPu4r15KxZzbsO9TkMJQIDAQAB';

export const CHROME_ID = createHash('sha256')
  .update(Buffer.from(CHROME_KEY, 'base64'))
  .digest('hex')
  .slice(0, 32)
  .replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));

export const FIREFOX_ID = '{2aa5639d-6da1-434a-8e29-b166b3157bbb}';

/** Not Alt+Shift+W: Chrome keeps that for tab groups, and would leave the popup without a key. */
export const SHORTCUT = 'Alt+Shift+L';
