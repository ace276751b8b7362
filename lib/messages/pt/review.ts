import type { Known } from '../../games/wordle/rules/coach/lesson.ts';
import type { WordleCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';

const PLACES = ['primeira', 'segunda', 'terceira', 'quarta', 'quinta', 'sexta', 'sétima', 'oitava'];

const words = (count: number): string => countOf(count, 'palavra', 'palavras');

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `não havia nenhum ${letter}`;
    case 'elsewhere':
      return `o ${letter} não era a ${PLACES[known.index]} letra`;
    case 'moved':
      return `o ${letter} era a ${PLACES[known.index]} letra`;
    case 'missing':
      return known.count > 1
        ? `a palavra tinha ${known.count} letras ${letter}`
        : `o ${letter} estava na palavra`;
  }
}

export const wordleReview: WordleCatalogs['wordleReview'] = {
  revealed: 'A palavra foi revelada, então as notas daí em diante favorecem você.',
  skill: 'Técnica',
  luck: 'Sorte',
  lesson(what, { before, after, played }, display) {
    switch (what.code) {
      case 'only-word':
        return 'Era a única palavra que restava.';
      case 'fair-chance':
        return `Na última linha, sua palavra tinha tanta chance quanto qualquer outra: uma em ${number(before)}.`;
      case 'first-try':
        return `De primeira! A chance era de uma em ${number(before)}.`;
      case 'played-before':
        return 'Você já tinha jogado esta palavra, então ela não disse nada de novo.';
      case 'well-played':
        return played.largest === 1
          ? `Boa jogada: distingue ${before === 2 ? 'as duas' : `todas as ${number(before)}`} palavras.`
          : `Boa jogada: de ${words(before)}, deixa no máximo ${number(played.largest)}.`;
      case 'knew':
        return `Você já sabia que ${knew(what.known, display(what.known.letter))}.`;
    }
    const [better, { groups, largest }] = [display(what.better.guess), what.better];
    return {
      unlisted: `Sua palavra bate com as cores, mas não está na lista do treinador; ${better} está.`,
      'leaves-more': `${after > 0 ? 'Sua palavra' : 'Venceu, mas'} podia ter deixado ${words(played.largest)}; ${better}, no máximo ${number(largest)}.`,
      'could-not-win': `Sua palavra não podia ser a resposta; ${better} podia.`,
      'fewer-groups': `${better} informa mais: as cores podem sair de ${number(groups)} formas; as da sua palavra, de ${number(played.groups)}.`,
      'harder-groups': `${better} deixa palavras mais fáceis de distinguir.`,
    }[what.code];
  },
  figures: 'Números',
  figuresAndChoices: 'Números e outras opções',
  luckOf: (luck) => `Sorte: ${luck}.`,
  narrowed: (before, after) =>
    `${words(before)} antes, ${after > 0 ? `${number(after)} depois` : 'e você acertou'}.`,
  guess: 'Palpite',
  yours: (word) => [word, ' (o seu)'],
  mostLeft: 'Deixa até',
  widened:
    'A resposta não está na lista habitual do treinador, então a partida toda é avaliada com uma lista mais ampla.',
  method:
    'A técnica começa em 99 e cai um ponto para cada centésimo de palpite que a sua palavra custa a mais, em média, em relação à do treinador. A sorte indica com que frequência outra resposta possível teria deixado mais palavras.',
  chart: 'Palavras restantes',
  you: 'Você',
  coach: 'Treinador',
  chartInWords: (yours, coachs) =>
    `As suas: ${commaList(yours.map(String))}. As do treinador: ${commaList(coachs.map(String))}.`,
  solved: 'Resolvido',
  start: 'Início',
};
