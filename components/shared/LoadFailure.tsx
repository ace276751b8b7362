import type { VNode } from 'preact';
import { shellMessages } from '../../lib/messages/en/shell.ts';
import type { Loader } from '../../lib/models/loader.ts';
import { useMessages } from './use-messages.ts';
import './notice.css';

export function LoadFailure({ loader }: { loader: Loader }): VNode | false {
  const t = useMessages(shellMessages);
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
