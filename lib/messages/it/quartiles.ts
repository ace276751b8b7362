import type { EntryProblem } from '../../games/quartiles/rules/creator.ts';
import { EXPERT, PERFECT } from '../../games/quartiles/rules/game.ts';
import { ENGLISH } from '../../languages/english.ts';
import type { QuartilesCatalogs } from '../catalogs.ts';
import { commaList, countOf } from './grammar.ts';
import { rankName } from './ranks.ts';
import { typedWord } from './refusals.ts';

const points = (count: number): string => countOf(count, 'punto', 'punti');
const words = (count: number): string => countOf(count, 'parola', 'parole');
const hints = (count: number): string => countOf(count, 'aiuto', 'aiuti');
const boards = (count: number): string => countOf(count, 'griglia', 'griglie');
const hintsUsed = (count: number): string => `${countOf(count, 'aiuto usato', 'aiuti usati')}.`;

function entryProblem(problem: EntryProblem): string {
  if (problem.code === 'repeated') return 'Questa parola è già nella griglia.';
  return problem.code === 'offensive' ? typedWord.offensive : typedWord.wordProblem(problem);
}

export const quartiles: QuartilesCatalogs = {
  quartilesBoardList: {
    title: 'Altre griglie',
    create: 'Crea una griglia',
    openLink: 'Apri un link o un codice',
    made: 'Create e condivise',
    themes: 'Temi',
    removeTitle: 'Rimuovere questa griglia?',
    remove: 'Rimuovi',
    removeWarning: (board) => ['Perderai anche i tuoi progressi in ', board, '.'],
    removeNamed: (board) => `Rimuovi: ${board}`,
    unplayed: 'Nuova',
    someTiles: (tiles) => `${tiles.join(' · ')} …`,
  },
  quartilesCard: {
    done: rankName,
    begun: (rank) => `${rankName(rank)}, per ora`,
    points,
  },
  quartilesCreator: {
    title: 'Crea una griglia',
    lead: 'Scrivi cinque parole da 8 a 16 lettere. Ognuna sarà tagliata in quattro tessere.',
    word: (number) => `Parola ${number}`,
    boardName: 'Titolo',
    cut: 'Taglia in tessere',
    entryProblem,
    unusableWord: (problem) =>
      `Una delle parole di questa griglia non si può usare. ${entryProblem(problem)}`,
    cuts: 'Tagli',
    cutsOf: (word) => `Tagli di ${word}`,
    fair: 'Una griglia equilibrata.',
    unfair: 'Giocabile, ma non del tutto equilibrata.',
    flaw(flaw) {
      switch (flaw.code) {
        case 'repeated-tile':
          return `La tessera ${ENGLISH.display(flaw.letters)} compare più di una volta.`;
        case 'extra-quartile':
          return `${ENGLISH.display(flaw.letters)} è un’altra parola di quattro tessere.`;
        case 'two-spellings':
          return `${ENGLISH.display(flaw.letters)} si può formare in due modi.`;
        case 'offensive':
          return 'Le tessere possono formare una parola offensiva.';
        case 'offensive-tile':
          return 'Una delle tessere si legge come una parola offensiva.';
        case 'short-of-expert':
          return `Le parole comuni valgono solo ${points(flaw.score)}: non bastano per il livello Esperto.`;
        case 'too-few-words':
          return `Ha solo ${words(flaw.count)}; di solito il minimo è ${flaw.limit}.`;
        case 'too-many-words':
          return `Ha ${words(flaw.count)}; di solito il massimo è ${flaw.limit}.`;
      }
    },
    unknownWords: (unknown) => `Non nel dizionario, controlla l’ortografia: ${commaList(unknown)}.`,
    summary: (count, score) => `${words(count)}, punteggio massimo ${score}`,
    back: 'Indietro',
    play: 'Gioca',
    unfairOwnBoard: '<quartiles-game>: questa griglia non è del tutto equilibrata.',
  },
  quartilesData: {
    played: 'Quartiles: griglie giocate',
    streak: 'Quartiles del giorno: serie',
    unlimitedStreak: 'Quartiles Infinito: serie',
  },
  quartilesHelp: {
    title: 'Come si gioca',
    goal: 'Unisci da una a quattro tessere, in ordine, per formare una parola. Le tessere restano nella griglia e puoi riusarle quanto vuoi. Più tessere usi, più punti fai:',
    quartilesHeading: 'Quartiles',
    quartiles: (bonus) =>
      `La griglia nasce da cinque parole di quattro tessere, i suoi Quartiles, che insieme usano ogni tessera una volta. Trovarli tutti e cinque vale ${points(bonus)} in più.`,
    ranksHeading: 'Livelli',
    ranks: (scores) =>
      `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Per il livello Perfetto servono tutte le parole comuni della griglia. Raggiungi Esperto in giornata per mantenere la serie.`,
    bonusHeading: 'Parole bonus',
    bonus:
      'Le parole meno comuni danno i soliti punti, ma non rientrano nel conteggio e non servono mai per il livello Perfetto.',
    keysHeading: 'Tastiera',
    typing: 'Digita le lettere di una parola per sceglierne le tessere.',
    keys: 'Invio conferma, Backspace toglie, Esc svuota e Spazio mescola.',
    dragging:
      'Per spostare una tessera scelta, trascinala, oppure raggiungila con Tab e usa le frecce.',
  },
  quartilesLeave: {
    title: 'Lasciare questa griglia?',
    beforeExpert:
      'Resterà nelle statistiche al livello attuale e interromperà la tua serie in modalità Infinito.',
    atExpert: (wordsLeft) =>
      `Resterà nelle statistiche al livello Esperto, a ${words(wordsLeft)} da Perfetto.`,
    noWayBack: 'Non potrai più riprenderla.',
  },
  quartilesPlay: {
    found: (word, score, feat) => `${word} +${score}${feat ? `. ${feat}` : ''}`,
    feats: {
      perfect: 'Perfetto!',
      'all-quartiles': 'Tutti e cinque i Quartiles!',
      expert: 'Esperto!',
      quartile: 'Un Quartile!',
      bonus: 'Una parola bonus!',
    },
    alreadyFound: (word) => `Hai già trovato ${word}`,
    obscure: (word) => `${word} esiste, ma è troppo rara per dare punti`,
    british: (word) => `${word} è una grafia britannica. Vale solo nelle griglie più recenti`,
    notAWord: (word) => `${word} non è nella lista delle parole`,
    partOfTile: (letters) => `${letters} non è una tessera intera`,
    noSuchTile: (letters) => `Nessuna tessera libera inizia con ${letters}`,
    badPaste: 'Incolla una sola parola formata da queste tessere',
    noTiles: 'Prima scegli qualche tessera',
    tooManyTiles: 'Una parola ha al massimo quattro tessere',
  },
  quartilesResult: {
    praise(rank, gaveUp) {
      if (rank === PERFECT) return 'Tutte le parole!';
      if (rank === EXPERT) return gaveUp ? 'Un finale da Esperto!' : 'Livello Esperto!';
      return rank > 3 ? `Bella partita, ${rankName(rank)}` : 'Alla prossima';
    },
    summary: (score, bonus, hintCount) =>
      [points(score), bonus > 0 && `${bonus} bonus`, hintCount > 0 && hints(hintCount)]
        .filter(Boolean)
        .join(' · '),
    perfect: 'Perfetto!',
    endedAt: (rank) => `Livello finale: ${rankName(rank)}`,
    found: (found, all, hintCount) =>
      `${words(found)} su ${all}, ${hintCount > 0 ? hints(hintCount) : 'senza aiuti'}`,
    record: (count) => `${boards(count)}, per livello`,
    words: 'Parole',
    playOn: 'Punta a Perfetto',
    showResult: 'Risultato',
    showBoard: 'Vedi la griglia',
    backToBoard: 'Continua',
    close: 'Chiudi il risultato',
  },
  quartilesShare: {
    unlimited: 'Infinito',
    daily: (number) => `#${number}`,
    practice: (board) => `${board} (allenamento)`,
    score: (rank, score) => `${rankName(rank)}, ${points(score)}`,
    counts: (found, all, bonus, hintCount) =>
      `${found}/${all} parole${bonus > 0 ? ` +${bonus} bonus` : ''}${hintCount > 0 ? `, ${hints(hintCount)}` : ''}`,
  },
  quartilesStats: {
    modes: { daily: 'Del giorno', unlimited: 'Infinito', theme: 'Temi' },
    expertRate: 'Da Esperto',
    rankName,
    chart: 'Griglie per livello',
    bar: (count, rank) => `${boards(count)} al livello ${rankName(rank)}`,
    legend: {
      won: 'Esperto in giornata',
      late: 'Esperto dopo',
      lost: 'Abbandonata',
      begun: 'Iniziata',
    },
    day: (status, rank) =>
      rankName(rank) +
      { won: ', in giornata', late: ', dopo', lost: ', griglia abbandonata', begun: '' }[status],
  },
  quartilesStatus: {
    start: 'Unisci fino a quattro tessere in una parola.',
    practice: 'L’allenamento non conta.',
    expert: 'Esperto! Ora punta a Perfetto.',
    perfect: 'Perfetto! Ogni altra parola è un bonus.',
    found: 'Parole trovate',
    noneFound: 'Le parole che trovi compaiono qui.',
    bonus: 'Una parola bonus',
    replay: 'Rigioca',
    replayAsPractice: 'Rigioca per allenarti',
    aims: { quartile: 'Un Quartile', shorter: 'Una parola più corta', other: 'Un’altra parola' },
    replacesPractice: 'Sostituirà la griglia di allenamento che hai in sospeso.',
    replayAnyway: 'Rigioca comunque',
    rearranged: { shuffled: 'Tessere mescolate.', sorted: 'Tessere ordinate.' },
    clue: (aim, length, start) => [
      `${aim}: ${length} lettere`,
      ...(start ? [', inizia con ', start] : []),
    ],
  },
  quartilesWordList: {
    worth: (score, note) =>
      `${note ? `${{ missed: 'mancata', bonus: 'bonus' }[note]}, ` : ''}${score} pt`,
  },
  quartilesWord: {
    hintsTitle: 'Aiuti',
    hintSteps:
      'Ogni aiuto è un passo: la lunghezza di una parola, la sua definizione, poi le sue tessere, tranne l’ultima.',
    hintsAreTold: (count) => `${hintsUsed(count)} Il risultato lo dirà.`,
    title: 'Parole',
    filter: 'Filtro',
    filterName: (filter) =>
      typeof filter === 'number'
        ? countOf(filter, 'tessera', 'tessere')
        : { all: 'Tutte', quartiles: 'Quartiles' }[filter],
    noneFound: 'Ancora nessuna.',
    bonusFound: (count) => `Hai trovato anche ${words(count)} bonus.`,
    pickForMeaning: 'Scegli una parola per vederne la definizione.',
    hintsUsed,
    askToGiveUp: 'Abbandona…',
    giveUpTitle: 'Vuoi abbandonare?',
    giveUpWarning:
      'Vedrai le parole che ti mancano, e il tuo punteggio in questa griglia sarà definitivo.',
    giveUpEndsStreak: (streak) =>
      `La tua serie di ${countOf(streak, 'vittoria', 'vittorie')} si interromperà.`,
    giveUp: 'Abbandona',
  },
};
