import { hash } from '../hash.ts';

// Browsers and Node have these, but this layer compiles without the types of either.
declare const btoa: (bytes: string) => string;
declare const atob: (base64: string) => string;

export const toBase64url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** @throws if the text is not base64url. */
export const fromBase64url = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );

/** Seven characters that tell whether a text has been changed on its way. */
export const checksum = (text: string): string => hash(text).toString(36).padStart(7, '0');
