import type { QuadCatalogs } from '../catalogs.ts';

export const quad: QuadCatalogs = {
  quadPlay: {
    begins:
      'Encuentra cuatro palabras en nueve intentos. Cada intento cuenta en los cuatro tableros.',
    wordsAre: (words) => ['Las palabras son ', words],
    revealTitle: '¿Revelar las palabras?',
  },
  quadHelp: {
    title: 'Cómo se juega',
    goal: 'Encuentra cuatro palabras secretas en nueve intentos. Cada intento se juega en todos los tableros sin resolver, y cada casilla te dice algo de su letra en ese tablero:',
    keys: 'Las cuatro marcas de una tecla son su letra en los cuatro tableros, de izquierda a derecha. Un tablero resuelto no tiene marca.',
    modes:
      'Diario tiene cuatro palabras al día, las mismas para todos aquí. Ilimitado no se acaba nunca.',
    review:
      'Después de una partida, Análisis muestra las palabras que dejó cada intento y lo que habría jugado el entrenador.',
  },
  quadResult: {
    praise: '¡Las cuatro!',
    missed: (words) => ['Sin encontrar: ', words],
    wordsWere: (words) => ['Las palabras eran ', words],
    coachTook: 'Entrenador',
    coachChoice: (word) => ['El entrenador elige ', word],
    coachAgrees: 'El entrenador elige lo mismo',
    solved: 'Resuelto',
    wordsLeft: 'Las palabras que quedan',
    method:
      'El entrenador juega una palabra en cuanto es segura. Si no, elige el intento que deja menos por hacer entre todos los tableros abiertos.',
  },
};
