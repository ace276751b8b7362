import type { Known } from '../../games/wordle/rules/coach/lesson.ts';
import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { times } from './typed-words.ts';

const PLACES = ['eerste', 'tweede', 'derde', 'vierde', 'vijfde', 'zesde', 'zevende', 'achtste'];

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `er geen ${letter} in zat`;
    case 'elsewhere':
      return `de ${letter} niet op de ${PLACES[known.index]} plek stond`;
    case 'moved':
      return `de ${letter} op de ${PLACES[known.index]} plek stond`;
    case 'missing':
      return `er ${known.count > 1 ? `${times(known.count)} ` : ''}een ${letter} in zat`;
  }
}

const words = (count: number): string => countOf(count, 'woord', 'woorden');

export const wordleReview: WordleCatalogs['wordleReview'] = {
  revealed: 'Het woord is onthuld, dus de scores daarna zijn geflatteerd.',
  skill: 'Inzicht',
  luck: 'Geluk',
  lesson(what, { before, after, played }, display) {
    const all = number(before);
    switch (what.code) {
      case 'only-word':
        return 'Dit was het enige woord dat nog over was.';
      case 'fair-chance':
        return `Op de laatste rij maakte geen woord meer kans dan het jouwe: 1 op ${all}.`;
      case 'first-try':
        return `In één keer! De kans daarop was 1 op ${all}.`;
      case 'played-before':
        return 'Dit woord had je al gespeeld, dus je werd er niets wijzer van.';
      case 'well-played':
        return played.largest === 1
          ? `Goed gespeeld: hiermee houd je ${before === 2 ? 'de twee' : `alle ${all}`} woorden uit elkaar.`
          : `Goed gespeeld: van de ${all} woorden blijven er hoogstens ${number(played.largest)} over.`;
      case 'knew':
        return `Je wist dat ${knew(what.known, display(what.known.letter))}.`;
    }
    const [better, { groups, largest }] = [display(what.better.guess), what.better];
    return {
      unlisted: `Je woord past bij de kleuren, maar staat niet op de lijst van de coach; ${better} wel.`,
      'leaves-more': `${after > 0 ? 'Je woord' : 'Gewonnen, maar je woord'} had ${words(played.largest)} kunnen overlaten; ${better} hoogstens ${number(largest)}.`,
      'could-not-win': `Je woord kon de oplossing niet zijn; ${better} wel.`,
      'fewer-groups': `${better} vertelt je meer: het kan ${number(groups)} kleurpatronen opleveren, jouw woord maar ${number(played.groups)}.`,
      'harder-groups': `${better} laat woorden over die makkelijker uit elkaar te houden zijn.`,
    }[what.code];
  },
  figures: 'Cijfers',
  figuresAndChoices: 'Cijfers en alternatieven',
  luckOf: (luck) => `Geluk ${luck}.`,
  narrowed: (before, after) =>
    `Eerst ${words(before)}, daarna ${after > 0 ? number(after) : 'opgelost'}.`,
  guess: 'Poging',
  yours: (word) => [word, ' (van jou)'],
  mostLeft: 'Hoogstens over',
  widened:
    'De oplossing staat niet op de gewone lijst van de coach, dus het hele spel wordt beoordeeld met een ruimere lijst.',
  method:
    'Inzicht is 99, min een punt voor elk honderdste van een poging dat jouw woord gemiddeld meer kost dan dat van de coach. Geluk is hoe vaak je bij een andere mogelijke oplossing meer woorden had overgehouden.',
  chart: 'Woorden over',
  you: 'Jij',
  coach: 'Coach',
  chartInWords: (yours, coachs) =>
    `Bij jou: ${commaList(yours.map(number))}. Bij de coach: ${commaList(coachs.map(number))}.`,
  solved: 'Opgelost',
  start: 'Start',
};
