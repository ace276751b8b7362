import { LONGEST_GAME_LINK } from '../../widget/game-link.ts';
import type { EmbedCatalogs } from '../catalogs.ts';
import { countOf } from '../en/grammar.ts';
import { number, quoted } from './grammar.ts';

const at = (line: number, text: string): string => `Regel ${line}, ${quoted(text, 40)}`;

const words = (count: number): string => countOf(count, 'woord', 'woorden');

export const embed: EmbedCatalogs = {
  embedPage: {
    heading: 'Maak een woordspel voor je klas of site',
    lead: 'Kies de woorden en probeer het spel. Stuur daarna een link of plak het in een pagina.',
    openEarlier: 'Eerdere link of snippet bewerken',
    earlier: 'Plak de link, het iframe of de snippet',
    open: 'Openen',
    notASnippet: 'Dit is geen link, iframe of snippet van deze pagina.',
    startNew: 'Nog een spel maken',
    backToReplaced: 'Terug naar je vorige formulier',
    unsaved: 'Deze browser bewaart het formulier niet. Kopieer je link voordat je weggaat.',
    choices: { '': 'Beide', daily: 'Dagelijks', unlimited: 'Vrij', light: 'Licht', dark: 'Donker' },
    controlNames: {
      reveal: 'Onthul',
      hints: 'Hints',
      'new-game': 'Nieuw',
      settings: 'Instellingen',
      stats: 'Statistieken',
    },
    options: 'Opties',
    rules: 'Regels',
    linkHeading: 'Een titel voor de pagina van de link, als je wilt',
    puzzle: 'Puzzel',
    game: 'Spel',
    words: 'Woorden',
    builtIn: 'Standaard',
    mode: 'Modus',
    save: 'Voortgang opslaan',
    saveNote: 'In de browser van de speler.',
    look: 'Uiterlijk',
    theme: 'Thema',
    resetColours: 'Resetten',
    controls: 'Knoppen',
    preview: 'Probeer het',
    previewIsEarly: 'Je spel is nog niet begonnen. Zo ziet de eerste dag eruit.',
    noPreview: 'Verbeter wat rood is gemarkeerd, dan verschijnt het spel hier.',
    publish: 'Deel het',
    editsAreSafe:
      'Stuur na een wijziging de nieuwe link of plak de nieuwe code: spelers houden hun reeksen en afgeronde dagen. Kies ‘Nog een spel maken’ voor een aparte lijst.',
    keptByAddress:
      'Net als de snippet die je hebt geopend, bewaart deze de voortgang onder het adres van de pagina. Plak hem waar de oude stond.',
    link: 'Een link, waarvoor je geen eigen site nodig hebt',
    copyLink: 'Kopieer link',
    openLink: 'Openen',
    linkTooLong: (limit) =>
      `Dit is te veel voor een link, die hoogstens ${number(limit)} tekens mag hebben. Gebruik de snippet of een kortere lijst.`,
    frame: 'Een iframe, voor editors die scripts weghalen',
    copyFrame: 'Kopieer iframe',
    snippet: 'Een HTML-snippet, voor je eigen pagina',
    noSnippet: 'Verbeter eerst wat rood is gemarkeerd.',
    copy: 'Kopieer HTML',
    copied: 'Gekopieerd.',
    copyRefused: 'De browser blokkeert het klembord. Kopieer de geselecteerde tekst.',
    hosting: (folder) => [
      'Het script wordt geladen vanaf deze site, die andere origins moet toestaan (CORS). Je kunt de map ',
      folder,
      ' ook naar je eigen site kopiëren.',
    ],
  },
  gameLink: {
    problems: {
      'too-long': `Deze link bevat te veel. Het maximum is ${number(LONGEST_GAME_LINK)} tekens.`,
      'not-a-link':
        'In deze link zit geen spel. Vraag om de hele link, met alles wat na de # komt.',
      newer: 'Deze link komt uit een nieuwere versie van deze site.',
      'cut-short': 'Deze link is afgebroken: het einde ontbreekt. Kopieer hem opnieuw.',
      damaged: 'Deze link is beschadigd: er is een teken veranderd of weggevallen.',
    },
    notLoaded: 'Het spel is niet geladen. Controleer de verbinding en herlaad de pagina.',
    playOurs: 'Speel de puzzels van vandaag',
  },
  pastedList: {
    problem: (line, text, problem) => `${at(line, text)}: ${problem}`,
    question: (line, text) => `${at(line, text)}: is dit één woord?`,
    join: 'Eén woord',
    split: (count) => `${number(count)} losse woorden`,
    skip: 'Weglaten',
    joinAll: 'Telkens één woord',
    splitAll: 'Allemaal losse woorden',
    heading: (line, text) => `${at(line, text)}, is als kopje apart gezet.`,
    leftOut: (line, text) => `${at(line, text)}, is weggelaten.`,
    keep: 'Zet in de lijst',
    askAgain: 'Wis mijn antwoorden',
    moreProblems: (count) => `En nog ${countOf(count, 'probleem', 'problemen')}.`,
    table: 'De woorden zoals ze zijn herkend',
    number: 'Nr.',
    word: 'Woord',
    clue: 'Aanwijzing',
    firstRows: (shown, count) => `Dit zijn de eerste ${number(shown)} van ${words(count)}.`,
  },
  quadEmbed: {
    ownWords: 'Mijn vier woorden',
    words: 'Vier woorden van vijf letters',
    wordCount: (count) => `Er zijn vier woorden nodig, en deze lijst heeft er ${count}.`,
    badWord: (text, problem) => `${quoted(text, 24)}: ${problem}`,
    twice: 'Het staat twee keer in de lijst.',
  },
  quartilesEmbed: {
    ownBoard: 'Mijn vijf woorden',
    words: 'Vijf woorden van 8 tot 16 letters, of een link uit ‘Bord maken’ in het spel',
    wordCount: (needed, count) =>
      `Een bord heeft ${words(needed)} nodig, en deze lijst heeft er ${number(count)}.`,
    noClues: 'Quartiles toont geen aanwijzingen, dus die uit deze lijst vallen weg.',
    tiles: 'Tegels',
  },
  wordleEmbed: {
    puzzles: { secret: 'Mijn woord', list: 'Mijn lijst' },
    secret: 'Een woord van 3 tot 12 letters. Het is niet te zien in de broncode van je pagina.',
    clue: 'Een aanwijzing, als je wilt',
    list: 'Je woorden, elk van 3 tot 12 letters',
    listHelp:
      'Plak ze zoals je ze hebt: nummers en opsommingstekens vallen weg. Plak voor aanwijzingen twee kolommen uit een spreadsheet, of zet een dubbele punt achter het woord.',
    listModes: { daily: 'Eén per dag', unlimited: 'Willekeurig' },
    start: 'Eerste dag',
    schoolDays: 'Alleen schooldagen',
    schoolDaysNote: 'Maandag tot en met vrijdag. Een weekend breekt geen reeks.',
    otherDays: (days) => `Zoals in de snippet die je hebt geopend: ${days}.`,
    ends: 'Stoppen na de lijst',
    endsNote: 'Anders begint die opnieuw.',
    date: 'Datum',
    today: 'Vandaag',
    faults: {
      empty: 'De lijst is leeg.',
      'too-many': 'De lijst heeft meer dan 50.000 woorden, en dat is het maximum.',
      'bad-start': 'De eerste dag is geen bruikbare datum.',
    },
    longClue: (problem) => `De aanwijzing is te lang. ${problem}`,
    secondClue: (line) =>
      `Op regel ${line} staat er nog een aanwijzing voor. Een woord heeft er maar één.`,
    endsOn: (count, date) => `${words(count)}. Op ${date} komt het laatste.`,
    startsOver: (count, date) => `${words(count)}. Op ${date} begint de lijst opnieuw.`,
    anyOrder: (count) => `${words(count)}, in willekeurige volgorde.`,
    running: (word) =>
      `Het woord van vandaag is ${word}. Dat kan veranderen als je een woord toevoegt of verwijdert; afgeronde dagen en reeksen blijven.`,
    todayChanges: (before, after) =>
      `Hierdoor verandert het woord van vandaag (was: ${before ?? 'geen'}, wordt: ${after ?? 'geen'}). Wie vandaag al klaar is, houdt dat resultaat.`,
    length: 'Lengte',
    anyLength: 'Alle',
    dailyLength: 'De standaarddagpuzzel heeft vijf letters. Kies een andere lengte of modus.',
    hardMode: 'Altijd de moeilijke modus',
  },
};
