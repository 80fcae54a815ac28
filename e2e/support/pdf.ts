import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { extractText, getDocumentProxy } from 'unpdf'
import { expect, type Muster } from './muster'

/** The text of each page, and the first page's size in points. */
export async function readPdf(path) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)))
  const { text } = await extractText(pdf)
  const size = (await pdf.getPage(1)).view.slice(2).map(Math.round)
  return { pages: text.map((page) => page.replace(/\s+/g, ' ')), size }
}

export async function textOf(path) {
  return (await readPdf(path)).pages.join(' ')
}

export function printPanel(muster: Muster) {
  return muster.page.getByRole('dialog', { name: muster.t('print.title') })
}

/** Opens the print panel unless it is open, and sets what is given. `creatures` are searched for by name. */
export async function chooseSheet(muster: Muster, { kind, paper, blank, creatures = [] } = {}) {
  const panel = printPanel(muster)
  if (!(await panel.isVisible())) await muster.button('print.title').click()
  const pick = (name) => panel.getByRole('radio', { name, exact: true }).check()
  if (kind) await pick(muster.t(`print.kind.${kind}`))
  if (paper) await pick(paper)
  if (blank !== undefined) await pick(muster.t(blank ? 'print.blank' : 'print.as-it-stands'))
  for (const name of creatures) {
    await muster.field('print.search', panel).fill(name)
    await panel.getByRole('checkbox', { name }).first().waitFor()
    await muster.press('Enter')
    await panel
      .getByRole('list', { name: muster.t('print.chosen') })
      .getByText(name, { exact: true })
      .waitFor()
  }
}

/** Saves the sheet of the screen on show. The panel closes, and a notice names the file. */
export async function savePdf(muster: Muster, path, choices) {
  await muster.willPick(path)
  await chooseSheet(muster, choices)
  await muster.button('sheet.save').click()
  await expect(printPanel(muster)).toBeHidden({ timeout: 30_000 })
  await expect(muster.notice).toContainText(muster.t('file.saved', { file: basename(path) }))
  return readPdf(path)
}
