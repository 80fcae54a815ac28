import type { Import } from '@shared/import/import'
import { documentsAmong } from '@shared/import/foundry/level-records'
import { groupBy, total } from '@shared/lists'
import { say, type Message } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import { isLevelDbFile, isLevelDbMarker, recordsIn } from './leveldb'
import { isOtherPack, mayHoldCreatures, moduleOf, modulesAmong, type FoundryModule } from './foundry-modules'
import { isPdf, readPdf } from './pdf'
import { countUnpacked } from './pdf-size'
import type { SizeLimit } from './size-limit'
import { folderOf, isIgnored, type SourceFile } from './sources'
import { isOldOffice, isOtherOffice, isWorkbook, sheetsIn } from './workbook'
import { isZip, unzip } from './zip'

/** How much of a PDF's import is spent on getting the text of its pages. */
const SHARE_OF_PAGES = 0.8

interface ImportContext {
  importer: Import
  sizeLimit: SizeLimit
  /** True inside a zip, where another zip is refused. */
  zipped: boolean
}

/** Adds the files' creatures. Zips and workbooks are opened, and a LevelDB folder's files are read together. */
export async function addSources(sources: SourceFile[], context: ImportContext): Promise<void> {
  const modules = await modulesAmong(sources)
  const levelDbFolders = new Set(sources.filter(isLevelDbMarker).map(({ file }) => folderOf(file)))
  const levelDbFolderOf = (source: SourceFile): string | undefined =>
    isLevelDbFile(source) && levelDbFolders.has(folderOf(source.file)) ? folderOf(source.file) : undefined
  // LevelDB's repair leaves the files that it could not use in `lost`.
  const isLost = ({ file }: SourceFile): boolean =>
    /(^|\/)lost\/$/.test(folderOf(file)) && levelDbFolders.has(folderOf(file).slice(0, -'lost/'.length))

  const kept = sources.filter((source) => !isLost(source))
  const weightOf = (parts: SourceFile[]): number => total(parts.map(({ size }) => size + 1))
  const [start, end] = context.importer.progressRange
  const scale = (end - start) / weightOf(kept)
  let done = start
  for (const parts of groupBy(kept, (source) => levelDbFolderOf(source) ?? source)) {
    context.importer.progressRange = [done, (done += scale * weightOf(parts))]
    const [source] = parts
    const [folder, module] = [levelDbFolderOf(source), moduleOf(source.file, modules)]
    const file = folder === undefined ? source.file : folder.slice(0, -1) || context.importer.name
    try {
      if (folder !== undefined) await addLevelDb(parts, file, module, context)
      else if (!module || (await mayHoldCreatures(source, module))) await addFile(source, context)
    } catch (error) {
      const reason = reasonFor(error)
      // These limits apply to the whole import, so they stop it rather than skip one file.
      if (['limit.creatures', 'limit.items', 'limit.import'].includes(reason.key)) throw error
      context.importer.reject(file, reason)
    }
  }
}

async function addLevelDb(
  parts: SourceFile[],
  file: string,
  module: FoundryModule | undefined,
  { importer, sizeLimit }: ImportContext,
): Promise<void> {
  if (module && isOtherPack(file, module)) return
  const notes: Message[] = []
  const documents = documentsAmong(await recordsIn(parts, file, sizeLimit, (note) => notes.push(note)))
  if (documents.length === 0 && module) return
  for (const note of notes) importer.flag(file, note)
  if (documents.length === 0) throw new Refusal(say('import.no-creatures', { file }))
  importer.addDocuments(file, documents)
}

async function addPdf(
  file: string,
  bytes: Uint8Array,
  { importer, sizeLimit }: ImportContext,
): Promise<void> {
  countUnpacked(bytes, file, sizeLimit)
  const { hooks, progressRange } = importer
  const [from, to] = progressRange
  const turn = from + (to - from) * SHARE_OF_PAGES
  const chosen = hooks.choosePages?.(file) ?? ''
  const { pages, count } = await readPdf(bytes, {
    file,
    pages: chosen,
    progress: (share) => hooks.progress?.(from + (turn - from) * share),
    reject: (reason) => importer.reject(file, reason),
  })
  importer.progressRange = [turn, to]
  const creatures = importer.addPdf(file, pages)
  hooks.openedPdf?.({ file, pageCount: count, chosen, creatures }, bytes)
}

async function addFile(source: SourceFile, context: ImportContext): Promise<void> {
  const { file } = source
  const { importer, sizeLimit } = context
  const bytes = await source.read()
  if (isOldOffice(bytes)) throw new Refusal(say('import.other-office', { file }))
  if (!isZip(bytes) && isPdf(bytes)) return addPdf(file, bytes, context)
  if (!isZip(bytes)) return importer.add(file, bytes)

  const entries = await unzip(bytes, file, sizeLimit, (name) => !isIgnored(name))
  if (isWorkbook(entries)) return importer.addSheets(file, await sheetsIn(entries, file))
  if (isOtherOffice(entries)) throw new Refusal(say('import.other-office', { file }))
  if (context.zipped) throw new Refusal(say('import.zip-nested', { file }))
  const sources = [...entries].map(([name, content]) => ({
    file: `${file}/${name.normalize()}`,
    size: content.length,
    read: () => Promise.resolve(content),
  }))
  await addSources(sources, { ...context, zipped: true })
}
