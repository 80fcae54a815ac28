import type { PDFPageProxy } from 'unpdf/pdfjs'
import { readPages } from '@shared/import/pdf/page-list'
import type { PdfPage, Run } from '@shared/import/pdf/runs'
import { LIMITS } from '@shared/limits'
import { best, groupBy, total } from '@shared/lists'
import { say, type Message } from '@shared/locales/message'
import { causeOf, Refusal } from '@shared/refusal'
import { watchForDamage, withDamageExposed } from './pdf-damage'

type TextItem = Extract<Awaited<ReturnType<PDFPageProxy['getTextContent']>>['items'][number], { str: string }>
type Matrix = [number, number, number, number, number, number]

/** PDF.js runs a document's scripts only in its viewer, which is not bundled. Nor may it compile functions here. */
const OPTIONS = {
  isEvalSupported: false,
  disableFontFace: true,
  useSystemFonts: false,
  // Pictures are not decoded.
  maxImageSize: 0,
  // Warnings, for `watchForDamage`.
  verbosity: 1,
}

/** A PDF may have up to a kilobyte of something else before its header, which starts a line. */
export function isPdf(bytes: Uint8Array): boolean {
  return /^(?:\xEF\xBB\xBF)?%PDF-\d\.\d/m.test(Buffer.from(bytes.subarray(0, 1024)).toString('latin1'))
}

/** Anticlockwise, in whole degrees. */
function angleOf({ transform }: TextItem): number {
  const [a, b] = transform as Matrix
  return (Math.round((Math.atan2(b, a) * 180) / Math.PI / 10) * 10 + 360) % 360
}

async function readPage(page: PDFPageProxy, fonts: Map<string, string>): Promise<PdfPage> {
  const { items } = await page.getTextContent()
  const worded = items.flatMap((item) => {
    const str = 'str' in item ? item.str.replace(/\u00AD$/, '-').replace(/[\p{Cf}\p{Co}]/gu, '') : ''
    return /[^\s\p{Cc}]/u.test(str) ? { ...(item as TextItem), str: str.replace(/[\s\p{Cc}]+/gu, ' ') } : []
  })
  // The page is read the way up that most of its text is. The rest is tabs and watermarks.
  const upright = best(groupBy(worded, angleOf), (group) => total(group.map(({ str }) => str.length))) ?? []
  const rotation = upright[0] ? Math.round(angleOf(upright[0]) / 90) * 90 : 0
  const view = page.getViewport({ scale: 1, rotation })

  // A font's name is known only once a page that uses it has been prepared for drawing.
  const unknown = [...new Set(upright.map(({ fontName }) => fontName))].filter((id) => !fonts.has(id))
  if (unknown.length > 0) await page.getOperatorList()
  for (const id of unknown) {
    const font = (page.commonObjs.has(id) ? page.commonObjs.get(id) : {}) as { name?: string }
    fonts.set(id, font.name?.replace(/^[A-Z]{6}\+/, '') ?? id)
  }
  page.cleanup()

  const runs = upright.map(({ str, transform, width, height, fontName }, order): Run => {
    const [, , , , pageX, pageY] = transform as Matrix
    const [left, y] = view.convertToViewportPoint(pageX, pageY) as [number, number]
    return { text: str, left, right: left + width, y, size: height, font: fonts.get(fontName) ?? '', order }
  })
  const isOnPage = ({ left, right, y, size }: Run): boolean =>
    size > 0 && right > 0 && left < view.width && y > 0 && y < view.height + size
  return { number: page.pageNumber, width: view.width, height: view.height, runs: runs.filter(isOnPage) }
}

interface PdfRequest {
  file: string
  /** As the GM typed them. */
  pages: string
  progress(share: number): void
  /** For a damaged page. The others are still read. */
  reject(reason: Message): void
}

/** The text of the chosen pages, and how many pages there are in all. */
export async function readPdf(
  bytes: Uint8Array,
  request: PdfRequest,
): Promise<{ pages: PdfPage[]; count: number }> {
  const { file } = request
  // It is large, and most imports have no use for it.
  const { getDocument } = await import('unpdf/pdfjs').then(({ resolvePDFJS }) => resolvePDFJS())
  const task = getDocument({ data: withDamageExposed(bytes), ...OPTIONS })
  const damage = watchForDamage()
  try {
    const pdf = await task.promise.catch((error: unknown) => {
      const isLocked = error instanceof Error && error.name === 'PasswordException'
      throw new Refusal(
        isLocked
          ? say('import.pdf.locked', { file })
          : say('import.pdf.damaged', { file, cause: causeOf(error) }),
      )
    })
    const count = pdf.numPages
    if (count > LIMITS.pdfPages) throw new Refusal(say('limit.pdf-pages', { file, limit: LIMITS.pdfPages }))
    const chosen = readPages(request.pages, count)
    if (!chosen) throw new Refusal(say('import.pdf.bad-pages', { file, pages: request.pages, count }))

    const [pages, fonts] = [[] as PdfPage[], new Map<string, string>()]
    let runs = 0
    for (const [index, number] of chosen.entries()) {
      request.progress(index / chosen.length)
      const page = await pdf
        .getPage(number)
        .then((each) => readPage(each, fonts))
        .catch((error: unknown) =>
          request.reject(say('import.pdf.damaged-page', { file, page: number, cause: causeOf(error) })),
        )
      const isDamaged = damage.takeCount() > 0
      if (page && isDamaged) request.reject(say('import.pdf.cut-short', { file, page: number }))
      // Otherwise it would pass for a scan.
      if (page && (page.runs.length > 0 || !isDamaged)) pages.push(page)
      runs += page ? page.runs.length : 0
      if (runs > LIMITS.pdfRuns) throw new Refusal(say('limit.pdf-text', { file, page: number }))
    }
    if (pages.length === 0) throw new Refusal(say('import.no-creatures', { file }))
    return { pages, count }
  } finally {
    await task.destroy().finally(damage.stop)
  }
}
