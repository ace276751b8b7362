import { EXPERT, PERFECT } from '../../games/quartiles/rules/game.ts';
import { ENGLISH } from '../../languages/english.ts';
import type { QuartilesCatalogs } from '../catalogs.ts';
import { commaList, countOf, number } from './grammar.ts';
import { rankName } from './ranks.ts';
import { typedWord } from './typed-words.ts';

const points = (count: number): string => countOf(count, 'ponto', 'pontos');

const words = (count: number): string => countOf(count, 'palavra', 'palavras');

const hints = (count: number): string => countOf(count, 'dica', 'dicas');

const boards = (count: number): string => countOf(count, 'tabuleiro', 'tabuleiros');

const hintsUsed = (count: number): string => `${countOf(count, 'dica usada', 'dicas usadas')}.`;

const entryProblem: QuartilesCatalogs['quartilesCreator']['entryProblem'] = (problem) => {
  if (problem.code === 'repeated') return 'Esta palavra já está no tabuleiro.';
  return problem.code === 'offensive' ? typedWord.offensive : typedWord.wordProblem(problem);
};

export const quartiles: QuartilesCatalogs = {
  quartilesBoardList: {
    title: 'Mais tabuleiros',
    create: 'Criar um tabuleiro',
    openLink: 'Abrir um link ou código',
    made: 'Criados e compartilhados',
    themes: 'Temas',
    removeTitle: 'Remover este tabuleiro?',
    remove: 'Remover',
    removeWarning: (board) => ['Seu progresso em ', board, ' também será apagado.'],
    removeNamed: (board) => `Remover: ${board}`,
    unplayed: 'Novo',
    someTiles: (tiles) => `${tiles.join(' · ')} …`,
  },
  quartilesCard: { done: rankName, begun: (rank) => `${rankName(rank)} até agora`, points },
  quartilesCreator: {
    title: 'Criar um tabuleiro',
    lead: 'Digite cinco palavras em inglês de 8 a 16 letras. Cada uma será cortada em quatro peças.',
    word: (place) => `Palavra ${place}`,
    boardName: 'Título',
    cut: 'Cortar em peças',
    entryProblem,
    unusableWord: (problem) =>
      `Uma das palavras deste tabuleiro não pode ser usada. ${entryProblem(problem)}`,
    cuts: 'Cortes',
    cutsOf: (word) => `Cortes de ${word}`,
    fair: 'Um tabuleiro justo.',
    unfair: 'Dá para jogar, mas não é totalmente justo.',
    flaw(flaw) {
      switch (flaw.code) {
        case 'repeated-tile':
          return `A peça ${ENGLISH.display(flaw.letters)} aparece mais de uma vez.`;
        case 'extra-quartile':
          return `${ENGLISH.display(flaw.letters)} é mais uma palavra de quatro peças.`;
        case 'two-spellings':
          return `Dá para formar ${ENGLISH.display(flaw.letters)} de duas maneiras.`;
        case 'offensive':
          return 'As peças podem formar uma palavra ofensiva.';
        case 'offensive-tile':
          return 'Uma das peças pode ser lida como palavra ofensiva.';
        case 'short-of-expert':
          return `As palavras comuns só somam ${points(flaw.score)}: não dá para chegar a Mestre.`;
        case 'too-few-words':
          return `Tem só ${words(flaw.count)}; o mínimo habitual é ${number(flaw.limit)}.`;
        case 'too-many-words':
          return `Tem ${words(flaw.count)}; o máximo habitual é ${number(flaw.limit)}.`;
      }
    },
    unknownWords: (unknown) =>
      `Confira a grafia do que não está no dicionário: ${commaList(unknown)}.`,
    summary: (count, score) => `${words(count)}, até ${points(score)}`,
    back: 'Voltar',
    play: 'Jogar',
    unfairOwnBoard: '<quartiles-game>: este tabuleiro não é totalmente justo.',
  },
  quartilesData: {
    played: 'Quartiles: tabuleiros jogados',
    streak: 'Quartiles diário: sequência',
    unlimitedStreak: 'Quartiles Ilimitado: sequência',
  },
  quartilesHelp: {
    title: 'Como jogar',
    goal: 'Junte de uma a quatro peças, em ordem, para formar uma palavra em inglês. As peças ficam no tabuleiro e servem para quantas palavras você quiser. Quanto mais peças, mais pontos:',
    quartilesHeading: 'Quartiles',
    quartiles: (bonus) =>
      `O tabuleiro vem de cinco palavras de quatro peças, os Quartiles, que juntas usam cada peça uma vez. Encontrar as cinco dá mais ${points(bonus)}.`,
    ranksHeading: 'Níveis',
    ranks: (scores) =>
      `${commaList(scores.map((score, index) => `${rankName(index + 1)} ${score}`))}. Perfeito é encontrar todas as palavras comuns do tabuleiro. Chegue a Mestre no próprio dia para manter sua sequência.`,
    bonusHeading: 'Palavras bônus',
    bonus:
      'Palavras menos comuns pontuam normalmente, mas não entram na contagem nem são necessárias para o Perfeito.',
    keysHeading: 'Teclas',
    typing: 'Digite as letras de uma palavra para escolher as peças dela.',
    keys: 'Enter envia, Backspace remove, Esc limpa e Espaço mistura.',
    dragging: 'Arraste uma peça escolhida para movê-la, ou chegue a ela com Tab e use as setas.',
  },
  quartilesLeave: {
    title: 'Sair deste tabuleiro?',
    beforeExpert:
      'Ele fica nas suas estatísticas com o nível atual e encerra sua sequência no modo Ilimitado.',
    atExpert: (wordsLeft) =>
      `Ele fica nas suas estatísticas como Mestre, a ${words(wordsLeft)} do Perfeito.`,
    noWayBack: 'Você não poderá voltar a ele.',
  },
  quartilesPlay: {
    found: (word, score, feat) => `${word} +${score}${feat ? `. ${feat}` : ''}`,
    feats: {
      perfect: 'Perfeito!',
      'all-quartiles': 'Os cinco Quartiles!',
      expert: 'Mestre!',
      quartile: 'Um Quartile!',
      bonus: 'Palavra bônus!',
    },
    alreadyFound: (word) => `Você já encontrou ${word}`,
    obscure: (word) => `${word} existe, mas é rara demais para pontuar`,
    british: (word) => `${word} é uma grafia britânica. Só vale em tabuleiros mais novos`,
    notAWord: (word) => `${word} não está na lista de palavras`,
    partOfTile: (letters) => `${letters} não é uma peça inteira`,
    noSuchTile: (letters) => `Nenhuma peça livre começa com ${letters}`,
    badPaste: 'Cole uma só palavra que estas peças formem',
    noTiles: 'Primeiro escolha alguma peça',
    tooManyTiles: 'Uma palavra tem no máximo quatro peças',
  },
  quartilesResult: {
    praise(rank, gaveUp) {
      if (rank === PERFECT) return 'Todas as palavras!';
      if (rank === EXPERT) return gaveUp ? 'Um final de Mestre!' : 'Você virou Mestre!';
      return rank > 3 ? `Mandou bem, ${rankName(rank)}` : 'Até a próxima';
    },
    summary: (score, bonus, hintCount) =>
      [points(score), bonus > 0 && `${number(bonus)} bônus`, hintCount > 0 && hints(hintCount)]
        .filter(Boolean)
        .join(' · '),
    perfect: 'Perfeito!',
    endedAt: (rank) => `Nível final: ${rankName(rank)}`,
    found: (found, all, hintCount) =>
      `${found} de ${words(all)}, ${hintCount > 0 ? hints(hintCount) : 'sem dicas'}`,
    record: (count) => `${boards(count)}, por nível`,
    words: 'Lista',
    playOn: 'Rumo ao Perfeito',
    showResult: 'Resultado',
    showBoard: 'Ver o tabuleiro',
    backToBoard: 'Continuar',
    close: 'Fechar o resultado',
  },
  quartilesShare: {
    unlimited: 'Ilimitado',
    daily: (puzzle) => `#${puzzle}`,
    practice: (board) => `${board} (treino)`,
    score: (rank, score) => `${rankName(rank)}, ${points(score)}`,
    counts: (found, all, bonus, hintCount) =>
      `${found}/${words(all)}${bonus > 0 ? ` +${number(bonus)} bônus` : ''}${hintCount > 0 ? `, ${hints(hintCount)}` : ''}`,
  },
  quartilesStats: {
    modes: { daily: 'Diário', unlimited: 'Ilimitado', theme: 'Temas' },
    expertRate: 'Como Mestre',
    rankName,
    chart: 'Tabuleiros por nível',
    bar: (count, rank) => `${boards(count)} no nível ${rankName(rank)}`,
    legend: { won: 'Mestre no dia', late: 'Mestre depois', lost: 'Desistência', begun: 'Começado' },
    day: (status, rank) =>
      rankName(rank) +
      { won: ', no dia', late: ', depois', lost: ', desistência', begun: '' }[status],
  },
  quartilesStatus: {
    start: 'Forme uma palavra com até quatro peças.',
    practice: 'O treino não conta.',
    expert: 'Mestre! Continue até o Perfeito.',
    perfect: 'Perfeito! Se sobrar alguma, é bônus.',
    found: 'Palavras encontradas',
    noneFound: 'As palavras que você encontrar aparecem aqui.',
    bonus: 'Palavra bônus',
    replay: 'Repetir',
    replayAsPractice: 'Repetir como treino',
    aims: { quartile: 'Um Quartile', shorter: 'Uma palavra menor', other: 'Outra palavra' },
    replacesPractice: 'Isso substitui seu tabuleiro de treino inacabado.',
    replayAnyway: 'Repetir mesmo assim',
    rearranged: { shuffled: 'Peças misturadas.', sorted: 'Peças ordenadas.' },
    clue: (aim, length, start) => [
      `${aim}: ${length} letras`,
      ...(start ? [', começa com ', start] : []),
    ],
  },
  quartilesWordList: {
    worth: (score, note) =>
      `${note ? `${{ missed: 'faltou', bonus: 'bônus' }[note]}, ` : ''}${countOf(score, 'pt', 'pts')}`,
  },
  quartilesWord: {
    hintsTitle: 'Dicas',
    hintSteps:
      'Cada dica é um passo: o tamanho de uma palavra, o significado e depois as peças, menos a última.',
    hintsAreTold: (count) => `${hintsUsed(count)} Isso aparece no seu resultado.`,
    title: 'Lista de palavras',
    filter: 'Filtro',
    filterName: (filter) =>
      typeof filter === 'number'
        ? countOf(filter, 'peça', 'peças')
        : { all: 'Todas', quartiles: 'Quartiles' }[filter],
    noneFound: 'Nenhuma encontrada ainda.',
    bonusFound: (count) => `Você também encontrou ${words(count)} bônus.`,
    pickForMeaning: 'Escolha uma palavra para ver o que significa.',
    hintsUsed,
    askToGiveUp: 'Desistir…',
    giveUpTitle: 'Desistir?',
    giveUpWarning:
      'Você verá as palavras que faltaram, e sua pontuação neste tabuleiro será definitiva.',
    giveUpEndsStreak: (streak) => `Isso encerra sua sequência de ${number(streak)}.`,
    giveUp: 'Desistir',
  },
};
