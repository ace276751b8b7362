const FOLDER = '../../public/licenses';

const LICENCES = import.meta.glob<string>('../../public/licenses/*.txt', {
  query: '?raw',
  import: 'default',
});

export async function loadLicence(name: string): Promise<string> {
  const load = LICENCES[`${FOLDER}/${name}.txt`];
  if (!load) throw new Error(`No licence is called ${name}.`);
  return load();
}
