import { quadData } from '../../components/games/quad/data.ts';
import { quartilesData } from '../../components/games/quartiles/data.ts';
import { createWordleImports } from '../../lib/games/wordle/model/imports.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { createPlayerData } from '../../lib/models/player-data.ts';
import { MISSES } from './games.ts';
import { wait, wordSource } from './world.ts';

export const IMPORTS = [
  createWordleImports(inEnglish, () => 'en'),
  quartilesData({ messages: inEnglish }),
  quadData({ messages: inEnglish }),
];

/** A page on which the player can also import, export and reset. */
export async function openWithData(world, overrides) {
  const page = await world.open(overrides);
  const playerData = createPlayerData(page.app);
  const parse = (text) => playerData.parse(text, IMPORTS);
  const done = async (work) => (await Promise.all([work, wait(10)]))[0];
  return Object.assign(page, {
    playerData,
    done,
    preview: async (text) => playerData.preview(await parse(text), IMPORTS),
    import: async (text) => done(playerData.import(await parse(text), IMPORTS)),
    reset: () => done(playerData.reset()),
    /** The latest reset, or so many before it. */
    undoReset: async (back = 0) =>
      done(playerData.undoReset((await playerData.resets())[back], IMPORTS)),
    async winDaily(day) {
      page.wordle.show('daily', day);
      await page.guess(wordSource.dailySecret(day));
    },
    async loseDaily(day) {
      page.wordle.show('daily', day);
      await page.guess(...MISSES);
    },
    async winUnlimited() {
      page.wordle.newGame();
      await page.guess('zzzzz');
      await page.guess(page.wordle.game.value.secret);
    },
  });
}

/** A record of the New York Times, with a streak of 20. */
export const timesRecord = (more) =>
  JSON.stringify({
    gamesPlayed: 100,
    gamesWon: 90,
    currentStreak: 20,
    maxStreak: 20,
    guesses: {},
    ...more,
  });
