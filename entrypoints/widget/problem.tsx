import type { VNode } from 'preact';
import { messageOf } from '../../lib/storage/store.ts';
import type { ErrorDetail } from '../../lib/widget/events.ts';
import { optionMessages } from '../../lib/widget/option-messages.ts';
import { OptionError } from '../../lib/widget/options.ts';

export const detailOf = (error: unknown): ErrorDetail =>
  error instanceof OptionError
    ? { cause: error.option, message: error.explain(optionMessages) }
    : { cause: 'load', message: messageOf(error) };

/** Why a game cannot be shown. */
export function Problem({ message }: { message: string }): VNode {
  return (
    <p class="notice" role="alert" part="notice">
      {message}
    </p>
  );
}
