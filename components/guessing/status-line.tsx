import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { isSwitchedOff } from '../../lib/daily/chosen.ts';
import { isDone } from '../../lib/daily/status.ts';
import { offers } from '../../lib/embed/config.ts';
import type { Game } from '../../lib/guessing/game.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import { showDailyIn } from '../../lib/guessing/model/word-language.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import { statusOn } from '../../lib/guessing/records/results.ts';
import { isYesterdayOpen } from '../../lib/guessing/records/stats.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { languageNameIn } from '../../lib/words/languages/wording.ts';
import type { App } from '../app/context.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { focusHint, pastDayLines, type StatusContent } from '../game-parts/status-messages.tsx';
import type { StatusProps } from './parts.ts';

/** What a game has to say of its own, where it applies. */
type OwnLines = {
  /** The secret, while a revealed game is played to its end. */
  revealed(game: Game): ComponentChildren;
  /** About the game in play. */
  news?: StatusContent | false;
  /** When there is nothing else to say. */
  idle?: StatusContent | false;
};

/** The most pressing thing to say about the board. */
export function statusLineOf(
  app: App,
  { play, isCovered, isResultShown }: StatusProps,
  { revealed, news, idle }: OwnLines,
): StatusContent {
  const t = app.messages('guessingStatus');
  const game = play.game.value;
  const today = app.wallClock.today.value;
  const isDaily = play.mode.value === 'daily';
  const canRestart = offers(app.embed, 'new-game');
  const hint = !isCovered && focusHint(app);
  const { newDay, archive, dayOff, withWayBack } = pastDayLines(app, {
    day: isDaily ? play.day.value : undefined,
    setOn: play.setOn.value,
    showToday: () => play.show('daily'),
  });

  if (game?.revealed && !play.isOver.value && !isCovered) return withWayBack(revealed(game));
  if (newDay) return newDay;
  if (hint) return hint;
  if (play.canUndo.value && canRestart) return [t.leftUnfinished, t.undo, play.undo];
  const isYesterdayLeft =
    play.isUnfinished(today - 1) ||
    isYesterdayOpen(play.kinds, app.recordStore.records.value, today);
  if (isDaily && !archive && play.day.value !== today - 1 && isYesterdayLeft)
    return [t.yesterdayUnfinished, t.finishIt, () => play.show('daily', today - 1)];
  if (news) return archive && !news[1] ? withWayBack(news[0]) : news;
  if (dayOff) return dayOff;
  if (isResultShown && !isCovered)
    return isDaily && canRestart ? ['', t.replay, play.replay] : archive || [''];
  if (play.slot.value === 'practice') return withWayBack(t.practice);
  if (archive) return archive;
  const isWaitingForFocus =
    app.host.surface === 'widget' && play.used.value === 0 && !app.presence.isFocused.value;
  return idle || [isWaitingForFocus && <span class="with-keyboard">{t.clickToType}</span>];
}

/** Over an empty board on a page with no cards: a streak in another language that today's daily must keep. */
export function useOtherStreak(game: GameHistory, { language, used }: Play): StatusContent | false {
  const app = useApp();
  const { messages, host } = app;
  const [records, today] = [useHistory(), app.wallClock.today.value];
  const isWanted = (host.surface === 'popup' || host.surface === 'tab') && used.value === 0;
  const waiting = useMemo(() => {
    const isOpen = (tag: LanguageTag): boolean =>
      tag !== language.tag &&
      !isSwitchedOff(records, game.gameId, tag) &&
      !isDone(statusOn(game.kindsOf(tag), records, today));
    return LANGUAGE_TAGS.filter((tag) => isWanted && isOpen(tag))
      .map((tag) => ({ tag, length: game.countDailies(game.kindsOf(tag), records, today).streak }))
      .sort((a, b) => b.length - a.length)[0];
  }, [isWanted, game, language, records, today]);
  if (!waiting?.length) return false;
  const { tag, length } = waiting;
  const hangsOnYesterday = isYesterdayOpen(game.kindsOf(tag), records, today);
  return [
    messages('language').streakWaits({ length, language: languageNameIn(messages, tag) }),
    hangsOnYesterday ? messages('language').finishYesterday : messages('daily').playToday,
    () => showDailyIn(app, game, tag, today - Number(hangsOnYesterday)),
  ];
}
