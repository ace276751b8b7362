// What the stats screens of other Wordles call their figures, in lower case. These are patterns for
// reading, and not text for a player: a screen in any language may be pasted into any interface.

/** In the order in which they are looked for, since a streak's name may hold the word for wins. */
export const LABELS = {
  bestStreak: [
    '(?:max|best|longest)\\.? streak',
    'mejor racha|racha más larga|racha m[aá]x(?:ima|\\.)?',
    'meilleure s[eé]rie|s[eé]rie (?:max(?:imale|\\.)?|record)',
    '(?:beste|längste|max(?:imale|\\.)?) (?:serie|strähne)',
    '(?:melhor|maior) sequ[eê]ncia(?: de vit[oó]rias)?|sequ[eê]ncia m[aá]xima',
    'record di vittorie(?: (?:in|di) fila)?|miglior(?:e)? serie|serie (?:migliore|massima)',
    '(?:beste|langste|max(?:imale|\\.)?) reeks',
  ],
  streak: [
    'current streak',
    'racha actual',
    's[eé]rie (?:actuelle|en cours)',
    'aktuelle (?:serie|strähne)',
    'sequ[eê]ncia (?:atual|de vit[oó]rias)',
    '(?:ultime )?vinte di fila|serie (?:attuale|corrente)',
    'huidige reeks',
  ],
  winRate: [
    'win ?%|% ?w[io]n|win (?:rate|percentage)|success rate',
    '(?:porcentaje|tasa) de (?:victorias|aciertos)',
    'taux de (?:r[eé]ussite|victoires?)',
    '(?:gewinn|sieg|erfolgs)(?:quote|rate)',
    'taxa de (?:vit[oó]rias?|acertos?)',
    'percentuale di vittorie',
    'win(?:st)?percentage',
  ],
  played: [
    '(?:games )?played|total tries',
    '(?:partidas )?jugadas',
    'parties(?: jou[eé]es)?',
    '(?:spiele )?gespielt|spiele',
    'jogos|partidas(?: jogadas)?',
    'partite(?: giocate)?|giocate',
    'gespeeld',
  ],
};

/** A word for wins names the rate only on a screen that has a percent sign. Otherwise it may be a count. */
export const WINS =
  '(?:de |di )?(?:victorias|ganadas|victoires|gewonnen|siege|vit[oó]rias|vittorie|vinte|winst)';

/** The heading of the chart. */
export const CHART =
  /(?:distribu|r[eé]partition|verteilung|verdeling|performances)\p{L}*(?:\s+(?:de[ilrs]?|delle|di|van)\s+\p{L}+)?/u;
