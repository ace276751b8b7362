import { expect, test } from 'vitest';
import { readPastedList } from '../../../lib/embed/paste/index.ts';
import { readOwnBoard } from '../../../lib/games/quartiles/rules/own-board.ts';
import { readOwnWords } from '../../../lib/games/wordle/rules/own-words.ts';

const shown = (entries) =>
  entries.map(({ text, clue }) => text.toLowerCase() + (clue && `=${clue}`));

function read(text, choices = {}) {
  const { entries, setAside, questions, doubt } = readPastedList(text, choices);
  if (doubt)
    return Object.fromEntries(doubt.readings.map((one) => [one.answer, shown(one.entries)]));
  return [
    ...setAside.map((one) => `(${one.text})`),
    ...shown(entries),
    ...questions.map((one) => `${one.text}?`),
  ];
}

const MARKED = [
  '1. A\n2. B',
  '1) A\r\n2) B\r\n',
  '1.A\n2.B',
  '1 A\n2 B',
  '(1) A\n(2) B',
  '1 - A\n2 - B',
  '1: A\n2: B',
  '1. A 2. B',
  '1\tA\n2\tB',
  'a. A\nb. B',
  'ii. A\niii. B',
  '• A\n• B',
  '•A•B',
  '\uf0b7\tA\n\uf0b7\tB',
  'o\tA\no\tB',
  '- A\n– B',
  '* **A**\n* B',
  '✔️ A\n✔️ B',
  '- [ ] A\n- [ ] B',
  'A, B.',
  'A!\nB?…',
  '\ufeffA\u200b\n\n\u2060B\u00ad\u200e\n',
  'A\rB',
  '["A", "B"]',
];
const filled = (pattern, a, b) => pattern.replace('A', a).replace('B', b);

test.each(MARKED)('%j is two words, on the embed page and in both elements', (pattern) => {
  const text = filled(pattern, 'planet', 'galaxy');
  expect(read(text)).toEqual(['planet', 'galaxy']);
  expect(readOwnWords({ words: text }).words).toEqual(['planet', 'galaxy']);
  const words = `${filled(pattern, 'telescope', 'astronaut')}\nsatellite supernova meteorite`;
  expect(readOwnBoard(words).words.join()).toBe(
    'telescope,astronaut,satellite,supernova,meteorite',
  );
});

