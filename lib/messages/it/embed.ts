import { LONGEST_GAME_LINK } from '../../widget/game-link.ts';
import type { EmbedCatalogs } from '../catalogs.ts';
import { countOf, formFor, number, quoted } from './grammar.ts';

const words = (count: number): string => countOf(count, 'parola', 'parole');

const at = (line: number, text: string): string => `Riga ${line}, ${quoted(text, 40)}`;

export const embed: EmbedCatalogs = {
  embedPage: {
    heading: 'Crea un gioco di parole per la tua classe o il tuo sito',
    lead: 'Scegli le parole e prova il gioco. Poi invia un link, o incolla il gioco in una pagina.',
    openEarlier: 'Modifica un link o uno snippet già creato',
    earlier: 'Incolla il link, l’iframe o lo snippet',
    open: 'Apri',
    notASnippet: 'Non è un link, un iframe o uno snippet creato in questa pagina.',
    startNew: 'Crea un altro gioco',
    backToReplaced: 'Torna al modulo di prima',
    unsaved: 'Questo browser non conserva il modulo. Copia il tuo link prima di uscire.',
    choices: {
      '': 'A scelta',
      daily: 'Del giorno',
      unlimited: 'Infinito',
      light: 'Chiaro',
      dark: 'Scuro',
    },
    controlNames: {
      reveal: 'Svela',
      hints: 'Aiuti',
      'new-game': 'Nuova',
      settings: 'Impostazioni',
      stats: 'Statistiche',
    },
    options: 'Opzioni',
    rules: 'Regole',
    linkHeading: 'Un titolo per la pagina del link, se vuoi',
    puzzle: 'Contenuto',
    game: 'Gioco',
    words: 'Parole',
    builtIn: 'Incluse',
    mode: 'Modalità',
    save: 'Salva i progressi',
    saveNote: 'Nel browser di chi gioca.',
    look: 'Aspetto',
    theme: 'Tema',
    resetColours: 'Ripristina',
    controls: 'Pulsanti',
    preview: 'Provalo',
    previewIsEarly: 'Il tuo gioco non è ancora iniziato. Ecco come sarà il primo giorno.',
    noPreview: 'Correggi ciò che è segnato in rosso e il gioco comparirà qui.',
    publish: 'Condividilo',
    editsAreSafe:
      'Dopo una modifica, invia il nuovo link o incolla il nuovo codice: chi gioca mantiene le serie e i giorni completati. Per una lista separata, scegli «Crea un altro gioco».',
    keptByAddress:
      'Come lo snippet che hai aperto, anche questo lega i progressi all’indirizzo della pagina. Incollalo al posto di quello vecchio.',
    link: 'Un link, senza bisogno di un sito tuo',
    copyLink: 'Copia il link',
    openLink: 'Aprilo',
    linkTooLong: (limit) =>
      `È troppo per un link, che ha un limite di ${number(limit)} caratteri. Usa lo snippet o una lista più corta.`,
    frame: 'Un iframe, per gli editor che eliminano gli script',
    copyFrame: 'Copia l’iframe',
    snippet: 'Uno snippet HTML, per la tua pagina',
    noSnippet: 'Prima correggi ciò che è segnato in rosso.',
    copy: 'Copia l’HTML',
    copied: 'Copiato.',
    copyRefused: 'Il browser ha negato l’accesso agli appunti. Copia il testo selezionato.',
    hosting: (folder) => [
      'Lo script si carica da questo sito, che deve consentire altre origini (CORS). Puoi anche copiare la sua cartella ',
      folder,
      ' sul tuo.',
    ],
  },
  gameLink: {
    problems: {
      'too-long': `Questo link è troppo lungo. Il limite è di ${number(LONGEST_GAME_LINK)} caratteri.`,
      'not-a-link':
        'Questo link non contiene un gioco. Chiedi il link completo, con tutto ciò che segue il #.',
      newer: 'Questo link viene da una versione più recente del sito.',
      'cut-short': 'Questo link è incompleto: manca la fine. Copialo di nuovo.',
      damaged: 'Questo link è danneggiato: un carattere è stato cambiato o è andato perso.',
    },
    notLoaded: 'Il gioco non si è caricato. Controlla la connessione, poi ricarica la pagina.',
    playOurs: 'Vai ai giochi di oggi',
  },
  pastedList: {
    problem: (line, text, problem) => `${at(line, text)}. ${problem}`,
    question: (line, text) => `${at(line, text)}: è una parola sola?`,
    join: 'Una parola sola',
    split: (count) => `${count} parole separate`,
    skip: 'Escludila',
    joinAll: 'Sempre una parola sola',
    splitAll: 'Sempre parole separate',
    heading: (line, text) => `${at(line, text)}: messa da parte come titolo.`,
    leftOut: (line, text) => `${at(line, text)}: esclusa.`,
    keep: 'Mettila nella lista',
    askAgain: 'Annulla le mie risposte',
    moreProblems: (count) =>
      formFor(count, 'E un altro problema.', `E altri ${number(count)} problemi.`),
    table: 'Le parole come sono state interpretate',
    number: 'N.',
    word: 'Parola',
    clue: 'Indizio',
    firstRows: (shown, count) => `Queste sono le prime ${shown} parole su ${number(count)}.`,
  },
  quadEmbed: {
    ownWords: 'Le mie 4 parole',
    words: 'Quattro parole di cinque lettere',
    wordCount: (count) => `Servono quattro parole, e questa lista ne ha ${count}.`,
    badWord: (text, problem) => `${quoted(text, 24)}: ${problem}`,
    twice: 'È due volte nella lista.',
  },
  quartilesEmbed: {
    ownBoard: 'Le mie 5 parole',
    words: 'Cinque parole da 8 a 16 lettere, o un link ottenuto con «Crea una griglia»',
    wordCount: (needed, count) =>
      `Per una griglia servono ${needed} parole, e questa lista ne ha ${number(count)}.`,
    noClues: 'Quartiles non mostra indizi, quindi quelli di questa lista sono esclusi.',
    tiles: 'Tessere',
  },
  wordleEmbed: {
    puzzles: { secret: 'Parola mia', list: 'Lista mia' },
    secret: 'Una parola da 3 a 12 lettere. Non comparirà nel codice sorgente della tua pagina.',
    clue: 'Un indizio, se vuoi',
    list: 'Le tue parole, da 3 a 12 lettere ciascuna',
    listHelp:
      'Incollale così come sono: numeri e punti elenco vengono tolti. Per gli indizi, incolla due colonne da un foglio di calcolo o metti i due punti dopo la parola.',
    listModes: { daily: 'Una al giorno', unlimited: 'A caso' },
    start: 'Primo giorno',
    schoolDays: 'Solo nei giorni di scuola',
    schoolDaysNote: 'Dal lunedì al venerdì. Il fine settimana non interrompe le serie.',
    otherDays: (days) => `Come nello snippet che hai aperto: ${days}.`,
    ends: 'Termina a fine lista',
    endsNote: 'Altrimenti ricomincia da capo.',
    date: 'Data',
    today: 'Oggi',
    faults: {
      empty: 'La lista è vuota.',
      'too-many': 'La lista supera il limite di 50.000 parole.',
      'bad-start': 'Il primo giorno non è una data utilizzabile.',
    },
    longClue: (problem) => `Il suo indizio è troppo lungo. ${problem}`,
    secondClue: (line) => `Ha un altro indizio alla riga ${line}. Una parola può averne uno solo.`,
    endsOn: (count, date) => `${words(count)}. Ultimo giorno: ${date}.`,
    startsOver: (count, date) => `${words(count)}. La lista ricomincia in data ${date}.`,
    anyOrder: (count) => `${words(count)}, in ordine casuale.`,
    running: (word) =>
      `La parola di oggi è ${word}. Può cambiare se aggiungi o togli una parola; i giorni completati e le serie restano.`,
    todayChanges: (before, after) =>
      `Così cambia la parola di oggi: prima ${before ?? 'nessuna'}, ora ${after ?? 'nessuna'}. Chi ha già finito oggi mantiene il suo risultato.`,
    length: 'Lunghezza',
    anyLength: 'Libera',
    dailyLength:
      'La parola del giorno inclusa ha cinque lettere. Scegli un’altra lunghezza o un’altra modalità.',
    hardMode: 'Sempre in modalità difficile',
  },
};
