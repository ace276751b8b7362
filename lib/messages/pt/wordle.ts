import type { WordleCatalogs } from '../catalogs.ts';
import { wordleData } from './data.ts';
import { commaList, countOf, formFor, number } from './grammar.ts';
import { wordleReview } from './review.ts';
import { hardMode, typedWord } from './typed-words.ts';

const PRAISE = ['De primeira!', 'Brilhante!', 'Excelente!', 'Muito bem!', 'Acertou!', 'Por pouco!'];

const hints = (count: number): string => countOf(count, 'dica', 'dicas');

const tries = (count: number): string => countOf(count, 'palpite', 'palpites');

const words = (count: number): string => countOf(count, 'palavra', 'palavras');

const matches = (count: number): string => countOf(count, 'partida', 'partidas');

const remain = (count: number): string => formFor(count, 'Resta', 'Restam');

export const wordle: WordleCatalogs = {
  guessingData: {
    playedIn: (mode) => `${mode}: partidas`,
    wonIn: (mode) => `${mode}: vitórias`,
    streakIn: (mode) => `${mode}: sequência`,
    bestStreakIn: (mode) => `${mode}: melhor sequência`,
  },
  wordleData,
  guessingReview: {
    title: 'Análise',
    thinking: 'O treinador está pensando…',
    cancel: 'Cancelar',
    ready: 'A análise está pronta.',
    yourGuesses: 'Seus palpites',
    coachGuesses: 'Os do treinador',
    wordsLeft: (count) => `${remain(count)} ${words(count)}`,
    wordList: commaList,
    coachGame: 'A partida do treinador',
    left: (count) => `${remain(count)} ${number(count)}`,
  },
  wordleReview,
  guessingCard: {
    lost: 'Não resolvido',
    won: (guesses) => `Resolvido em ${guesses}`,
    begun: (next, most) => `Palpite ${next} de ${most}`,
    puzzle: (game, puzzle) => `${game} #${puzzle}`,
  },
  wordleCard: {
    scores: (skill, luck) => `Técnica ${skill} · Sorte ${luck}`,
  },
  wordleCoach: {
    title: 'Treinador',
    steps: {
      count: 'Palavras restantes',
      letter: 'Uma letra útil',
      place: 'Uma letra no lugar',
      meaning: 'O significado',
    },
    nothingToTell: (step) => `${step}: dica pulada, sem nada a dizer`,
    hintsAreTold: 'Seu resultado vai dizer quantas dicas você usou.',
    firstHint: 'Pedir uma dica',
    nextHint: 'Próxima dica',
    backToChallenge: 'Voltar ao seu desafio inacabado',
    reviewOther: 'Analisar uma partida de outro lugar',
    challengeTitle: 'Desafiar alguém',
    challengeLead: (shortest, longest) =>
      `Escolha uma palavra de ${shortest < longest ? `${shortest} a ` : ''}${longest} letras e, se quiser, uma pista. O que você compartilha não mostra a palavra.`,
    word: 'Palavra',
    clue: 'Pista',
    unknownWord: 'Não está no dicionário. Vai funcionar, mas confira a grafia.',
    typedGameTitle: 'Analisar qualquer partida',
    guesses: 'Seus palpites, em ordem',
    answer: 'A resposta, se não for seu último palpite',
    wasHard: 'Foi jogada no modo difícil',
    review: 'Analisar',
    typedGameProblem(problem) {
      if (problem.code === 'bad-answer')
        return `Confira a resposta. ${typedWord.wordProblem(problem.cause)}`;
      if (problem.code === 'no-guesses') return 'Digite pelo menos um palpite.';
      if (problem.code === 'too-many-guesses')
        return `Há ${tries(problem.count)}, mas uma partida tem no máximo ${problem.most}.`;
      const guess = `O palpite ${problem.number}, ${problem.shown},`;
      switch (problem.code) {
        case 'not-a-letter':
          return `${guess} contém “${problem.character}”, que não é uma das letras deste jogo.`;
        case 'wrong-length':
          return `${guess} tem ${countOf(problem.length, 'letra', 'letras')}, mas a resposta tem ${problem.wanted}.`;
        case 'after-answer':
          return `${guess} vem depois de a resposta ser encontrada.`;
        case 'ignores-clue':
          return `${guess} não respeita o modo difícil. ${hardMode.ignoredClue(problem.clue, problem.letter)}.`;
      }
    },
  },
  evasive: {
    note: 'Para o Ilimitado. A palavra foge dos seus palpites até sobrar só uma. Não há limite de palpites.',
    begins: 'Ainda não há palavra. Cada palpite recebe as cores que deixam mais palavras.',
    noHints: 'Uma partida esquiva não tem palavra sobre a qual dar dicas.',
    praise: 'Pegou!',
    coachTook: 'Treinador',
    method:
      'O treinador joga a própria partida com as mesmas regras, por isso pode terminar em outra palavra.',
  },
  guessingHelp: {
    rules: 'As regras',
    legend: {
      correct: { name: 'Correta:', meaning: 'está na palavra, neste lugar' },
      present: { name: 'Presente:', meaning: 'está na palavra, em outro lugar' },
      absent: { name: 'Ausente:', meaning: 'não está na palavra, ou não aparece de novo' },
    },
    anyLetters:
      'Qualquer combinação de letras vale como palpite, a menos que você ative “Só palavras reais”. Uma linha tracejada avisa que a palavra não está no dicionário.',
  },
  wordleHelp: {
    title: 'Como funciona',
    goal: 'Descubra a palavra secreta em seis palpites. Preencha a linha e aperte Enter ou “Enviar”. Cada quadrado diz algo sobre a letra dele:',
    waysToPlay: 'Formas de jogar',
    modes:
      'O modo Diário tem uma palavra por dia, a mesma para todo mundo aqui. O Ilimitado nunca acaba. No modo difícil, as letras corretas devem ficar no lugar e as presentes devem ser usadas de novo.',
    coach: 'Depois da partida, “Análise” mostra quanto valeu cada palpite.',
    matching: 'Como as letras são comparadas',
    twoPasses:
      'Cada letra da palavra secreta só forma par uma vez, por isso a comparação tem duas etapas.',
    firstPass: 'As letras no lugar certo são corretas e formam par primeiro.',
    secondPass:
      'Da esquerda para a direita, cada uma das outras é presente se ainda houver uma igual sem par, e forma par com ela. As demais são ausentes.',
    secret: 'Secreta',
    guess: 'Palpite',
    example:
      'Se a palavra é DOLLY, o Y de BUDDY está correto. O primeiro D forma par com o único D que existe, e o segundo fica ausente.',
    grid: 'Como a grade é feita',
    gridReport: (row, tile) => [
      'O tabuleiro é uma grade CSS de seis elementos ',
      row,
      ', e cada linha é uma grade de cinco elementos ',
      tile,
      ' iguais. Ambos são elementos personalizados simples, que só exibem dados: uma linha recebe as letras como texto e os resultados como atributo. Só a palavra secreta e os seus palpites são salvos, e as cores são calculadas a partir deles.',
    ],
  },
  wordleHint: {
    left: (count) => `${formFor(count, 'Resta', 'Restam')} ${words(count)}.`,
    leftBefore: (guess, count) =>
      `Antes do palpite ${guess}, ${formFor(count, 'restava', 'restavam')} ${words(count)}.`,
    letter: (letter) => `A palavra tem a letra ${letter}.`,
    place: (place, letter) => `A ${place}ª letra é ${letter}.`,
  },
  guessingPlay: {
    tooShort: 'Faltam letras',
    notAWord: (word) => `${word} não está na lista de palavras`,
    backToUnfinished: 'De volta à sua partida inacabada',
    badPaste: (length) => `Cole uma só palavra de até ${length} letras`,
  },
  guessingResult: {
    lost: 'Fim de jogo',
    lostRevealed: 'Fim: palavra revelada',
    daily: (puzzle) => `#${puzzle}`,
    practice: (puzzle) => `#${puzzle} (treino)`,
    challenge: 'Desafio',
    unlimited: 'Ilimitado',
    solvedIn: (guesses) => `Resolvido em ${tries(guesses)}`,
    hints,
    record: (played, winRate) => `${matches(played)} · ${winRate}% ganhas`,
    helpTaken(isRevealed, hintCount) {
      const notes = [
        ...(isRevealed ? ['revelada'] : []),
        ...(hintCount > 0 ? [`com ${hints(hintCount)}`] : []),
      ];
      return notes.length > 0 ? ` (${commaList(notes)})` : '';
    },
  },
  wordleResult: {
    praise: (guesses, wasHelped) => (wasHelped ? undefined : PRAISE[guesses - 1]) ?? 'Resolvido!',
    wordWas: (word) => ['A palavra era ', word],
  },
  guessingSettings: {
    rules: 'Regras',
    realWords: 'Só palavras reais',
    realWordsNote: 'Recusa palpites que não estão no dicionário.',
    strip: 'Letras',
    stripLabel: 'Painel de letras',
    strips: { alphabet: 'A–Z', hidden: 'Ocultas' },
    timer: 'Cronômetro',
  },
  wordleSettings: {
    length: 'Tamanho',
    lengthNote: 'Para o modo Ilimitado.',
    lengthLater: 'A partir da próxima partida no modo Ilimitado.',
    hardMode: 'Modo difícil',
    hardModeNote:
      'As letras corretas devem ficar no lugar e as presentes devem ser usadas de novo.',
    hardModeEnding:
      'Seu próximo palpite encerra o modo difícil nesta partida. Ative de novo para mantê-lo.',
    hardModeLater: 'Começa na sua próxima partida.',
    hardModeTooLate: 'Pode ser ativado antes do primeiro palpite.',
    strictMode: 'Modo estrito',
    strictModeNote:
      'Acima do difícil: nenhuma letra ausente volta e nenhuma presente fica no mesmo lugar.',
    strictModeEnding: 'Um palpite que contrarie uma pista encerra o modo estrito nesta partida.',
  },
  guessingStats: {
    winRate: 'Vitórias',
    bestTime: 'Melhor tempo',
    length: 'Tamanho da palavra',
    chart: 'Vitórias por número de palpites',
    bar: (wins, guesses) => `${countOf(wins, 'vitória', 'vitórias')} em ${tries(guesses)}`,
    legend: { won: 'Vitória no dia', late: 'Vitória depois', lost: 'Derrota', begun: 'Inacabado' },
    wonIn: (when, guesses) => `${when}, em ${tries(guesses)}`,
    barOfRange: (wins, range) => `${countOf(wins, 'vitória', 'vitórias')} em ${range} palpites`,
  },
  wordleStats: {
    notCharted: (wins) =>
      `Fora do gráfico: ${countOf(wins, 'vitória importada', 'vitórias importadas')} sem o número de palpites.`,
    playedElsewhere: 'Jogava Wordle em outro lugar? Seu histórico pode continuar aqui.',
    trend: 'Partidas analisadas, de todos os modos',
    latest: (games) => (games > 1 ? `As últimas ${number(games)}` : 'Sua primeira análise'),
    skill: 'Técnica',
    luck: 'Sorte',
    trendInWords: (skills, lucks) =>
      `Técnica, desde a partida mais antiga: ${commaList(skills.map(String))}. Sorte: ${commaList(lucks.map(String))}.`,
    averages: (games, skill, luck) => `Em ${matches(games)}: técnica ${skill}, sorte ${luck}.`,
  },
  guessingStatus: {
    leftUnfinished: 'Você deixou uma partida inacabada.',
    undo: 'Desfazer',
    yesterdayUnfinished: 'O jogo de ontem ficou inacabado.',
    finishIt: 'Terminar',
    replay: 'Repetir como treino',
    practice: 'Treino: este dia já tem resultado.',
    clickToType: 'Clique no tabuleiro e digite',
    guessNumber: (guess, most) => `Palpite ${guess} de ${most}.`,
    // A list's closing “e” would be heard as one more letter.
    row: (letters) => `${letters.join(', ')}.`,
    solved: 'Resolvido.',
    solvedRevealed: 'Fim: palavra revelada.',
    lost: (word) => `Acabaram os palpites. Era ${word}.`,
    missed: (words) => `Acabaram os palpites. Faltou descobrir: ${words}.`,
    unknownWord: 'Palavra desconhecida.',
    reveal: 'Revelar',
    revealLoses: 'Esta partida vai contar como derrota.',
    revealPlayOn: 'Você ainda pode jogar até o fim.',
    guessOfAny: (guess) => `Palpite ${guess}.`,
  },
  wordleStatus: {
    wordIs: (word) => ['A palavra é ', word],
    leftChallenge: 'Você deixou um desafio inacabado.',
    goBack: 'Voltar',
    clue: (clue) => ['Pista: ', clue],
    corrected: 'A palavra foi trocada. Seus palpites continuam valendo.',
    replaced: 'A palavra foi trocada, então a partida recomeça.',
    revealTitle: 'Revelar a palavra?',
  },
  wordleWelcome: {
    ownWord:
      'Descubra a palavra em seis palpites. A palavra do dia é nossa, não a do New York Times.',
    playClassic: 'Jogar no estilo clássico',
    isClassic: 'Estilo clássico ativado',
    classicMeans: (layout) => `O estilo clássico é Diário, ${layout} e só palavras reais.`,
  },
};
