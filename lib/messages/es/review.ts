import type { Known } from '../../games/wordle/rules/coach/lesson.ts';
import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';

const PLACES = ['primera', 'segunda', 'tercera', 'cuarta', 'quinta', 'sexta', 'séptima', 'octava'];

const words = (count: number): string => countOf(count, 'palabra', 'palabras');

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `no había ninguna ${letter}`;
    case 'elsewhere':
      return `la ${letter} no era la ${PLACES[known.index]} letra`;
    case 'moved':
      return `la ${letter} era la ${PLACES[known.index]} letra`;
    case 'missing':
      return known.count > 1
        ? `la palabra tenía ${known.count} letras ${letter}`
        : `la ${letter} estaba en la palabra`;
  }
}

export const wordleReview: WordleCatalogs['wordleReview'] = {
  revealed: 'Se reveló la palabra, así que las puntuaciones posteriores te favorecen.',
  skill: 'Técnica',
  luck: 'Suerte',
  lesson(what, { before, after, played }, display) {
    switch (what.code) {
      case 'only-word':
        return 'Era la única palabra que quedaba.';
      case 'fair-chance':
        return `En la última fila, tu palabra era tan probable como cualquier otra: una entre ${number(before)}.`;
      case 'first-try':
        return `¡A la primera! La probabilidad era de una entre ${number(before)}.`;
      case 'played-before':
        return 'Ya habías jugado esta palabra, así que no te dijo nada nuevo.';
      case 'well-played':
        return played.largest === 1
          ? `Bien jugado: distingue entre las ${before === 2 ? 'dos' : number(before)} palabras.`
          : `Bien jugado: de ${words(before)}, deja ${number(played.largest)} como máximo.`;
      case 'knew':
        return `Ya sabías que ${knew(what.known, display(what.known.letter))}.`;
    }
    const [better, { groups, largest }] = [display(what.better.guess), what.better];
    return {
      unlisted: `Tu palabra encaja con los colores, pero no está en la lista del entrenador; ${better} sí.`,
      'leaves-more': `${after > 0 ? 'Tu palabra' : 'Ganó, pero'} podía dejar ${words(played.largest)}; ${better}, ${number(largest)} como máximo.`,
      'could-not-win': `Tu palabra no podía ser la respuesta; ${better} sí.`,
      'fewer-groups': `${better} da más información: sus colores pueden salir de ${number(groups)} formas; los de tu palabra, de ${number(played.groups)}.`,
      'harder-groups': `${better} deja palabras más fáciles de distinguir.`,
    }[what.code];
  },
  figures: 'Cifras',
  figuresAndChoices: 'Cifras y otras opciones',
  luckOf: (luck) => `Suerte: ${luck}.`,
  narrowed: (before, after) =>
    `${words(before)} antes${after > 0 ? `, ${number(after)} después` : ', y acertaste'}.`,
  guess: 'Intento',
  yours: (word) => [word, ' (el tuyo)'],
  mostLeft: 'Deja hasta',
  widened:
    'La respuesta no está en la lista habitual del entrenador, así que toda la partida se evalúa con una más amplia.',
  method:
    'La técnica parte de 99 y baja un punto por cada centésima de intento que tu palabra cuesta de más, en promedio, frente a la del entrenador. La suerte indica con qué frecuencia otra respuesta posible te habría dejado más palabras.',
  chart: 'Palabras restantes',
  you: 'Tú',
  coach: 'Entrenador',
  chartInWords: (yours, coachs) =>
    `Las tuyas: ${commaList(yours.map(String))}. Las del entrenador: ${commaList(coachs.map(String))}.`,
  solved: 'Resuelto',
  start: 'Inicio',
};
