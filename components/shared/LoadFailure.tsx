import type { VNode } from 'preact';
import type { Loader } from '../../lib/models/loader.ts';
import './notice.css';

export const LOAD_FAILURE = 'Part of the game did not load.';

export function LoadFailure({ loader }: { loader: Loader }): VNode | false {
  return (
    loader.hasFailed.value && (
      <div class="notice" role="alert" part="notice">
        <p>{LOAD_FAILURE}</p>
        <button type="button" class="link" onClick={loader.retry}>
          Try again
        </button>
      </div>
    )
  );
}
