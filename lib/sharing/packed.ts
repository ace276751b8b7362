import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksum, fromBase64url, toBase64url } from './base64url.ts';

/** A text as `PAYLOAD.CHECKSUM`: deflated, in base64url. */
export function pack(text: string): string {
  const payload = toBase64url(deflateSync(strToU8(text)));
  return `${payload}.${checksum(payload)}`;
}

export type PackedProblem = 'too-long' | 'cut-short' | 'damaged';

/** @param mostBytes Of the text. */
export function unpack(
  payload: string,
  check: string,
  mostBytes: number,
): { text: string } | PackedProblem {
  if (check.length < 7) return 'cut-short';
  if (check !== checksum(payload)) return 'damaged';
  try {
    const bytes = inflateSync(fromBase64url(payload), { out: new Uint8Array(mostBytes + 1) });
    return bytes.length > mostBytes ? 'too-long' : { text: strFromU8(bytes) };
  } catch {
    return 'damaged';
  }
}
