import { useMemo } from 'preact/hooks';
import { createVault, type Vault } from '../../../lib/models/player-data.ts';
import { useApp } from '../../shared/context.ts';

export function useVault(): Vault {
  const app = useApp();
  return useMemo(() => createVault(app, app.ledger), [app]);
}
