import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { runTool } from '../run-tool.ts';

const EMITTED = '.output/types';

/** The elements' types for React and Vue. The compiler does not emit a file of declarations. */
const FRAMEWORKS = 'entrypoints/package/frameworks';

function addFrameworkTypes(): void {
  copyFileSync(`${FRAMEWORKS}.d.ts`, join(EMITTED, `${FRAMEWORKS}.d.ts`));
  appendFileSync(
    join(EMITTED, 'entrypoints/package/tilebreak.d.ts'),
    "import './frameworks.ts';\n",
  );
}

/** Writes the declarations that these sources lead to, once for `import` and once for `require`. */
export function writeTypes(sources: string[]): void {
  runTool('typescript', 'tsc', ['-p', 'tsconfig.package.json']);
  addFrameworkTypes();
  const reached = new Set(sources);
  for (const source of reached) {
    const file = source.replace(/\.tsx?$/, '.d.ts');
    const text = readFileSync(join(EMITTED, file), 'utf8');
    const relativeImport = /(?<=['"])(\.[^'"]*)\.tsx?(?=['"])/g;
    for (const [path] of text.matchAll(relativeImport)) reached.add(join(dirname(source), path));
    for (const folder of ['dist/types', 'dist/types-cjs']) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text.replace(relativeImport, '$1.js'));
    }
  }
  writeFileSync('dist/types-cjs/package.json', '{ "type": "commonjs" }\n');
  rmSync(EMITTED, { recursive: true });
}
