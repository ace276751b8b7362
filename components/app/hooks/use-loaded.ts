import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../context.ts';

/** What `fetch` gives for the key, and 'loading' until then. */
export function useLoaded<Key, T>(key: Key, fetch: (key: Key) => Promise<T>): T | 'loading' {
  const { loader } = useApp();
  const [loaded, setLoaded] = useState<{ key: Key; value: T }>();
  useEffect(() => {
    let isCurrent = true;
    loader.load(() => fetch(key)).then((value) => isCurrent && setLoaded({ key, value }));
    return () => {
      isCurrent = false;
    };
  }, [loader, key, fetch]);
  return loaded && loaded.key === key ? loaded.value : 'loading';
}
