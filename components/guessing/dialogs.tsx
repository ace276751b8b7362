import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Play } from '../../lib/guessing/model/play.ts';
import type { DialogProps } from '../ui/Dialog.tsx';
import type { GuessingDialogName, GuessingDialogProps, Playing } from './parts.ts';

type OfAction = 'reveal' | 'review' | 'coach';

type Dialogs<P extends Play> = Record<
  Exclude<GuessingDialogName, OfAction>,
  FunctionComponent<Playing<P> & DialogProps>
> & {
  /** The dialog for one of the buttons under the board. */
  action: FunctionComponent<GuessingDialogProps<P>>;
};

/** A view that shows a game's dialog by its name. */
export const dialogsOf =
  <P extends Play>(dialogs: Dialogs<P>): FunctionComponent<GuessingDialogProps<P>> =>
  (props) => {
    const { name, play, onClose } = props;
    if (name === 'reveal' || name === 'review' || name === 'coach')
      return <dialogs.action {...props} />;
    const View = dialogs[name];
    return <View play={play} onClose={onClose} />;
  };

/** Whether another game has come onto the board since the view opened, as another page can cause. */
export function useIsReplaced(play: Play): boolean {
  const board = play.language.tag + play.id.value;
  return useRef(board).current !== board;
}

/** Closes a dialog that no longer applies, and says whether it does so. */
export function useClosingIf(isStale: boolean, onClose: () => void): boolean {
  useLayoutEffect(() => {
    if (isStale) onClose();
  });
  return isStale;
}
