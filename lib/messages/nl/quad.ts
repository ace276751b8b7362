import type { QuadCatalogs } from '../catalogs.ts';

export const quad: QuadCatalogs = {
  quadPlay: {
    begins: 'Vind vier woorden in negen pogingen. Elke poging telt op alle vier de borden.',
    wordsAre: (words) => ['De woorden zijn ', words],
    revealTitle: 'De woorden onthullen?',
  },
  quadHelp: {
    title: 'Spelregels',
    goal: 'Vind vier geheime woorden in negen pogingen. Elke poging telt op elk bord dat nog niet is opgelost, en elk vakje zegt iets over zijn letter op dat bord:',
    keys: 'De vier tekens op een toets staan voor die letter op de vier borden, van links naar rechts. Een opgelost bord heeft geen teken.',
    modes:
      'Dagelijks heeft vier woorden per dag, hier voor iedereen dezelfde. Vrij houdt nooit op.',
    review:
      'Na een spel laat de analyse zien welke woorden elke poging overliet, en wat de coach had gespeeld.',
  },
  quadResult: {
    praise: 'Alle vier!',
    missed: (words) => ['Niet gevonden: ', words],
    wordsWere: (words) => ['De woorden waren ', words],
    coachTook: 'Coach',
    coachChoice: (word) => ['Keuze van de coach: ', word],
    coachAgrees: 'Ook de keuze van de coach',
    solved: 'Opgelost',
    wordsLeft: 'De overgebleven woorden',
    method:
      'De coach speelt een woord zodra het zeker is. Anders kiest hij de poging die op alle open borden samen het minst overlaat.',
  },
};
