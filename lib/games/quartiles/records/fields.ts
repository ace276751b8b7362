import { textLike } from '../../../storage/fields.ts';

// The limits of version 1 of these formats. They stay as they are, whatever the rules become.
export const STORED_TILES = 20;
export const STORED_RANKS = 7;
export const Tile = textLike(/^[a-z]{2,4}$/);
export const BoardId = textLike(/^[a-z0-9-]{1,40}$/);
