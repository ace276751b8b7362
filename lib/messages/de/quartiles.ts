import type { EntryProblem } from '../../games/quartiles/rules/creator.ts';
import { EXPERT, PERFECT } from '../../games/quartiles/rules/game.ts';
import { ENGLISH } from '../../languages/english.ts';
import type { QuartilesCatalogs } from '../catalogs.ts';
import { commaList, countOf, formFor, number } from './grammar.ts';
import { rankName } from './ranks.ts';
import { typedWord } from './typed-words.ts';

const points = (count: number): string => countOf(count, 'Punkt', 'Punkte');
const words = (count: number): string => countOf(count, 'Wort', 'Wörter');
const boards = (count: number): string => countOf(count, 'Brett', 'Bretter');
const hints = (count: number): string => countOf(count, 'Tipp', 'Tipps');
const hintsUsed = (count: number): string => `${hints(count)} genutzt.`;

function entryProblem(problem: EntryProblem): string {
  if (problem.code === 'repeated') return 'Dieses Wort ist schon auf dem Brett.';
  return problem.code === 'offensive' ? typedWord.offensive : typedWord.wordProblem(problem);
}

export const quartiles: QuartilesCatalogs = {
  quartilesBoardList: {
    title: 'Mehr Bretter',
    create: 'Brett erstellen',
    openLink: 'Link oder Code öffnen',
    made: 'Erstellt und geteilt',
    themes: 'Themen',
    removeTitle: 'Dieses Brett entfernen?',
    remove: 'Entfernen',
    removeWarning: (board) => ['Dein Fortschritt bei ', board, ' geht damit verloren.'],
    removeNamed: (board) => `Entfernen: ${board}`,
    unplayed: 'Neu',
    someTiles: (tiles) => `${tiles.join(' · ')} …`,
  },
  quartilesCard: {
    done: rankName,
    begun: (rank) => `Bisher ${rankName(rank)}`,
    points,
  },
  quartilesCreator: {
    title: 'Brett erstellen',
    lead: 'Gib fünf Wörter mit 8 bis 16 Buchstaben ein. Jedes wird in vier Kacheln zerlegt.',
    word: (place) => `Wort ${place}`,
    boardName: 'Titel',
    cut: 'Zerlegen',
    entryProblem,
    unusableWord: (problem) =>
      `Ein Wort dieses Bretts lässt sich nicht verwenden. ${entryProblem(problem)}`,
    cuts: 'Zerlegungen',
    cutsOf: (word) => `Zerlegungen von ${word}`,
    fair: 'Ein faires Brett.',
    unfair: 'Spielbar, aber nicht ganz fair.',
    flaw(flaw) {
      switch (flaw.code) {
        case 'repeated-tile':
          return `Die Kachel ${ENGLISH.display(flaw.letters)} kommt mehrmals vor.`;
        case 'extra-quartile':
          return `${ENGLISH.display(flaw.letters)} ist ein weiteres Wort aus vier Kacheln.`;
        case 'two-spellings':
          return `${ENGLISH.display(flaw.letters)} lässt sich auf zwei Arten bilden.`;
        case 'offensive':
          return 'Aus den Kacheln lässt sich ein anstößiges Wort bilden.';
        case 'offensive-tile':
          return 'Eine der Kacheln liest sich wie ein anstößiges Wort.';
        case 'short-of-expert':
          return `Geläufige Wörter bringen nur ${points(flaw.score)}, zu wenig für den Rang Experte.`;
        case 'too-few-words':
          return `Es hat nur ${words(flaw.count)}; üblich sind mindestens ${flaw.limit}.`;
        case 'too-many-words':
          return `Es hat ${words(flaw.count)}; üblich sind höchstens ${flaw.limit}.`;
      }
    },
    unknownWords: (unknown) =>
      `Nicht im Wörterbuch, prüfe die Schreibweise: ${commaList(unknown)}.`,
    summary: (count, score) => `${words(count)}, bis zu ${points(score)}`,
    back: 'Zurück',
    play: 'Spielen',
    unfairOwnBoard: '<quartiles-game>: Dieses Brett ist nicht ganz fair.',
  },
  quartilesData: {
    played: 'Quartiles: gespielte Bretter',
    streak: 'Quartiles-Tagesrätsel: Serie',
    unlimitedStreak: 'Quartiles Endlos: Serie',
  },
  quartilesHelp: {
    title: 'Anleitung',
    goal: 'Setze eine bis vier Kacheln der Reihe nach zu einem Wort zusammen. Die Kacheln bleiben auf dem Brett und lassen sich für beliebig viele Wörter nutzen. Je mehr Kacheln, desto mehr Punkte:',
    quartilesHeading: 'Quartiles',
    quartiles: (extra) =>
      `Das Brett besteht aus fünf Wörtern zu je vier Kacheln, den Quartiles. Zusammen nutzen sie jede Kachel genau einmal. Findest du alle fünf, gibt es ${points(extra)} extra.`,
    ranksHeading: 'Ränge',
    ranks: (scores) =>
      `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Für Perfekt brauchst du jedes geläufige Wort des Bretts. Werde am selben Tag Experte, um deine Serie zu halten.`,
    bonusHeading: 'Bonuswörter',
    bonus:
      'Weniger geläufige Wörter bringen Punkte wie sonst auch, werden aber nicht mitgezählt und sind für Perfekt nie nötig.',
    keysHeading: 'Tasten',
    typing: 'Tippe die Buchstaben eines Wortes, um seine Kacheln zu wählen.',
    keys: 'Enter prüft, die Rücktaste entfernt, Esc leert und die Leertaste mischt.',
    dragging:
      'Ziehe eine gewählte Kachel, um sie zu verschieben, oder springe mit Tab zu ihr und nutze die Pfeiltasten.',
  },
  quartilesLeave: {
    title: 'Dieses Brett verlassen?',
    beforeExpert:
      'Es bleibt mit dem jetzigen Rang in deiner Statistik und beendet deine Endlos-Serie.',
    atExpert: (left) =>
      `Es bleibt mit dem Rang Experte in deiner Statistik. Zu Perfekt ${formFor(left, 'fehlt', 'fehlen')} ${words(left)}.`,
    noWayBack: 'Du kannst nicht mehr dorthin zurück.',
  },
  quartilesPlay: {
    found: (word, score, feat) => `${word} +${score}${feat ? `. ${feat}` : ''}`,
    feats: {
      perfect: 'Perfekt!',
      'all-quartiles': 'Alle fünf Quartiles!',
      expert: 'Experte!',
      quartile: 'Ein Quartile!',
      bonus: 'Ein Bonuswort!',
    },
    alreadyFound: (word) => `${word} hast du schon gefunden`,
    obscure: (word) => `${word} ist ein Wort, aber zu selten für Punkte`,
    british: (word) =>
      `${word} ist eine britische Schreibweise. Die zählt nur auf neueren Brettern`,
    notAWord: (word) => `${word} steht nicht in der Wortliste`,
    partOfTile: (letters) => `${letters} ist keine ganze Kachel`,
    noSuchTile: (letters) => `Keine freie Kachel beginnt mit ${letters}`,
    badPaste: 'Füge ein Wort ein, das sich aus diesen Kacheln bilden lässt',
    noTiles: 'Wähle zuerst Kacheln',
    tooManyTiles: 'Ein Wort hat höchstens vier Kacheln',
  },
  quartilesResult: {
    praise(rank, gaveUp) {
      if (rank === PERFECT) return 'Alle Wörter!';
      if (rank === EXPERT) return gaveUp ? 'Als Experte beendet!' : 'Du bist Experte!';
      return rank > 3 ? `Gut gespielt, ${rankName(rank)}` : 'Bis zum nächsten Mal';
    },
    summary: (score, bonus, hintCount) =>
      [
        points(score),
        bonus > 0 && countOf(bonus, 'Bonuswort', 'Bonuswörter'),
        hintCount > 0 && hints(hintCount),
      ]
        .filter(Boolean)
        .join(' · '),
    perfect: 'Perfekt!',
    endedAt: (rank) => `Als ${rankName(rank)} beendet`,
    found: (found, all, hintCount) =>
      `${found} von ${all} Wörtern, ${hintCount > 0 ? hints(hintCount) : 'keine Tipps'}`,
    record: (count) => `${boards(count)}, nach Rang`,
    words: 'Wörter',
    playOn: 'Auf zu Perfekt',
    showResult: 'Ergebnis',
    showBoard: 'Brett zeigen',
    backToBoard: 'Weiter',
    close: 'Ergebnis schließen',
  },
  quartilesShare: {
    unlimited: 'Endlos',
    daily: (day) => `#${day}`,
    practice: (board) => `${board} (Übung)`,
    score: (rank, score) => `${rankName(rank)}, ${points(score)}`,
    counts: (found, all, bonus, hintCount) =>
      `${found}/${all} Wörter${bonus > 0 ? ` +${bonus} Bonus` : ''}${hintCount > 0 ? `, ${hints(hintCount)}` : ''}`,
  },
  quartilesStats: {
    modes: { daily: 'Täglich', unlimited: 'Endlos', theme: 'Themen' },
    expertRate: 'Als Experte',
    rankName,
    chart: 'Bretter nach Rang',
    bar: (count, rank) => `${boards(count)} mit Rang ${rankName(rank)}`,
    legend: {
      won: 'Rechtzeitig Experte',
      late: 'Später Experte',
      lost: 'Aufgegeben',
      begun: 'Begonnen',
    },
    day: (status, rank) =>
      rankName(rank) +
      { won: ', rechtzeitig', late: ', später', lost: ', aufgegeben', begun: '' }[status],
  },
  quartilesStatus: {
    start: 'Bilde ein Wort aus bis zu vier Kacheln.',
    practice: 'Übungen zählen nicht.',
    expert: 'Experte! Spiel weiter bis Perfekt.',
    perfect: 'Perfekt! Jedes weitere Wort ist Bonus.',
    found: 'Gefundene Wörter',
    noneFound: 'Hier stehen die Wörter, die du findest.',
    bonus: 'Ein Bonuswort',
    replay: 'Nochmal',
    replayAsPractice: 'Als Übung wiederholen',
    aims: { quartile: 'Ein Quartile', shorter: 'Ein kürzeres Wort', other: 'Ein anderes Wort' },
    replacesPractice: 'Das ersetzt dein offenes Übungsbrett.',
    replayAnyway: 'Trotzdem üben',
    rearranged: { shuffled: 'Kacheln gemischt.', sorted: 'Kacheln sortiert.' },
    clue: (aim, length, start) => [
      `${aim}: ${length} Buchstaben`,
      ...(start ? [', beginnt mit ', start] : []),
    ],
  },
  quartilesWordList: {
    worth: (score, note) =>
      `${note ? `${{ missed: 'verpasst', bonus: 'Bonus' }[note]}, ` : ''}${number(score)}\u00a0Pkt.`,
  },
  quartilesWord: {
    hintsTitle: 'Tipps',
    hintSteps:
      'Jeder Tipp ist ein Schritt: die Länge eines Wortes, seine Bedeutung, dann seine Kacheln bis auf die letzte.',
    hintsAreTold: (count) => `${hintsUsed(count)} Das steht dann in deinem Ergebnis.`,
    title: 'Wörter',
    filter: 'Filter',
    filterName: (filter) =>
      typeof filter === 'number'
        ? countOf(filter, 'Kachel', 'Kacheln')
        : { all: 'Alle', quartiles: 'Quartiles' }[filter],
    noneFound: 'Noch keine gefunden.',
    bonusFound: (count) =>
      `Du hast außerdem ${countOf(count, 'Bonuswort', 'Bonuswörter')} gefunden.`,
    pickForMeaning: 'Wähle ein Wort, um seine Bedeutung zu sehen.',
    hintsUsed,
    askToGiveUp: 'Aufgeben…',
    giveUpTitle: 'Aufgeben?',
    giveUpWarning:
      'Du siehst die Wörter, die du verpasst hast, und deine Punktzahl auf diesem Brett steht fest.',
    giveUpEndsStreak: (streak) => `Das beendet deine Serie (${number(streak)} in Folge).`,
    giveUp: 'Aufgeben',
  },
};
