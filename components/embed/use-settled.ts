import { useLayoutEffect, useState } from 'preact/hooks';

const PAUSE_MS = 400;

/**
 * The value as it was at the last pause in its changes, or when the focus last moved. Whoever goes
 * from a field to a button therefore gets the newest.
 *
 * @param isSlow Otherwise every change comes through at once.
 */
export function useSettled<T>(value: T, isSlow: boolean): T {
  const [settled, setSettled] = useState(value);
  useLayoutEffect(() => {
    const settle = (): void => setSettled(value);
    if (!isSlow) return settle();
    const timer = setTimeout(settle, PAUSE_MS);
    document.addEventListener('focusout', settle);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('focusout', settle);
    };
  }, [value, isSlow]);
  return isSlow ? settled : value;
}
