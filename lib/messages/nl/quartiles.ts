import type { EntryProblem } from '../../games/quartiles/rules/creator.ts';
import { EXPERT, PERFECT } from '../../games/quartiles/rules/game.ts';
import { ENGLISH } from '../../languages/english.ts';
import type { QuartilesCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { rankName } from './ranks.ts';
import { typedWord } from './typed-words.ts';

const points = (count: number): string => countOf(count, 'punt', 'punten');
const words = (count: number): string => countOf(count, 'woord', 'woorden');
const bonusWords = (count: number): string => countOf(count, 'bonuswoord', 'bonuswoorden');
const boards = (count: number): string => countOf(count, 'bord', 'borden');
const hints = (count: number): string => countOf(count, 'hint', 'hints');
const hintsUsed = (count: number): string => `${hints(count)} gebruikt.`;

function entryProblem(problem: EntryProblem): string {
  if (problem.code === 'repeated') return 'Dit woord staat al op het bord.';
  return problem.code === 'offensive' ? typedWord.offensive : typedWord.wordProblem(problem);
}

export const quartiles: QuartilesCatalogs = {
  quartilesBoardList: {
    title: 'Meer borden',
    create: 'Bord maken',
    openLink: 'Link of code openen',
    made: 'Gemaakt en gedeeld',
    themes: 'Thema’s',
    removeTitle: 'Dit bord verwijderen?',
    remove: 'Verwijder',
    removeWarning: (board) => ['Je voortgang op ', board, ' verdwijnt dan ook.'],
    removeNamed: (board) => `Verwijder: ${board}`,
    unplayed: 'Nieuw',
    someTiles: (tiles) => `${tiles.join(' · ')} …`,
  },
  quartilesCard: {
    done: rankName,
    begun: (rank) => `Tot nu toe ${rankName(rank)}`,
    points,
  },
  quartilesCreator: {
    title: 'Bord maken',
    lead: 'Typ vijf woorden van 8 tot 16 letters. Elk woord wordt in vier tegels geknipt.',
    word: (place) => `Woord ${place}`,
    boardName: 'Titel',
    cut: 'Knip in tegels',
    entryProblem,
    unusableWord: (problem) =>
      `Een van de woorden van dit bord is niet bruikbaar. ${entryProblem(problem)}`,
    cuts: 'Verdelingen',
    cutsOf: (word) => `Verdelingen van ${word}`,
    fair: 'Een eerlijk bord.',
    unfair: 'Speelbaar, maar niet helemaal eerlijk.',
    flaw(flaw) {
      switch (flaw.code) {
        case 'repeated-tile':
          return `De tegel ${ENGLISH.display(flaw.letters)} komt meer dan één keer voor.`;
        case 'extra-quartile':
          return `${ENGLISH.display(flaw.letters)} is nog een woord van vier tegels.`;
        case 'two-spellings':
          return `${ENGLISH.display(flaw.letters)} kun je op twee manieren maken.`;
        case 'offensive':
          return 'Met de tegels kun je een kwetsend woord maken.';
        case 'offensive-tile':
          return 'Een van de tegels leest als een kwetsend woord.';
        case 'short-of-expert':
          return `Gangbare woorden leveren maar ${points(flaw.score)} op, te weinig voor Expert.`;
        case 'too-few-words':
          return `Het heeft maar ${words(flaw.count)}; normaal zijn het er minstens ${flaw.limit}.`;
        case 'too-many-words':
          return `Het heeft ${words(flaw.count)}; normaal zijn het er hoogstens ${flaw.limit}.`;
      }
    },
    unknownWords: (unknown) =>
      `Niet in het woordenboek, dus controleer de spelling: ${commaList(unknown)}.`,
    summary: (count, score) => `${words(count)}, topscore ${number(score)}`,
    back: 'Terug',
    play: 'Spelen',
    unfairOwnBoard: '<quartiles-game>: dit bord is niet helemaal eerlijk.',
  },
  quartilesData: {
    played: 'Quartiles: gespeelde borden',
    streak: 'Quartiles-dagpuzzel: reeks',
    unlimitedStreak: 'Quartiles Vrij: reeks',
  },
  quartilesHelp: {
    title: 'Speluitleg',
    goal: 'Zet één tot vier tegels achter elkaar om een woord te maken. De tegels blijven op het bord en je mag ze in zoveel woorden gebruiken als je wilt. Hoe meer tegels, hoe meer punten:',
    quartilesHeading: 'Quartiles',
    quartiles: (extra) =>
      `Het bord is geknipt uit vijf woorden van vier tegels: de Quartiles. Samen gebruiken ze elke tegel één keer. Vind je ze alle vijf, dan krijg je ${points(extra)} extra.`,
    ranksHeading: 'Rangen',
    ranks: (scores) =>
      `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Voor Perfect heb je elk gangbaar woord op het bord nodig. Word op de dag zelf Expert om je reeks te houden.`,
    bonusHeading: 'Bonuswoorden',
    bonus:
      'Minder gangbare woorden leveren gewoon punten op, maar tellen niet mee in het aantal en zijn nooit nodig voor Perfect.',
    keysHeading: 'Toetsen',
    typing: 'Typ de letters van een woord om de tegels te kiezen.',
    keys: 'Enter checkt, Backspace haalt weg, Esc wist en de spatiebalk schudt.',
    dragging:
      'Sleep een gekozen tegel om hem te verplaatsen, of ga erheen met Tab en gebruik de pijltjes.',
  },
  quartilesLeave: {
    title: 'Dit bord verlaten?',
    beforeExpert:
      'Het blijft met de huidige rang in je statistieken, en je reeks in de modus Vrij stopt.',
    atExpert: (left) =>
      `Het blijft met de rang Expert in je statistieken, ${words(left)} verwijderd van Perfect.`,
    noWayBack: 'Je kunt er niet naar terug.',
  },
  quartilesPlay: {
    found: (word, score, feat) => `${word} +${score}${feat ? `. ${feat}` : ''}`,
    feats: {
      perfect: 'Perfect!',
      'all-quartiles': 'Alle vijf de Quartiles!',
      expert: 'Expert!',
      quartile: 'Een Quartile!',
      bonus: 'Een bonuswoord!',
    },
    alreadyFound: (word) => `${word} heb je al gevonden`,
    obscure: (word) => `${word} is een woord, maar te zeldzaam voor punten`,
    british: (word) => `${word} is Britse spelling. Die telt alleen op nieuwere borden`,
    notAWord: (word) => `${word} staat niet in de woordenlijst`,
    partOfTile: (letters) => `${letters} is geen hele tegel`,
    noSuchTile: (letters) => `Geen vrije tegel begint met ${letters}`,
    badPaste: 'Plak één woord dat je met deze tegels kunt maken',
    noTiles: 'Kies eerst tegels',
    tooManyTiles: 'Een woord heeft hoogstens vier tegels',
  },
  quartilesResult: {
    praise(rank, gaveUp) {
      if (rank === PERFECT) return 'Alle woorden!';
      if (rank === EXPERT) return gaveUp ? 'Geëindigd als Expert!' : 'Je bent Expert!';
      return rank > 3 ? `Goed gespeeld, ${rankName(rank)}` : 'Tot de volgende keer';
    },
    summary: (score, bonus, hintCount) =>
      [points(score), bonus > 0 && bonusWords(bonus), hintCount > 0 && hints(hintCount)]
        .filter(Boolean)
        .join(' · '),
    perfect: 'Perfect!',
    endedAt: (rank) => `Geëindigd als ${rankName(rank)}`,
    found: (found, all, hintCount) =>
      `${found} van de ${all} woorden, ${hintCount > 0 ? hints(hintCount) : 'geen hints'}`,
    record: (count) => `${boards(count)}, per rang`,
    words: 'Woorden',
    playOn: 'Op naar Perfect',
    showResult: 'Resultaat',
    showBoard: 'Toon het bord',
    backToBoard: 'Speel door',
    close: 'Resultaat sluiten',
  },
  quartilesShare: {
    unlimited: 'Vrij',
    daily: (day) => `#${day}`,
    practice: (board) => `${board} (oefening)`,
    score: (rank, score) => `${rankName(rank)}, ${points(score)}`,
    counts: (found, all, bonus, hintCount) =>
      `${found}/${all} woorden${bonus > 0 ? ` +${bonus} bonus` : ''}${hintCount > 0 ? `, ${hints(hintCount)}` : ''}`,
  },
  quartilesStats: {
    modes: { daily: 'Dagelijks', unlimited: 'Vrij', theme: 'Thema’s' },
    expertRate: 'Als Expert',
    rankName,
    chart: 'Borden per rang',
    bar: (count, rank) => `${boards(count)} met de rang ${rankName(rank)}`,
    legend: { won: 'Op tijd Expert', late: 'Later Expert', lost: 'Opgegeven', begun: 'Begonnen' },
    day: (status, rank) =>
      rankName(rank) +
      { won: ', op tijd', late: ', later', lost: ', opgegeven', begun: '' }[status],
  },
  quartilesStatus: {
    start: 'Maak een woord van hoogstens vier tegels.',
    practice: 'Oefenen telt niet mee.',
    expert: 'Expert! Speel door voor Perfect.',
    perfect: 'Perfect! Elk ander woord is bonus.',
    found: 'Gevonden woorden',
    noneFound: 'Hier komen de woorden die je vindt.',
    bonus: 'Een bonuswoord',
    replay: 'Opnieuw',
    replayAsPractice: 'Opnieuw als oefening',
    aims: { quartile: 'Een Quartile', shorter: 'Een korter woord', other: 'Een ander woord' },
    replacesPractice: 'Dat vervangt je openstaande oefenbord.',
    replayAnyway: 'Toch opnieuw',
    rearranged: { shuffled: 'Tegels geschud.', sorted: 'Tegels gesorteerd.' },
    clue: (aim, length, start) => [
      `${aim}: ${length} letters`,
      ...(start ? [', begint met ', start] : []),
    ],
  },
  quartilesWordList: {
    worth: (score, note) =>
      `${note ? `${{ missed: 'gemist', bonus: 'bonus' }[note]}, ` : ''}${number(score)}\u00a0pt`,
  },
  quartilesWord: {
    hintsTitle: 'Hints',
    hintSteps:
      'Elke hint is één stap: de lengte van een woord, de betekenis en dan de tegels, op de laatste na.',
    hintsAreTold: (count) => `${hintsUsed(count)} Dat komt in je resultaat te staan.`,
    title: 'Woorden',
    filter: 'Filter',
    filterName: (filter) =>
      typeof filter === 'number'
        ? countOf(filter, 'tegel', 'tegels')
        : { all: 'Alle', quartiles: 'Quartiles' }[filter],
    noneFound: 'Nog niets gevonden.',
    bonusFound: (count) => `Je hebt ook ${bonusWords(count)} gevonden.`,
    pickForMeaning: 'Kies een woord om te zien wat het betekent.',
    hintsUsed,
    askToGiveUp: 'Opgeven…',
    giveUpTitle: 'Opgeven?',
    giveUpWarning: 'Je ziet de woorden die je hebt gemist, en je score op dit bord staat dan vast.',
    giveUpEndsStreak: (streak) => `Daarmee stopt je reeks van ${number(streak)}.`,
    giveUp: 'Opgeven',
  },
};
