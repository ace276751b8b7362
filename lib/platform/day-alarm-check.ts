import { wakeIfAlarmIsWrong } from './day-alarm.ts';

// It runs on import, which takes the fewest bytes of a page's first screen.
wakeIfAlarmIsWrong();
