// Which English catalogs each file of a translation holds. A catalog that is in none of these cannot
// be shown, and a translation that lacks one of their messages does not compile.

type ByName<Catalog extends { catalogName: string }> = {
  [One in Catalog as One['catalogName']]: Omit<One, 'catalogName'>;
};

/** What a board needs before it is painted. */
export type FirstScreenCatalogs = ByName<
  | typeof import('./en/new-tab.ts').newTabMessages
  | typeof import('./en/popup.ts').popupMessages
  | typeof import('./en/quartiles/board.ts').quartilesBoardMessages
  | typeof import('./en/shell.ts').shellMessages
  | typeof import('./en/guessing-board.ts').guessingBoardMessages
>;

/** The rest of the shell. */
export type AppCatalogs = ByName<
  | typeof import('./en/about.ts').aboutMessages
  | typeof import('./en/archive.ts').archiveMessages
  | typeof import('./en/colours.ts').colourMessages
  | typeof import('./en/daily.ts').dailyMessages
  | typeof import('./en/dialog.ts').dialogMessages
  | typeof import('./en/hard-mode.ts').hardModeMessages
  | typeof import('./en/import-problems.ts').importProblemMessages
  | typeof import('./en/import.ts').importMessages
  | typeof import('./en/languages.ts').languageMessages
  | typeof import('./en/links.ts').linkMessages
  | typeof import('./en/listing.ts').listingMessages
  | typeof import('./en/meaning.ts').meaningMessages
  | typeof import('./en/offline-notice.ts').offlineNoticeMessages
  | typeof import('./en/offline.ts').offlineMessages
  | typeof import('./en/open-link.ts').openLinkMessages
  | typeof import('./en/own-links.ts').ownLinkMessages
  | typeof import('./en/player-data.ts').playerDataMessages
  | typeof import('./en/result.ts').resultMessages
  | typeof import('./en/settings.ts').settingsMessages
  | typeof import('./en/share.ts').shareMessages
  | typeof import('./en/stats.ts').statsMessages
  | typeof import('./en/storage-notice.ts').storageNoticeMessages
  | typeof import('./en/today.ts').todayMessages
  | typeof import('./en/typed-words.ts').typedWordMessages
  | typeof import('./en/welcome.ts').welcomeMessages
>;

/** The embed page, and the page that plays its links. */
export type EmbedCatalogs = ByName<
  | typeof import('./en/embed-page.ts').embedPageMessages
  | typeof import('./en/game-link.ts').gameLinkMessages
  | typeof import('./en/pasted-list.ts').pastedListMessages
  | typeof import('./en/quad/embed.ts').quadEmbedMessages
  | typeof import('./en/quartiles/embed.ts').quartilesEmbedMessages
  | typeof import('./en/wordle/embed.ts').wordleEmbedMessages
>;

/** Wordle's, and those that it shares with other guessing games. */
export type WordleCatalogs = ByName<
  | typeof import('./en/guessing-card.ts').guessingCardMessages
  | typeof import('./en/guessing-data.ts').guessingDataMessages
  | typeof import('./en/guessing-help.ts').guessingHelpMessages
  | typeof import('./en/guessing-play.ts').guessingPlayMessages
  | typeof import('./en/guessing-result.ts').guessingResultMessages
  | typeof import('./en/guessing-review.ts').guessingReviewMessages
  | typeof import('./en/guessing-settings.ts').guessingSettingsMessages
  | typeof import('./en/guessing-stats.ts').guessingStatsMessages
  | typeof import('./en/guessing-status.ts').guessingStatusMessages
  | typeof import('./en/wordle/card.ts').wordleCardMessages
  | typeof import('./en/wordle/coach.ts').wordleCoachMessages
  | typeof import('./en/wordle/data.ts').wordleDataMessages
  | typeof import('./en/wordle/evasive.ts').evasiveMessages
  | typeof import('./en/wordle/help.ts').wordleHelpMessages
  | typeof import('./en/wordle/hints.ts').wordleHintMessages
  | typeof import('./en/wordle/result.ts').wordleResultMessages
  | typeof import('./en/wordle/review.ts').wordleReviewMessages
  | typeof import('./en/wordle/settings.ts').wordleSettingsMessages
  | typeof import('./en/wordle/stats.ts').wordleStatsMessages
  | typeof import('./en/wordle/status.ts').wordleStatusMessages
  | typeof import('./en/wordle/welcome.ts').wordleWelcomeMessages
>;

export type QuartilesCatalogs = ByName<
  | typeof import('./en/quartiles/boards.ts').quartilesBoardListMessages
  | typeof import('./en/quartiles/card.ts').quartilesCardMessages
  | typeof import('./en/quartiles/creator.ts').quartilesCreatorMessages
  | typeof import('./en/quartiles/data.ts').quartilesDataMessages
  | typeof import('./en/quartiles/help.ts').quartilesHelpMessages
  | typeof import('./en/quartiles/leave.ts').quartilesLeaveMessages
  | typeof import('./en/quartiles/play.ts').quartilesPlayMessages
  | typeof import('./en/quartiles/result.ts').quartilesResultMessages
  | typeof import('./en/quartiles/share.ts').quartilesShareMessages
  | typeof import('./en/quartiles/stats.ts').quartilesStatsMessages
  | typeof import('./en/quartiles/status.ts').quartilesStatusMessages
  | typeof import('./en/quartiles/word-list.ts').quartilesWordListMessages
  | typeof import('./en/quartiles/words.ts').quartilesWordMessages
>;

export type QuadCatalogs = ByName<
  | typeof import('./en/quad/help.ts').quadHelpMessages
  | typeof import('./en/quad/play.ts').quadPlayMessages
  | typeof import('./en/quad/result.ts').quadResultMessages
>;

/** All that the app loads once its board is painted. */
export type LaterCatalogs = AppCatalogs & WordleCatalogs & QuartilesCatalogs & QuadCatalogs;

export type Catalogs = FirstScreenCatalogs & LaterCatalogs & EmbedCatalogs;
