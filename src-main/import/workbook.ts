import { zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import type { Worksheet } from '@shared/import/candidate'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { causeOf, Refusal } from '@shared/refusal'

const CELL_OR_ROW = /<(?:\w{1,20}:)?(c|row)\s[^<>]*>/g

export function isWorkbook(entries: Map<string, Buffer>): boolean {
  return entries.has('xl/workbook.xml')
}

/** Detects `.xls` by its first bytes. A password-protected `.xlsx` is wrapped in the same container. */
export function isOldOffice(bytes: Uint8Array): boolean {
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes[index] === byte)
}

/** OpenDocument, a binary workbook, or a Word file: a zip, but not one to search for bestiaries. */
export function isOtherOffice(entries: Map<string, Buffer>): boolean {
  return entries.has('[Content_Types].xml') || (entries.has('mimetype') && entries.has('content.xml'))
}

/** Zips the entries again for the XLSX library, so that it sees only data that has passed the size limits. */
export async function sheetsIn(entries: Map<string, Buffer>, file: string): Promise<Worksheet[]> {
  const parts: Record<string, Uint8Array> = {}
  let cells = 0
  for (const [name, bytes] of entries) {
    if (!/\.(xml|rels)$/.test(name)) continue
    const xml = bytes.toString('latin1')
    cells += allocatedCells(xml)
    // The library would read a formula's error, such as #REF!, as an empty cell, so mark errors as text.
    const shown = xml.replace(CELL_OR_ROW, (tag) => tag.replace(' t="e"', ' t="str"'))
    parts[name] = Buffer.from(shown, 'latin1')
  }
  if (cells > LIMITS.cellsInWorkbook) {
    throw new Refusal(say('import.too-many-cells', { file, limit: LIMITS.cellsInWorkbook }))
  }
  try {
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]))
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }))
  } catch (error) {
    throw new Refusal(say('import.workbook-damaged', { file, cause: causeOf(error) }))
  }
}

/**
 * How many cells the library would allocate. It fills every gap up to the farthest cell, so one stray cell could
 * exhaust memory.
 */
function allocatedCells(xml: string): number {
  let [rows, height, width] = [0, 0, 0]
  for (const [tag, kind] of xml.matchAll(CELL_OR_ROW)) {
    const [, letters = '', digits = ''] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? []
    rows = Math.max(rows, Number(digits) || 0)
    if (kind === 'row' || tag.endsWith('/>')) continue
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    ;[height, width] = [rows, Math.max(width, column)]
  }
  return rows + height * width
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '#DATE' : cell.toISOString().slice(0, 10)
  // As Excel shows it, without the binary remainder of a formula.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''))
}
