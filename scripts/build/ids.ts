import { createHash } from 'node:crypto';

/**
 * A player's data is kept under these, so they never change. Chrome derives an unpacked extension's
 * id from the public key, and would otherwise use the folder's path.
 */
export const IDS = {
  full: {
    chromeKey:
      'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA16NwY2mVqYZ/1WHhfjRz/2lvBcb4nNxY1WtAl4vDG6zrg59bBdXXKkrnAlT/PuPmEOnqIKGVcq3DLiad6HmKdagdJzlQ6MQ+qHLHtKojOEUOWUT+GZ2dgmCAlAGLrdEgjfzi8PYAWTBG517NBhfYqql+C87ThjSAeC/GO6Y+UzpiYLoj/XPrppdjWTAQh0VMMN+ec6HwGghbBtrQPdJoJS7niJIzdQLmsMoYOo2AKtg2UCxQ0VGzsYrj4f/0NA5SDQqPUT0b6LC0eq+pWpTCmcy6XI5aESshH0DLWUo67NtqxkRtriRB47bNLD+TzTqjSAWPu4r15KxZzbsO9TkMJQIDAQAB',
    firefox: '{2aa5639d-6da1-434a-8e29-b166b3157bbb}',
  },
  popup: {
    chromeKey:
      'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEArVeslTW1ZNPM6+NsI75pCJkIPHhcRM4w8jN12ZeUeisyUpPZ3JDuNUPJLjw6r3fzDhQdUi0w5clpn7NMl5k5twkX9G9Zl4D82pYhXYcMPRFH3zB0dYe46d2rpmc8VcRU7MCmwRFJjUBrynLSIDRUy8uynT+vfZ/0khAdS47X9UMJLfNlUFsYlrYTyBjMbQaolgnuhBL+d63ptTR8p0oJuT5sIgr8Fpk5bBy3/RsCvIAeMz154lM/2JkWwHlgCbHD8JStr55+uujpHqtZSPcvES+qVNVnrtwxgzypA8AveFe3TQqUH5wnY/r6nYS1Y9uAFLCLzO7lXdw+JHjAYsKB2wIDAQAB',
    firefox: '{d4f38adb-7867-4416-9448-ddc0ff597467}',
  },
};

export const chromeIdOf = (key: string): string =>
  createHash('sha256')
    .update(Buffer.from(key, 'base64'))
    .digest('hex')
    .slice(0, 32)
    .replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));

/** Not Alt+Shift+W: Chrome keeps that for tab groups, and would leave the popup without a key. */
export const SHORTCUT = 'Alt+Shift+L';

/** ChromeOS keeps Alt+Shift+L for its shelf. */
export const CHROMEOS_SHORTCUT = 'Alt+Shift+Q';
