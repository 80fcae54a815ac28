import { decode } from '@shared/files/decode'
import { isObject, listIn, objectIn, textIn, tryJson } from '@shared/files/json'
import { folderOf, baseNameOf, type SourceFile } from './sources'

const MANIFEST = /^(module|system|world)\.json$/i
const LANGUAGES = /(^|\/)(lang|langs|languages?|i18n|locales?)\//i
const SHEET = /\.(csv|tsv|xlsx)$/i
const WORLD_DATA =
  /^data\/(cards|combats|effects|fog|folders|journal|macros|messages|playlists|scenes|settings|tables|users)(\.db)?$/
const DOCUMENTS = /\.(json|db)$/i
/** Matches the JSON of actors, of a pack's item, of a list of threats, or of a Muster pack. */
const HAS_CREATURES = /"(items|creatures)"\s*:\s*\[|"(tierThreat|prototypeToken)"\s*:\s*\{|"!items!/

/** A Foundry module, system or world: mostly code and text, which are skipped without an error. */
export interface FoundryModule {
  folder: string
  /** Each pack's document type according to the manifest, keyed by the pack's path without `.db`. */
  packs: Map<string, string>
}

export async function modulesAmong(sources: SourceFile[]): Promise<FoundryModule[]> {
  const modules: FoundryModule[] = []
  for (const source of sources.filter(({ file }) => MANIFEST.test(baseNameOf(file)))) {
    // An unreadable file is not taken for a manifest. Its error is reported later, with the other files'.
    const manifest = await source.read().then(
      (bytes) => tryJson(decode(bytes).text),
      () => undefined,
    )
    if (!isObject(manifest) || !(manifest.id ?? manifest.name) || 'items' in manifest) continue
    const folder = folderOf(source.file)
    const packs = listIn(manifest.packs)
      .map(objectIn)
      // Up to Foundry 9 the type is called `entity`.
      .map(({ path, type, entity }): [string, string] => [
        folder + textIn(path).replace(/^\.?\/|\.db$|\/$/g, ''),
        textIn(type ?? entity),
      ])
    modules.push({ folder, packs: new Map(packs) })
  }
  return modules
}

export function moduleOf(file: string, modules: FoundryModule[]): FoundryModule | undefined {
  return modules.find(({ folder }) => file.startsWith(folder))
}

function typeOf(file: string, { packs }: FoundryModule): string {
  return packs.get(file.replace(/\.db$/, '')) ?? ''
}

/** True for a pack that holds neither actors nor items (journals, tables…), and for a world's own scenes, users and chat. */
export function isOtherPack(file: string, module: FoundryModule): boolean {
  if (typeOf(file, module) === '' && WORLD_DATA.test(file.slice(module.folder.length))) return true
  return !['', 'Actor', 'Adventure', 'Item'].includes(typeOf(file, module))
}

export async function mayHoldCreatures(source: SourceFile, module: FoundryModule): Promise<boolean> {
  const path = source.file.slice(module.folder.length)
  if (isOtherPack(source.file, module)) return false
  if (['Actor', 'Item'].includes(typeOf(source.file, module)) || path === 'data/items.db' || SHEET.test(path))
    return true
  if (!DOCUMENTS.test(path) || LANGUAGES.test(path) || MANIFEST.test(path) || path === 'template.json')
    return false
  return HAS_CREATURES.test(decode(await source.read()).text)
}
