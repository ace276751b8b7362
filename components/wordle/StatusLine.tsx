import type { VNode } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { useApp } from '../shared/context.ts';
import './StatusLine.css';

type Props = { wordle: Wordle; isCovered: boolean };

function Offer({
  text,
  action,
  onClick,
}: {
  text: string;
  action: string;
  onClick(): void;
}): VNode {
  return (
    <>
      {text}{' '}
      <button type="button" class="link" onClick={onClick}>
        {action}
      </button>
    </>
  );
}

function Standing({ wordle, isCovered }: Props): VNode | null {
  const app = useApp();
  const game = wordle.game.value;
  const today = app.wallClock.today.value;
  const isDaily = wordle.mode.value === 'daily';
  const offer = (text: string, action: string, day: number): VNode => (
    <Offer text={text} action={action} onClick={() => wordle.show('daily', day)} />
  );

  if (game?.revealed && !wordle.isOver.value && !isCovered) {
    return (
      <>
        The word is <b translate={false}>{game.secret.toUpperCase()}</b>
      </>
    );
  }
  if (wordle.canUndo.value) {
    return <Offer text="You left a game unfinished." action="Undo" onClick={wordle.undo} />;
  }
  if (isDaily && wordle.number.value < today) {
    return offer('A new daily is out.', 'Play today’s', today);
  }
  if (app.host.surface === 'newtab' && !app.presence.isFocused.value && !isCovered) {
    return <>Click here or press Tab to play</>;
  }
  if (isDaily && wordle.isUnfinished(today - 1)) {
    return offer('Yesterday’s daily is unfinished.', 'Finish it', today - 1);
  }
  return null;
}

/** One line above the board, for a passing message or else a standing one. */
export function StatusLine(props: Props): VNode {
  const message = useApp().toast.message.value;
  return (
    <div class="status-line">
      <p role="status">
        <Standing {...props} />
      </p>
      <div role="alert">
        {message && (
          <p key={message.serial} class="toast">
            {message.text}
          </p>
        )}
      </div>
    </div>
  );
}
