import type { Import } from '@shared/bestiary/import/import'
import { actorsAmong } from '@shared/bestiary/import/level-records'
import { groupBy, total } from '@shared/lists'
import { say, type Message } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import { isLevelPart, marksLevel, recordsIn } from './level'
import { isOtherPack, mayHoldCreatures, moduleOf, modulesAmong, type Module } from './modules'
import { folderOf, isBystander, type Allowance, type Source } from './sources'
import { isOldOffice, isOtherOffice, isWorkbook, sheetsIn } from './workbook'
import { isZip, unzip } from './zip'

export interface Reading {
  work: Import
  allowance: Allowance
  zipped: boolean
}

/** Adds what the files hold, opening whatever container they are or are a part of. */
export async function addSources(sources: Source[], reading: Reading): Promise<void> {
  const modules = await modulesAmong(sources)
  const levels = new Set(sources.filter(marksLevel).map(({ file }) => folderOf(file)))
  const levelOf = (source: Source): string | undefined =>
    isLevelPart(source) && levels.has(folderOf(source.file)) ? folderOf(source.file) : undefined
  // A repair leaves what it could not use in `lost`.
  const isLost = ({ file }: Source): boolean =>
    /(^|\/)lost\/$/.test(folderOf(file)) && levels.has(folderOf(file).slice(0, -'lost/'.length))

  const kept = sources.filter((source) => !isLost(source))
  const weightOf = (parts: Source[]): number => total(parts.map(({ size }) => size + 1))
  const [start, end] = reading.work.span
  const scale = (end - start) / weightOf(kept)
  let done = start
  for (const parts of groupBy(kept, (source) => levelOf(source) ?? source)) {
    reading.work.span = [done, (done += scale * weightOf(parts))]
    const [source] = parts
    const [folder, module] = [levelOf(source), moduleOf(source.file, modules)]
    const file = folder === undefined ? source.file : folder.slice(0, -1) || reading.work.name
    try {
      if (folder !== undefined) await addLevel(parts, file, module, reading)
      else if (!module || (await mayHoldCreatures(source, module))) await addFile(source, reading)
    } catch (error) {
      const reason = reasonFor(error)
      // These two are limits of the whole import, not of one file.
      if (['limit.creatures', 'limit.import'].includes(reason.key)) throw error
      reading.work.reject(file, reason)
    }
  }
}

async function addLevel(
  parts: Source[],
  file: string,
  module: Module | undefined,
  { work, allowance }: Reading,
): Promise<void> {
  if (module && isOtherPack(file, module)) return
  const notes: Message[] = []
  const actors = actorsAmong(await recordsIn(parts, file, allowance, (note) => notes.push(note)))
  if (actors.length === 0 && module) return
  for (const note of notes) work.flag(file, note)
  if (actors.length === 0) throw new Refusal(say('import.no-creatures', { file }))
  work.addDocuments(file, actors)
}

async function addFile(source: Source, reading: Reading): Promise<void> {
  const { file } = source
  const { work, allowance } = reading
  const bytes = await source.read()
  if (isOldOffice(bytes)) throw new Refusal(say('import.other-office', { file }))
  if (!isZip(bytes)) return work.add(file, bytes)

  const entries = await unzip(bytes, file, allowance, (name) => !isBystander(name))
  if (isWorkbook(entries)) return work.addSheets(file, await sheetsIn(entries, file))
  if (isOtherOffice(entries)) throw new Refusal(say('import.other-office', { file }))
  if (reading.zipped) throw new Refusal(say('import.zip-nested', { file }))
  const sources = [...entries].map(([name, content]) => ({
    file: `${file}/${name}`,
    size: content.length,
    read: () => Promise.resolve(content),
  }))
  await addSources(sources, { ...reading, zipped: true })
}
