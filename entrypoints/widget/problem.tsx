import type { VNode } from 'preact';
import type { ErrorDetail } from '../../lib/embed/events.ts';
import { OptionError } from '../../lib/embed/options.ts';
import { messageOf } from '../../lib/storage/store.ts';

export const detailOf = (error: unknown): ErrorDetail =>
  error instanceof OptionError
    ? { cause: error.option, message: error.message }
    : { cause: 'load', message: messageOf(error) };

/** Why a game cannot be shown. */
export function Problem({ message }: { message: string }): VNode {
  return (
    <p class="notice" role="alert" part="notice">
      {message}
    </p>
  );
}
