import type { Messages } from '../messages/messages.ts';
import { LIMITS, type LinkProblem } from './address.ts';

/** Why a link cannot be put on the new tab. */
export function linkProblemText(messages: Messages, problem: LinkProblem): string {
  const { problems } = messages('ownLink');
  switch (problem) {
    case 'too-long':
      return problems[problem]({ limit: LIMITS.address });
    case 'name-too-long':
      return problems[problem]({ limit: LIMITS.name });
    case 'too-many':
      return problems[problem]({ limit: LIMITS.links });
    default:
      return problems[problem];
  }
}
