import { useEffect, useState } from 'preact/hooks';

/** What `load` gives for the key: 'loading' until then, and 'failed' if it cannot be had. */
export function useLoaded<Key, T>(
  key: Key,
  load: (key: Key) => Promise<T>,
): T | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<{ key: Key; value: T | 'failed' }>();
  useEffect(() => {
    let isCurrent = true;
    load(key)
      .catch(() => 'failed' as const)
      .then((value) => isCurrent && setLoaded({ key, value }));
    return () => {
      isCurrent = false;
    };
  }, [key, load]);
  return loaded?.key === key ? loaded.value : 'loading';
}
