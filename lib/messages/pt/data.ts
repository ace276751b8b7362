// Imports, backups, resets and sync.
import { BRAND } from '../../brand.ts';
import type { AppCatalogs, WordleCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `Este backup é de uma versão mais recente (${sign}). Atualize o ${BRAND.product} e importe de novo.`;

const damaged = (reason: string): string => `Este backup está danificado: ${reason}.`;

const resetWarning = (reach: string): string =>
  `Isto apaga seus resultados, sequências e históricos importados${reach}. Os jogos de hoje e seus ajustes ficam. Depois, você pode desfazer aqui mesmo.`;

const impossible = (reason: string): string => `Estes números não podem estar certos: ${reason}.`;

const games = (count: number): string => countOf(count, 'partida', 'partidas');

const days = (count: number): string => countOf(count, 'dia', 'dias');

export const data: Pick<AppCatalogs, 'import' | 'importProblem' | 'playerData' | 'storageNotice'> =
  {
    import: {
      title: 'Importar',
      streakTitle: 'Traga sua sequência',
      ways: 'Importar de',
      file: 'Arquivo',
      paste: 'Colar',
      typeIn: 'Digitar',
      imported: 'Importado. Suas estatísticas estão em dia.',
      fileHint:
        'Um backup, ou seu histórico do New York Times ou de um site react-wordle. Antes, você verá o que muda.',
      chooseFile: 'Escolher um arquivo…',
      goOnInTab: 'Escolher arquivo em uma aba…',
      pasteLabel: 'O texto da sua tela de estatísticas em inglês, um histórico salvo ou um backup',
      // Only the English labels are read from pasted text.
      pasteExample: '212 Played\n95 Win %\n12 Current Streak\n40 Max Streak',
      typeInstead: 'Digitar seus números',
      preview: 'Ver prévia',
      aboutBackup: 'É um backup. Ele se junta ao que você já tem e não apaga nenhum resultado.',
      nothingNew: 'Você já tem tudo isto. Nada mudaria.',
      figure: 'O que muda',
      before: 'Agora',
      after: 'Depois',
      savedBoards: 'Tabuleiros salvos',
      links: 'Links',
      sameTotals: 'Seus totais e sequências ficam como estão.',
      gameLeftOut:
        'Uma partida em andamento fica no backup, porque este dispositivo já tem uma. Termine a sua e importe de novo para continuá-la.',
      settingsChange: (count) => `${countOf(count, 'ajuste vai', 'ajustes vão')} mudar.`,
      back: 'Voltar',
      confirm: 'Importar',
    },
    importProblem: {
      problem(problem) {
        switch (problem.code) {
          case 'too-large':
            return `Isto passa de ${number(problem.megabytes)} MB, o limite para importar.`;
          case 'empty':
            return 'Não há nada para importar: está vazio.';
          case 'cut-short':
            return 'Isto está cortado: falta o final. Salve ou copie de novo.';
          case 'not-json':
            return `Parece um backup ou um histórico salvo, mas está danificado (${problem.detail}).`;
          case 'unknown-text':
            return 'Isto não é um backup nem tem os números de uma tela de estatísticas em inglês, como Played e Current Streak.';
          case 'unknown':
            return 'Isto não é um backup nem contém um histórico do New York Times ou de um site react-wordle.';
          case 'newer-format':
            return newer(`formato ${problem.version}`);
          case 'unknown-record':
            return newer(`contém ${quoted(problem.key, 40)}`);
          case 'no-version':
            return damaged('a versão está faltando ou ilegível');
          case 'no-records':
            return damaged('os dados estão faltando ou ilegíveis');
          case 'impossible-record':
            return damaged(`${quoted(problem.key, 40)} contém números ou valores impossíveis`);
          case 'refused-by-game':
            return problem.message;
        }
      },
    },
    playerData: {
      heading: 'Seus dados',
      export: 'Exportar',
      import: 'Importar…',
      reset: 'Zerar estatísticas…',
      resetTitle: 'Zerar suas estatísticas?',
      resetWarning: resetWarning(''),
      resetWarningWithSync: resetWarning(' neste dispositivo e nos que sincronizam com ele'),
      confirmReset: 'Zerar',
      wasReset: 'Suas estatísticas foram zeradas.',
      wasResetElsewhere:
        'Não havia nada para apagar neste dispositivo. Mesmo assim, suas estatísticas são zeradas nos que sincronizam com ele, e lá você pode desfazer.',
      nothingToReset: 'Não havia nada para apagar neste dispositivo.',
      undo: 'Desfazer',
      undoNamed: (reset) => `Desfazer: ${reset}`,
      undoNote: '“Desfazer” recupera o que foi apagado e mantém tudo o que você jogou depois.',
      resetOn: (date, count) => `Zeradas em ${date}${count > 1 ? ` (nº\u00a0${count})` : ''}`,
      earlierResets: 'Zeradas anteriormente',
      wasUndone: 'O que foi zerado está de volta.',
      keptHere: 'Salvos só neste navegador',
      persisted: 'O navegador aceitou guardar suas partidas até você limpar os dados dele.',
      mayBeCleared:
        'Um navegador pode apagar os dados de um site. O Safari faz isso após sete dias de uso sem uma visita.',
      backupIsSafeguard: 'Um backup é a sua garantia.',
      exportFirst: 'Exportar um backup antes',
      exported: (file) => `O arquivo ${file} foi para os seus downloads.`,
      failed: 'Não deu certo.',
      noRoom: 'O armazenamento está cheio. Libere espaço neste dispositivo e tente de novo.',
      nothingChanged: (problem) => `${problem} Nada foi alterado.`,
      sync: 'Sincronização',
      syncRefused:
        'O navegador recusou a sincronização. Suas partidas estão a salvo neste dispositivo, e há uma nova tentativa a cada minuto.',
      syncIsFull:
        'A sincronização está cheia. Ajustes, links e partidas recentes têm prioridade, e seus resultados mais antigos ficam nos dispositivos que os têm.',
      syncSent: (time) => `Última entrega ao navegador: ${time}.`,
      syncNotSent: 'Nada foi entregue ao navegador ainda.',
      syncReceived: (time) => `Última alteração recebida: ${time}.`,
      syncNeeds:
        'As estatísticas, os ajustes e os jogos do dia atuais só chegam aos seus outros dispositivos se este navegador estiver conectado a uma conta e sincronizar extensões. Ele não nos diz se esse é o caso.',
      notABackup: 'Sincronização não é backup:',
      notABackupBecause: 'desinstalar apaga a cópia da sua conta.',
    },
    storageNotice: {
      refused:
        'Este navegador não permite salvar dados aqui: suas partidas só duram até você sair.',
      notSaved:
        'Suas últimas jogadas ainda não foram salvas. Continue jogando: haverá uma nova tentativa automática.',
      noRoomToSave:
        'O armazenamento está cheio, e suas últimas jogadas ainda não foram salvas. Continue jogando e libere espaço neste dispositivo.',
      notRead: 'Não foi possível ler suas partidas salvas. Nada foi alterado.',
      syncFull:
        'A sincronização está cheia: seus resultados mais antigos ficam nos dispositivos que os têm. Um backup inclui todos.',
      resetElsewhere: 'Suas estatísticas foram zeradas em outro dispositivo.',
      resetInOtherTab: 'Suas estatísticas foram zeradas em outra aba.',
      damaged: 'Um dado salvo estava danificado e foi posto de lado. Todo o resto está intacto.',
      tryAgain: 'Tentar de novo',
      undoReset: 'Recuperar',
      dismiss: 'OK',
    },
  };

export const wordleData: WordleCatalogs['wordleData'] = {
  sources: { nyt: 'New York Times', 'react-wordle': 'Um site react-wordle', other: 'Outro Wordle' },
  // With the labels of the English screen that the figures are copied from.
  fields: {
    played: 'Partidas (Played)',
    winRate: '% de vitórias (Win %)',
    streak: 'Sequência atual (Current Streak)',
    bestStreak: 'Melhor sequência (Max Streak)',
  },
  winsIn: (guesses) => `Vitórias em ${guesses}`,
  wherePlayed: 'Onde você jogava',
  copyFigures:
    'Copie os quatro números da sua tela de estatísticas ou, se ela estiver em inglês, cole aqui todo o texto.',
  winsLegend: 'Distribuição de palpites (Guess Distribution): as seis barras, se quiser',

  streakIsHere: (length) =>
    `Sua sequência de ${days(length)} já está aqui. Ela continua nos jogos do dia; o modo Ilimitado tem uma sequência própria.`,
  recordIsHere: 'Seu histórico já está aqui, nas estatísticas do modo Diário.',
  playToday: 'Jogar o de hoje',
  done: 'Pronto',
  recordFrom: (source) =>
    `Este é o seu histórico ${{ nyt: 'do New York Times', 'react-wordle': 'de um site react-wordle', other: 'de outro Wordle' }[source]}.`,
  countsForEnglish: 'Este histórico vale para as palavras em inglês.',
  replacesEarlier: 'Ele substitui o que foi importado de lá antes.',
  carriesStreak: 'Vença o jogo de hoje ou o de amanhã para continuar a sequência.',
  streakGoesOn: 'A sequência continua aqui.',
  streakEnded: 'A sequência terminou.',
  streakLostToday: 'A sequência terminou, porque você perdeu aqui o jogo de hoje.',
  streakLapsed: (since) => `A sequência terminou: a última vitória foi há ${days(since)}.`,
  importedOn: (count, date) =>
    `${countOf(count, 'partida importada', 'partidas importadas')} em ${date}`,
  remove: 'Remover',
  removeNamed: (source) => `Remover: ${source}`,
  removeTitle: 'Remover este histórico?',
  removeWarning: 'As partidas e a sequência dele sairão das suas estatísticas.',
  removed: 'O histórico foi removido.',

  dailyMode: 'Wordle diário',
  dailyModeIn: (language) => `Wordle diário (${language})`,
  unlimitedModeIn: (language) => `Ilimitado (${language})`,
  unlimitedMode: (length) => `Ilimitado de ${length} letras`,
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return `Falta o dado “${problem.field}”.`;
      case 'no-stats':
        return 'Isto é do New York Times, mas não contém estatísticas. Ele não as guarda no navegador de quem não fez login.';
      case 'unclear-bars':
        return 'Os números abaixo de Guess Distribution não são seis barras.';
      case 'not-a-percentage':
        return impossible(
          `“${problem.field}” é ${quoted(problem.text, 40)} e deve estar entre 0 e 100`,
        );
      case 'bars-against-rate':
        return `Estes números se contradizem: as barras somam ${countOf(problem.charted, 'vitória', 'vitórias')}, ou ${number(Math.round((100 * problem.charted) / problem.played))}% de ${games(problem.played)}, mas “% de vitórias” é ${number(problem.winRate)}. Corrija um dos dados ou deixe as barras em branco.`;
      case 'not-a-list':
        return `“${problem.field}” deve ser uma lista de ${problem.length} quantidades.`;
      case 'not-a-count':
        return impossible(
          `“${problem.field}” é ${quoted(problem.text, 40)} e deve ser um número inteiro, 0 ou maior`,
        );
      case 'count-too-high':
        return impossible(
          `“${problem.field}” é ${number(problem.count)}, alto demais para ser real`,
        );
      case 'won-over-played':
        return impossible(
          `há mais vitórias (${number(problem.won)}) do que partidas (${number(problem.played)})`,
        );
      case 'chart-over-won':
        return impossible(
          `as vitórias por número de palpites somam ${number(problem.charted)}, mas o total de vitórias é ${number(problem.won)}`,
        );
      case 'failed-over-lost':
        return impossible(
          `há mais derrotas (${number(problem.failed)}) do que partidas sem vitória (${number(problem.lost)})`,
        );
      case 'failed-over-played':
        return impossible(
          `há mais derrotas (${number(problem.failed)}) do que partidas (${number(problem.played)})`,
        );
      case 'too-many-games':
        return impossible(`o total de ${games(problem.played)} é alto demais para ser real`);
      case 'streak-over-best':
        return impossible(
          `a sequência atual (${number(problem.streak)}) é maior que a melhor sequência (${number(problem.bestStreak)})`,
        );
      case 'best-over-won':
        return impossible(
          `a melhor sequência (${number(problem.bestStreak)}) é maior que o total de vitórias (${number(problem.won)})`,
        );
    }
  },
  evasiveMode: (language, length) => `Esquivo de ${length} letras (${language})`,
};
