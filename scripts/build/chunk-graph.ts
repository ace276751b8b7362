import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import * as v from 'valibot';
import type { Plugin } from 'vite';

const FOLDER = '.output/chunk-graphs';

/** By file name: the source files in a chunk, and the scripts and style sheets that it needs at once. */
const ChunkGraph = v.record(
  v.string(),
  v.object({ sources: v.array(v.string()), needs: v.array(v.string()) }),
);

export type ChunkGraph = v.InferOutput<typeof ChunkGraph>;

const fileFor = (buildFolder: string): string => `${FOLDER}/${basename(buildFolder)}.json`;

/** Notes, outside the build's own folder, what each chunk holds, so that its size can be counted. */
export const recordChunkGraph: Plugin = {
  name: 'record-chunk-graph',
  writeBundle({ dir = '' }, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const graph: ChunkGraph = Object.fromEntries(
      chunks.map(({ fileName, moduleIds, facadeModuleId, imports, viteMetadata }) => [
        fileName,
        {
          sources: [...moduleIds, ...(facadeModuleId ? [facadeModuleId] : [])].map((id) =>
            relative('.', id).replaceAll(sep, '/'),
          ),
          needs: [...imports, ...(viteMetadata?.importedCss ?? [])],
        },
      ]),
    );
    // Other builds, such as the background script's, write to the same folder and show no game.
    if (!chunks.some(({ moduleIds }) => moduleIds.some((id) => id.endsWith('Shell.tsx')))) return;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(fileFor(dir), JSON.stringify(graph));
  },
};

export const readChunkGraph = (buildFolder: string): ChunkGraph =>
  v.parse(ChunkGraph, JSON.parse(readFileSync(fileFor(buildFolder), 'utf8')));