test.each([
  ['because friend people said cat', ['because', 'friend', 'people', 'said', 'cat']],
  ['Words\napple\ngrape', ['(Words)', 'apple', 'grape']],
  ['Fruit\n1. apple\n2. grape', ['(Fruit)', 'apple', 'grape']],
  ['Fruit:\napple\nTrees:\noak', ['(Fruit:)', '(Trees:)', 'apple', 'oak']],
  ['# Fruit\n- apple\n- grape', ['(# Fruit)', 'apple', 'grape']],
  ['Week 1\napple\nWeek 2\ngrape', ['(Week 1)', '(Week 2)', 'apple', 'grape']],
  [
    'Week 1: apple, pear\nWeek 2: oak, elm',
    ['(Week 1)', '(Week 2)', 'apple', 'pear', 'oak', 'elm'],
  ],
  ['Spelling words: apple, grape', ['(Spelling words)', 'apple', 'grape']],
  ['1. word\n2. list', ['word', 'list']],
  ['apple\nwords', ['apple', 'words']],
  ['fire work\nrain coat', ['fire work?', 'rain coat?']],
  ['ice cream', ['ice cream?']],
  ['Word\tClue\ncat\tIt purrs, and hunts\ndog\t\n', ['cat=It purrs, and hunts', 'dog']],
  [
    '1\tcat\t"It says\n""miaow"""\n2\tdog\t"Woof", it says',
    ['cat=It says "miaow"', 'dog="Woof", it says'],
  ],
  [
    'cat: A pet: small\ndog - A pet\nhen (A bird)\nfox = <b>',
    ['cat=A pet: small', 'dog=A pet', 'hen=A bird', 'fox=<b>'],
  ],
  ['well-known\nx\u2011ray', ['well-known', 'x-ray']],
  ['Word\tDefinition\tExample\ncat\ta pet\tIt sat.', ['cat=a pet']],
  ['1. cat\t3. bird\n2. dog\t4. frog', ['cat', 'bird', 'dog', 'frog']],
  [
    'Name: ____\nDate: ____\n1. cat\n2. dog\nBonus: elephant',
    ['(Name: ____)', '(Date: ____)', '(Bonus)', 'cat', 'dog', 'elephant'],
  ],
  ['Name: ____\ncat: The ____\ndog', ['(Name: ____)', 'cat=The ____', 'dog']],
  [
    'Monday: cat\nTuesday: dog\nFriday: The last day',
    ['(Monday)', '(Tuesday)', 'cat', 'dog', 'friday=The last day'],
  ],
  ['Nouns: cat, dog\nbig: large, huge', ['(Nouns)', 'cat', 'dog', 'big=large, huge']],
  [
    '1. cat\n2. dog\nChallenge\n3. elephant\nPage 1',
    ['(Challenge)', '(Page 1)', 'cat', 'dog', 'elephant'],
  ],
  [
    '1. leaf - how plants make\nfood\n2. root - It drinks',
    ['leaf=how plants make food', 'root=It drinks'],
  ],
  ['word,clue\ncat,"A pet, small"\ndog,barks', ['cat=A pet, small', 'dog=barks']],
  ['Week 3 cat dog fish', ['(Week 3)', 'cat', 'dog', 'fish']],
  ['Week 1: Animals\ncat: purrs\ndog: barks', ['(Week 1: Animals)', 'cat=purrs', 'dog=barks']],
  ['Week 1: ant bee\nWeek 2: cat dog', ['(Week 1)', '(Week 2)', 'ant bee?', 'cat dog?']],
  ['Day 1\tcat\tIt purrs\nDay 2\tdog\tbarks', ['cat=It purrs', 'dog=barks']],
  ['```tsv\nAutumn\n"Clue"\t"Word"\n"A 👨‍🔬"\t"chemist"\n```', ['chemist=A 👨‍🔬']],
  [
    'Generous\tkind, giving\nchallenge\tdare\nMonday\tlunes\nweek\t7 days\nquarter\t0.25',
    ['generous=kind, giving', 'challenge=dare', 'monday=lunes', 'week=7 days', 'quarter=0.25'],
  ],
  ['Generous\tkind, giving', ['generous=kind, giving']],
  ['Monday\tlunes', ['monday=lunes']],
  ['week\t7 days', ['week=7 days']],
  ['quarter\t0.25', ['quarter=0.25']],
  ['No.\tWord\tClue\n1\thappy\tglad', ['happy=glad']],
  ['word,translation\nhorse,caballo', ['horse=caballo']],
  ['English\tGerman\nhorse\tPferd', ['horse=Pferd']],
  ['Palabra;Pista\r\ngato;Maúlla, y caza\r\n', ['gato=Maúlla, y caza']],
  [
    'Word,Definition,Example\notter,"swims, and eats fish",We saw one',
    ['otter=swims, and eats fish'],
  ],
  [
    'otter,swims, and eats fish\nheron,wades in the river',
    ['otter=swims, and eats fish', 'heron=wades in the river'],
  ],
  ['otter\tswims;heron\twades;', ['otter=swims', 'heron=wades']],
  ['#separator:tab\n#html:false\notter\tswims\nheron\twades', ['otter=swims', 'heron=wades']],
  ['sep=;\nWord;Clue\notter;swims', ['otter=swims']],
  ['Lunes: gato\nMartes: perro', ['(Lunes)', '(Martes)', 'gato', 'perro']],
  ['Monday: lunes\nTuesday: martes', ['monday=lunes', 'tuesday=martes']],
  ['happy: glad\nchallenge: dare', ['happy=glad', 'challenge=dare']],
  ['die Wolke, der Garten', ['wolke', 'garten']],
  ['die Wolke, -n\nder Garten, ¨-', ['wolke', 'garten']],
  ['die Wolke\tcloud\nto run\tlaufen', ['wolke=cloud', 'run=laufen']],
  ["l'école\nl’acqua\nhet huis\no gato", ['école', 'acqua', 'huis', 'gato']],
  ['petit(e)\nbonito/a\nacteur/trice\ncat/dog', ['petit', 'bonito', 'acteur', 'cat/dog']],
  ['cat, dog, hen\nfox, owl, bee', ['cat', 'dog', 'hen', 'fox', 'owl', 'bee']],
  ['cat,\ndog,\nhen', ['cat', 'dog', 'hen']],
  [
    'apple;manzana\nhorse;caballo',
    {
      columns: ['apple=manzana', 'horse=caballo'],
      words: ['apple', 'manzana', 'horse', 'caballo'],
    },
  ],
  [
    'cat\tbird\tcow\ndog\tfrog',
    { columns: ['cat=bird', 'dog=frog'], words: ['cat', 'bird', 'cow', 'dog', 'frog'] },
  ],
  [
    'Word\tWhat it means\ncat\tA pet',
    { yes: ['cat=A pet'], no: ['word=What it means', 'cat=A pet'] },
  ],
  ['Week 1\ncat\tmeows\nWeek 2\ndog\tbarks', ['(Week 1)', '(Week 2)', 'cat=meows', 'dog=barks']],
  ['Lunes: gato - animal\nMartes 5: perro', ['(Lunes)', '(Martes 5)', 'gato=animal', 'perro']],
  ['Haus: house, home\nHund: dog', ['haus=house, home', 'hund=dog']],
  ['Begriff\tErklärung\nHaus\tEin Gebäude', ['haus=Ein Gebäude']],
  ['Latein\tDeutsch\nrosa\tRose', { yes: ['rosa=Rose'], no: ['latein=Deutsch', 'rosa=Rose'] }],
  ['list\tliste\ncat\tchat', { yes: ['cat=chat'], no: ['list=liste', 'cat=chat'] }],
  [
    'Monday\tapple\tA red fruit\nTuesday\thorse\tIt runs',
    { dates: ['apple=A red fruit', 'horse=It runs'], played: ['monday=apple', 'tuesday=horse'] },
  ],
  ['happy (adj.) - glad\nrun (v): go fast', ['happy=glad', 'run=go fast']],
  ['4ever\ncr4ne', ['4ever', 'cr4ne']],
])('%j is understood', (text, understood) => {
  expect(read(text)).toEqual(understood);
});

test('the owner’s answers settle what was asked or set aside', () => {
  const answers = {
    'answer:words': 'keep',
    'answer:fire work': 'join',
    'answer:cat dog': 'split',
    'answer:by friday': 'skip',
  };
  expect(read('Words\nfire work: Bang\ncat dog\nby Friday', answers)).toEqual([
    '(by Friday)',
    'words',
    'firework=Bang',
    'cat',
    'dog',
  ]);
});

test.each([
  ['apple;manzana\nhorse;caballo', { layout: 'columns' }, ['apple=manzana', 'horse=caballo']],
  ['English\tGerman\nhorse\tPferd', { wordColumn: '1', clueColumn: '0' }, ['pferd=horse']],
  ['Animal\tSound\nhorse\tneigh', { header: 'yes', clueColumn: '-1' }, ['horse']],
  ['the and', { articles: 'keep' }, ['the and?']],
])('%j is read otherwise after %j', (text, choices, understood) => {
  expect(read(text, choices)).toEqual(understood);
});
