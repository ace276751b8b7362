// The build fills these in. Each is '' where nothing is published.
export const SITE_ADDRESS: string = import.meta.env.VITE_SITE ?? '';
export const SOURCE_ADDRESS: string = import.meta.env.VITE_SOURCE ?? '';
