import { join } from 'node:path'
import axe from 'axe-core'
import { expect, test } from './support/muster'
import { chooseSheet, printPanel, readPdf, savePdf } from './support/pdf'
import { Stage } from './support/stage'

// What a sheet says is tested in src-renderer/print. Here is only what needs real pages.

const POINTS = { A4: [595, 842], Letter: [612, 792] }

/** The stage's sheet, straight from main, with no campaign opened. Every sheet is checked for wasted pages. */
async function print(muster, stage, choices) {
  const job = JSON.stringify(stage.sheet(choices))
  const encoded = await muster.page.evaluate(
    async (job) => (await window.muster.call('sheet:preview', JSON.parse(job))).value.toBase64(),
    job,
  )
  const pdf = await readPdf(Buffer.from(encoded, 'base64'))
  expectWellFilled(pdf)
  return pdf
}

function expectWellFilled({ filled, words, size }) {
  for (const share of filled) expect(share, `pages filled to ${filled}`).toBeGreaterThan(1 / 3)
  expect(words.flat().filter(({ right }) => right > size[0] - 27)).toEqual([])
}

/** In Russian, which is the longer language. */
function crowded(system, third) {
  const stage = Stage.sample(system, 'ru')
  stage.add('third', stage.starter(third), { count: 2 })
  expect(new Set(stage.fighters.map(({ creature }) => creature)).size).toBe(8)
  return stage
}

function expectTwoPages(pdf, stage, { t }, groupRule) {
  expect(pdf.pages).toHaveLength(2)
  for (const { name } of stage.fighters) expect(pdf.pages[0]).toContain(name)
  expect(pdf.pages[1]).toContain(t('sheet.rules'))
  expect(pdf.pages[1]).toContain(t(groupRule))
  // Its name begins with that of Blast, which is in this fight.
  expect(pdf.pages[1]).not.toContain(`${t('quality.volatile')}:`)
  const rules = pdf.words[1].slice(pdf.words[1].findIndex(({ text }) => text.includes(t('sheet.rules'))))
  expect(Math.min(...rules.map(({ points }) => points))).toBeGreaterThan(7.49)
}

function twelveGroups() {
  const stage = Stage.sample('d100', 'en')
  const models = stage.starterPack.creatures
    .filter(({ traits, vehicle }) => !vehicle && !traits.some(({ id }) => id === 'swarm'))
    .slice(-10)
  const names = ['Zealot', 'Żaneta', 'Брат Каэль', ...'ABCDEFGHI'.split('').map((letter) => `Band ${letter}`)]
  for (const [index, name] of names.entries()) {
    const model = index === 0 ? stage.starter('wick-bearer') : models[index % models.length]
    // One is far longer than the rest, and each ends in a trait that no other has.
    const filler = Array.from({ length: index === 6 ? 150 : 0 }, (_, n) => ({
      name: `Gift of the warp ${n}`,
    }))
    const creature = { ...model, name, traits: [...model.traits, ...filler, { name: `last${index}trait` }] }
    stage.add(`g${index}`, creature, { count: index === 0 ? 3 : 1, group: index > 9 ? 60 : undefined })
  }
  stage.play({ type: 'remove', who: 'g0-2' })
  stage.add('more', stage.fighters.find(({ id }) => id === 'g0-1').creature, { count: 2 })
  stage.edit(({ combatant }) => {
    combatant['more-2'].is.name = 'Grukk'
    combatant['g1-1'].hidden = true
    combatant['g2-1'].arrives = 4
    combatant['g0-1'].reminders = [{ text: 'Lights the fuse', until: { ends: 'fight-end' } }]
  })
  return { stage, names }
}

