import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import './QrCode.css';
import { encode } from 'uqr';

/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

export const fitsQrCode = (text: string): boolean =>
  new TextEncoder().encode(text).length <= CAPACITY;

/** Dark on light in either theme, since not every camera reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}
