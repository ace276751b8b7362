import type { WordleCatalogs } from '../catalogs.ts';
import { countOf, number, quoted } from './grammar.ts';

const days = (count: number): string => countOf(count, 'jour', 'jours');

const wins = (count: number): string => countOf(count, 'victoire', 'victoires');

const impossible = (reason: string): string => `Ces chiffres sont impossibles\u00a0: ${reason}.`;

export const wordleData: WordleCatalogs['wordleData'] = {
  sources: {
    nyt: 'New York Times',
    'react-wordle': 'Un site react-wordle',
    other: 'Un autre Wordle',
  },
  // Each keeps the English label that it is copied from.
  fields: {
    played: 'Parties (Played)',
    winRate: 'Réussite (Win\u00a0%)',
    streak: 'Série (Current Streak)',
    bestStreak: 'Record (Max Streak)',
  },
  winsIn: (guesses) => `Victoires en ${countOf(guesses, 'essai', 'essais')}`,
  wherePlayed: 'Où vous avez joué',
  copyFigures:
    'Recopiez les quatre chiffres de votre écran de stats, ou collez tout son texte ici.',
  winsLegend: 'Les six barres de Guess Distribution (facultatif)',

  streakIsHere: (count) =>
    `Votre série de ${days(count)} est bien arrivée. Les mots du jour la prolongent\u00a0; le mode Illimité a sa propre série.`,
  recordIsHere: 'Votre historique est bien arrivé, dans vos stats «\u00a0Du jour\u00a0».',
  playToday: 'Jouer le mot du jour',
  done: 'Terminé',
  recordFrom: (source) =>
    `Voici votre historique ${{ nyt: 'du New York Times', 'react-wordle': 'd’un site react-wordle', other: 'd’un autre Wordle' }[source]}.`,
  countsForEnglish: 'Ce palmarès compte pour les mots en anglais.',
  replacesEarlier: 'Il remplace celui déjà importé de la même source.',
  carriesStreak: 'Trouvez le mot d’aujourd’hui ou celui de demain pour prolonger sa série.',
  streakGoesOn: 'Sa série continue ici.',
  streakEnded: 'Sa série est terminée.',
  streakLostToday: 'Sa série est terminée, car la partie du jour a été perdue ici.',
  streakLapsed: (count) =>
    `Sa série est terminée\u00a0: la dernière victoire remonte à ${days(count)}.`,
  importedOn: (games, date) =>
    `${countOf(games, 'partie importée', 'parties importées')} le ${date}`,
  remove: 'Supprimer',
  removeNamed: (source) => `Supprimer\u00a0: ${source}`,
  removeTitle: 'Supprimer cet historique\u00a0?',
  removeWarning: 'Ses parties et sa série disparaîtront de vos stats.',
  removed: 'L’historique a été supprimé.',

  dailyMode: 'Wordle du jour',
  dailyModeIn: (language) => `Wordle du jour (${language})`,
  unlimitedModeIn: (language) => `Illimité (${language})`,
  unlimitedMode: (length) => `Illimité à ${length} lettres`,
  problem(problem) {
    switch (problem.code) {
      case 'missing':
        return `Il manque la valeur «\u00a0${problem.field}\u00a0».`;
      case 'no-stats':
        return 'Ce contenu vient du New York Times, mais ne contient pas de stats. Ce site n’en garde pas dans le navigateur d’un joueur déconnecté.';
      case 'unclear-bars':
        return 'Les nombres sous Guess Distribution ne forment pas six barres.';
      case 'not-a-percentage':
        return impossible(
          `${problem.field} vaut ${quoted(problem.text, 40)}, alors qu’il faut un nombre de 0 à 100`,
        );
      case 'bars-against-rate':
        return `Ces chiffres se contredisent\u00a0: les barres totalisent ${wins(problem.charted)} sur ${countOf(problem.played, 'partie', 'parties')}, soit ${Math.round((100 * problem.charted) / problem.played)}\u00a0%, mais Win\u00a0% vaut ${number(problem.winRate)}. Corrigez l’un des chiffres, ou laissez les barres vides.`;
      case 'not-a-list':
        return `${problem.field} doit être une liste de ${problem.length} nombres.`;
      case 'not-a-count':
        return impossible(
          `${problem.field} vaut ${quoted(problem.text, 40)}, alors qu’il faut un nombre entier, positif ou nul`,
        );
      case 'count-too-high':
        return impossible(
          `${problem.field} vaut ${number(problem.count)}, c’est trop pour être vrai`,
        );
      case 'won-over-played':
        return impossible(
          `il y a plus de parties gagnées (${number(problem.won)}) que jouées (${number(problem.played)})`,
        );
      case 'chart-over-won':
        return impossible(
          `les barres totalisent ${wins(problem.charted)}, pour ${countOf(problem.won, 'partie gagnée', 'parties gagnées')}`,
        );
      case 'failed-over-lost':
        return impossible(
          `il y a plus de parties perdues (${number(problem.failed)}) que de parties jouées sans victoire (${number(problem.lost)})`,
        );
      case 'failed-over-played':
        return impossible(
          `il y a plus de parties perdues (${number(problem.failed)}) que jouées (${number(problem.played)})`,
        );
      case 'too-many-games':
        return impossible(`${number(problem.played)} parties, c’est trop pour être vrai`);
      case 'streak-over-best':
        return impossible(
          `la série actuelle (${number(problem.streak)}) dépasse la série record (${number(problem.bestStreak)})`,
        );
      case 'best-over-won':
        return impossible(
          `la série record (${number(problem.bestStreak)}) dépasse le nombre de parties gagnées (${number(problem.won)})`,
        );
    }
  },
  evasiveMode: (language, length) => `Fuyant à ${length} lettres (${language})`,
};