test('table.print-complete, table.numbering: sheets fill their pages, and print whole', async ({
  muster,
}) => {
  await test.step('a party of four, a horde or mob and three kinds of foe fit two pages', async () => {
    const [d100, wng] = [crowded('d100', 'mother-tallow'), crowded('wng', 'undertow-cantor')]
    await d100.open(muster)
    // Letter is the shorter paper.
    const saved = await savePdf(muster, join(muster.scratch, 'sheet.pdf'), { paper: 'Letter' })
    expectWellFilled(saved)
    expectTwoPages(saved, d100, muster, 'rule.horde.panic')
    expectTwoPages(await print(muster, wng, { paper: 'Letter' }), wng, muster, 'rule.wng.mob')

    const blank = { paper: 'Letter', blank: true }
    expect((await print(muster, Stage.bosses('first'), blank)).pages).toHaveLength(2)
    expect((await print(muster, Stage.bosses('second'), blank)).pages).toHaveLength(2)
  })

  await test.step('twelve groups print whole, under their own names', async () => {
    const { stage, names } = twelveGroups()
    for (const paper of ['A4', 'Letter']) {
      const pdf = await print(muster, stage, { paper })
      const text = pdf.pages.join(' ')
      for (const [side, points] of POINTS[paper].entries())
        expect(Math.abs(pdf.size[side] - points)).toBeLessThan(2)
      for (const [index, name] of names.entries()) {
        const begins = pdf.pages.find((page) => new RegExp(`${name} ?(×4 )?WS `).test(page))
        expect(begins, `${name} on ${paper}`).toContain(`last${index}trait`)
      }
      expect(text.match(/Zealot \d|Grukk/g).sort()).toEqual(['Grukk', 'Zealot 1', 'Zealot 3', 'Zealot 4'])
      expect(text).toContain('Żaneta hidden')
      expect(text).toContain('Lights the fuse')
      expect(text).toContain('Брат Каэль arrives in round 4')
      // At Magnitude 60 a horde is +40 to hit, with 6 shots and +2d10 damage.
      expect(text).toMatch(/Band I: Magnitude track .*? 60 \+40 6 \+2d10/)
      expect(text).toMatch(/Round 2 .* On fire/)
    }
  })

  await test.step('an endless name moves no boxes off the page, and the tables begin a page', async () => {
    const stage = Stage.sample('wng', 'en')
    stage.add('long', { ...stage.starter('undertow-cantor'), name: 'W'.repeat(150) })
    const { words } = await print(muster, stage, { tables: true })
    expect(words[0].find(({ text }) => text === 'Wounds').right).toBeLessThan(POINTS.A4[0] / 3)
    expect(words.filter(([first]) => first.text.startsWith('Sheet: tables'))).toHaveLength(1)
  })

  await test.step('the preview shows those pages, and keys stay in the panel', async () => {
    const acting = await muster.acting.getAttribute('aria-label')
    await chooseSheet(muster)
    const panel = printPanel(muster)
    await expect(panel.getByRole('status')).toHaveText('2 страницы, Letter')
    const first = panel.getByRole('img', { name: 'Страница 1 из 2' })
    await expect(first).toHaveAttribute('aria-busy', 'false')
    const ink = await first.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      return data.filter((value, index) => index % 4 === 0 && value < 128).length / (data.length / 4)
    })
    expect(ink).toBeGreaterThan(0.01)
    expect(ink).toBeLessThan(0.25)
    await muster.page.evaluate(axe.source)
    const { violations } = await muster.page.evaluate(() =>
      window.axe.run('dialog', { resultTypes: ['violations'] }),
    )
    expect(violations).toEqual([])

    await muster.press('n')
    await muster.press('Escape')
    await expect(panel).toBeHidden()
    await expect(muster.card).toBeHidden()
    await expect(muster.acting).toHaveAttribute('aria-label', acting)
  })

  await test.step('a printer’s failure is told, and printing can be tried again', async () => {
    // The system's dialog cannot be driven.
    const papers = await muster.app.evaluateHandle(({ app }) => {
      const papers = []
      app.on('web-contents-created', (_event, contents) => {
        contents.print = ({ pageSize }, done) => done(papers.push(pageSize) > 1, 'Out of paper')
      })
      return papers
    })
    await chooseSheet(muster)
    await muster.button('print.print').click()
    await expect(printPanel(muster).getByRole('alert')).toContainText('Out of paper')
    await muster.button('print.print').click()
    await expect(muster.notice).toContainText(muster.t('print.sent'))
    expect(await papers.jsonValue()).toEqual(['Letter', 'Letter'])
  })
})
