import { useMemo } from 'preact/hooks';
import { createVault, type Vault } from '../../../lib/models/vault.ts';
import { useApp } from '../../shared/context.ts';

export function useVault(): Vault {
  const { environment, ledger } = useApp();
  return useMemo(() => createVault(environment, ledger), [environment, ledger]);
}
