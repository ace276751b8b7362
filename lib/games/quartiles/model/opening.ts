import type { Selected } from '../../../daily/device.ts';
import type { OpeningRules } from '../../../models/daily/selection.ts';
import type { QuartilesSelection } from '../records/device.ts';
import { quartilesDrafts } from '../records/device.ts';

export const QUARTILES_OPENING: OpeningRules<Omit<QuartilesSelection, keyof Selected>> = {
  outlastsItsDay: ({ mode }) => mode !== 'daily' && mode !== 'practice',
  lastPlayedAt: (_, records) => quartilesDrafts.read(records, 'daily')?.[0]?.touchedAt,
  firstBoard: (today, _last, _records, wanted = 'daily') => ({ mode: wanted, id: String(today) }),
};
