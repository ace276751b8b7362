const ROWS = ['⬛🟨⬛⬛⬛', '⬛🟩🟨⬛⬛', '🟩🟩⬛⬛🟨', '🟩🟩🟩⬛⬛', '🟩🟩🟩🟩⬛', '🟩🟩⬛🟩🟩'];

/** A result of the New York Times' Wordle, as its Share button gives it. */
export function timesResult(number, guesses, star = '') {
  const rows = guesses === 'X' ? ROWS : [...ROWS.slice(0, guesses - 1), '🟩🟩🟩🟩🟩'];
  return `Wordle ${number.toLocaleString('en')} ${guesses}/6${star}\n\n${rows.join('\n')}`;
}

/** Messages of `[name, text]`, as each phone exports them. */
export const EXPORTS = {
  iphone: (messages) =>
    [['Family', '\u200eMessages and calls are end-to-end encrypted.'], ...messages]
      .map(([name, text]) => `[12/28/26, 8:14:03\u202fAM] ${name}: ${text}\r\n`)
      .join(''),
  android: (messages) =>
    `28.12.26, 07:00 - Anna hat die Gruppe erstellt.\n${messages.map(([name, text]) => `28.12.26, 08:14 - ${name}: ${text}\n`).join('')}`,
};

/** Four people's guesses on seven days. A dash is a day that was missed. */
const WEEK = {
  Anna: '3443524',
  Ben: '4X35-43',
  'Grandma Jo': '5-4-3X6',
  '+44 7700 900123': '2333---',
};

export const weekOfMessages = (firstNumber) =>
  [0, 1, 2, 3, 4, 5, 6].flatMap((day) =>
    Object.entries(WEEK).flatMap(([name, { [day]: score }]) =>
      score === '-'
        ? [[name, 'No Wordle for me today: dentist at 9:30']]
        : [[name, `${timesResult(firstNumber + day, Number(score) || 'X')}\nPhew`]],
    ),
  );
