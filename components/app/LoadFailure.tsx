import type { VNode } from 'preact';
import type { Loader } from '../../lib/models/loader.ts';
import { useMessages } from '../ui/use-messages.ts';
import '../ui/notice.css';

export function LoadFailure({ loader }: { loader: Loader }): VNode | false {
  const t = useMessages('shell');
  return (
    loader.hasFailed.value && (
      <div class="notice" role="alert" part="notice">
        <p>
          {t.loadFailure} {t.reloadAdvice}
        </p>
        <button type="button" class="link" onClick={loader.retry}>
          {t.tryAgain}
        </button>
      </div>
    )
  );
}
