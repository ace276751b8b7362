import type { QuadCatalogs } from '../catalogs.ts';

export const quad: QuadCatalogs = {
  quadPlay: {
    begins: 'Descubra quatro palavras em nove palpites. Cada palpite vale nos quatro tabuleiros.',
    wordsAre: (words) => ['As palavras são ', words],
    revealTitle: 'Revelar as palavras?',
  },
  quadHelp: {
    title: 'Como jogar',
    goal: 'Descubra quatro palavras secretas em nove palpites. Cada palpite vale em todos os tabuleiros ainda não resolvidos, e cada casa informa sobre sua letra naquele tabuleiro:',
    keys: 'As quatro marcas de uma tecla são a letra nos quatro tabuleiros, da esquerda para a direita. Um tabuleiro resolvido não tem marca.',
    modes:
      'O Diário tem quatro palavras por dia, as mesmas para todos aqui. O Ilimitado nunca acaba.',
    review:
      'Depois da partida, a análise mostra as palavras que cada palpite deixou e o que o treinador teria jogado.',
  },
  quadResult: {
    praise: 'As quatro!',
    missed: (words) => ['Sem descobrir: ', words],
    wordsWere: (words) => ['As palavras eram ', words],
    coachTook: 'Treinador',
    coachChoice: (word) => ['Escolha do treinador: ', word],
    coachAgrees: 'O treinador escolheria o mesmo',
    solved: 'Resolvido',
    wordsLeft: 'As palavras que restam',
    method:
      'O treinador joga uma palavra assim que ela é certa. Senão, escolhe o palpite que deixa menos a fazer em todos os tabuleiros abertos.',
  },
};
