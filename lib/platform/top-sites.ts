import { type Browser, browser } from 'wxt/browser';
import type { TopSites } from '../models/top-sites.ts';

const PERMISSION: Browser.permissions.Permissions = { permissions: ['topSites'] };

export const browserTopSites: TopSites = {
  request: () => browser.permissions.request(PERMISSION),
  async release() {
    await browser.permissions.remove(PERMISSION);
  },
  list: async () =>
    (await browser.permissions.contains(PERMISSION)) ? browser.topSites.get() : [],
};
