import { ArrowRight, Flame } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { nextDaily } from '../../lib/daily/next-daily.ts';
import { gameInLanguage } from '../../lib/daily/wording.ts';
import { useApp } from '../app/context.ts';
import { useCountdown, useLaterDaily } from '../app/hooks/use-countdown.ts';
import type { Daily } from '../app/hooks/use-dailies.ts';
import { useDailies } from '../app/hooks/use-dailies.ts';
import { useShareLines } from '../app/hooks/use-share-lines.ts';
import { FriendsButton } from '../friends/FriendsButton.tsx';
import type { Bar } from '../ui/BarChart.tsx';
import { onSingleClick } from '../ui/controls.tsx';
import { formatDay } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { ShareButton } from './ShareButton.tsx';
import './ResultCard.css';

/** `includesGame` says that this game is one of the streak's, and `hasRisen` that it has just been added. */
export type Streak = { length: number; includesGame: boolean; hasRisen: boolean };

type Step = { label: string; take(): void };

export type ResultCardProps = {
  praise: string;
  summary: ComponentChildren;
  /** Missing for a game that counts toward no streak. */
  streak: Streak | undefined;
  /** Room is kept for it while it loads, unless it is null. */
  meaning: ComponentChildren;
  /** The player's results, with this one marked. Missing for a game that counts in no stats. */
  bars: Bar[] | undefined;
  /** Those results in a few words. */
  record: string | undefined;
  figures: Record<string, string | number>;
  /** This game's daily is still to be finished today. */
  isDailyOpen: boolean;
  /** The game has just ended on this page, so a screen reader is told of the streak. */
  isNews: boolean;
  shared(): string;
  /** The next step when no daily is waiting. */
  another: Step | undefined;
  onReview?(): void;
  /** More controls, in the heading's line. */
  children?: ComponentChildren;
};

function StreakCount({ length, hasRisen }: Streak): VNode {
  const t = useMessages('result');
  return (
    <p class={`result-streak ${hasRisen ? 'risen' : ''} ${length > 0 ? 'alive' : ''}`}>
      <Icon shape={Flame} />
      <b data-before={length - 1}>
        <span>{length}</span>
      </b>{' '}
      <small>{t.streak}</small>
    </p>
  );
}

function Distribution({ bars }: { bars: Bar[] }): VNode {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <ol class="distribution">
      {bars.map(({ label, count, spoken, isCurrent }) => (
        <li
          key={label}
          aria-current={isCurrent || undefined}
          title={spoken}
          style={{ '--share': count / most }}
        >
          <span class="spoken">{spoken}</span>
          <span aria-hidden="true">{label}</span>
        </li>
      ))}
    </ol>
  );
}

function StepButton({ label, take }: Step): VNode {
  return (
    <button type="button" class="button primary" onClick={onSingleClick(take)}>
      {label}
      <Icon shape={ArrowRight} />
    </button>
  );
}

/** A daily that is still open today, or else another game. */
function NextStep({ another }: Pick<ResultCardProps, 'another'>): VNode | false | undefined {
  const t = useMessages('result');
  const { game, screen, messages } = useApp();
  const dailies = useDailies();
  if (dailies === 'loading') return false;
  const inPlay = screen.value?.wordLanguage?.value;
  const daily = nextDaily(dailies, game.value?.id, inPlay);
  const labelOf = ({ name, language, needsLanguage }: Daily): string =>
    needsLanguage && language !== inPlay
      ? gameInLanguage(messages, name, language)
      : t.todays({ game: name });
  const step = daily ? { label: labelOf(daily), take: () => daily.show() } : another;
  return step && <StepButton {...step} />;
}

/** A further part of a summary. The spaces do not break, so that no line ends with the dot. */
export const afterDot = (text: string): string => `\u00a0·\u00a0${text}`;

/** How a game went, and where to go from it. */
export function ResultCard(props: ResultCardProps): VNode {
  const {
    praise,
    summary,
    streak,
    meaning,
    bars,
    record,
    figures,
    isDailyOpen,
    shared,
    another,
    children,
  } = props;
  const t = useMessages('result');
  const { host, embed, wallClock, messages, speech } = useApp();
  const spoken =
    props.isNews &&
    [praise.replace(/(?<![!.])$/, '.'), streak && t.streakIs(streak)].filter(Boolean).join(' ');
  useEffect(() => {
    if (spoken) speech.say(spoken);
  }, [speech, spoken]);
  const { withStreak, withGame } = useShareLines();
  const countdown = useCountdown();
  const laterDaily = useLaterDaily();
  const isOpenToday = isDailyOpen && embed.schedule?.has(wallClock.today.value) !== false;
  const next =
    laterDaily === undefined ? countdown : laterDaily && formatDay(laterDaily, messages.locale);
  const isWidget = host.surface === 'widget';
  const hasDailies = !isWidget || embed.mode === 'daily';
  const shown = Object.entries({
    ...figures,
    ...(hasDailies &&
      (isOpenToday ? { [t.leftToday]: countdown } : next && { [t.nextDaily]: next })),
  });
  return (
    <section class="result" part="result">
      <div class="result-head">
        <div>
          <h2>{praise}</h2>
          <p>
            {summary}
            {props.onReview && (
              <span class="to-review">
                {' '}
                <button type="button" class="link" onClick={props.onReview}>
                  {t.seeReview}
                </button>
              </span>
            )}
          </p>
        </div>
        {streak && <StreakCount {...streak} />}
        {children}
      </div>
      {meaning !== null && <p class="result-meaning">{meaning}</p>}
      <div class="result-figures">
        <div>
          <p class="record">{bars ? record : t.notCounted}</p>
          {bars && <Distribution bars={bars} />}
        </div>
        <dl>
          {shown.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd key={figure}>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="result-buttons">
        <ShareButton
          isMinor
          text={() => withGame(withStreak(shared(), streak?.includesGame ? streak.length : 0))}
        />
        {!isWidget && <FriendsButton />}
        {isWidget ? another && <StepButton {...another} /> : <NextStep another={another} />}
      </div>
    </section>
  );
}
