import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './support/muster'
import { chooseSheet, printPanel, savePdf } from './support/pdf'
import { Stage } from './support/stage'

const POINTS = { A4: [595, 842], Letter: [612, 792] }

const save = (muster, choices) => savePdf(muster, join(muster.scratch, 'sheet.pdf'), choices)
const textOf = ({ pages }) => pages.join(' ')

test('a party of four, a horde or mob and three kinds of foe fit two pages', async ({ muster }) => {
  // Russian is the longer language, and Letter the shorter paper.
  for (const [system, third] of [
    ['d100', 'mother-tallow'],
    ['wng', 'undertow-cantor'],
  ]) {
    const stage = Stage.sample(system, 'ru')
    stage.add('third', stage.starter(third), { count: 2 })
    expect(new Set(stage.fighters.map(({ creature }) => creature)).size).toBe(8)
    await stage.open(muster)

    const pdf = await save(muster, { paper: 'Letter' })
    expect(pdf.pages).toHaveLength(2)
    for (const { name } of stage.fighters) expect(pdf.pages[0]).toContain(name)
    expect(pdf.pages[1]).toContain(muster.t('sheet.rules'))
    expect(pdf.pages[1]).toContain(muster.t(system === 'd100' ? 'rule.horde.panic' : 'rule.wng.mob'))
    // Its name begins with that of Blast, which is in this fight.
    expect(pdf.pages[1]).not.toContain(`${muster.t('quality.volatile')}:`)
  }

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
    const axe = new AxeBuilder({ page: muster.page }).setLegacyMode().include('dialog')
    expect((await axe.analyze()).violations).toEqual([])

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

test('table.print-complete, table.numbering: twelve groups print whole, under their own names', async ({
  muster,
}) => {
  const stage = Stage.sample('d100', 'en')
  const models = stage.starterPack.creatures
    .filter(({ traits }) => !traits.some(({ id }) => id === 'swarm'))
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
  await stage.open(muster)

  for (const paper of ['A4', 'Letter']) {
    const pdf = await save(muster, { paper })
    const text = textOf(pdf)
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

  await test.step('a blank sheet has nothing marked', async () => {
    const text = textOf(await save(muster, { blank: true }))
    expect(text).toContain('Magnitude 30 of 30')
    expect(text).not.toMatch(/Round 2|On fire|acts now|fuse/)
  })
})

test('table.print-complete, table.printed-values: every value on a creature’s screen is on paper', async ({
  muster,
}) => {
  const [d100, wng] = [Stage.sample('d100', 'en'), Stage.sample('wng', 'en')]
  const cantor = wng.starter('undertow-cantor')
  // Initiative 4 would give Defence 3.
  const printed = { defence: 5, attributes: { ...cantor.attributes, initiative: 4 }, derived: [] }
  const creatures = [d100.starter('mother-tallow'), d100.starter('pressed-levy'), { ...cantor, ...printed }]
  mkdirSync(join(muster.home, 'packs'), { recursive: true })
  writeFileSync(join(muster.home, 'packs', 'foes.json'), JSON.stringify({ ...d100.starterPack, creatures }))
  await d100.open(muster)

  const party = textOf(await save(muster, { kind: 'party' }))
  for (const { name, player } of d100.fighters) expect(party.includes(name), name).toBe(player)
  const text = textOf(await save(muster, { kind: 'creatures', creatures: creatures.map(({ name }) => name) }))
  const starts = creatures.map(({ name }) => text.indexOf(name))
  const blocks = starts.map((start, index) => text.slice(start, starts[index + 1]))
  expect(blocks[2]).toContain('Defence 5')

  await muster.go('bestiary')
  for (const [index, { name }] of creatures.entries()) {
    await muster.field('bestiary.search').fill(name)
    const values = muster.page
      .getByRole('article', { name })
      .locator('dl > div, tbody th, td, .block > p, .block > div:has(> b)')
    await expect.poll(() => values.count()).toBeGreaterThan(15)
    const bare = (words) => words.replace(/\s/g, '')
    for (const value of await values.allTextContents()) {
      if (bare(value) !== '–') expect(bare(blocks[index]), name).toContain(bare(value))
    }
  }
})

test('a d100 sheet has the rules that its weapons and fighters will call for, and no others', async ({
  muster,
}) => {
  const rulesOf = async (stage) => {
    await stage.open(muster)
    const pdf = await save(muster, { paper: 'Letter', blank: true })
    expect(pdf.pages).toHaveLength(2)
    return textOf(pdf).split(muster.t('sheet.rules'))[1]
  }
  const first = Stage.sample('d100', 'en')
  first.add('boss', first.starter('mother-tallow'))
  const rules = await rulesOf(first)
  for (const rule of [
    'Fire. As its turn begins',
    'Fatigue. Any level',
    'Righteous Fury. A damage die shows 10 (players’ characters;',
    'Fate. A point buys',
    'True Grit. Critical Damage taken is halved',
    'Spray: there is no roll',
  ])
    expect(rules).toContain(rule)
  expect(rules).not.toMatch(/Zealous Hatred|Daemonic|A Stunned combatant/)

  const second = Stage.sample('d100', 'en')
  second.edit(({ settings }) => {
    for (const { options } of Object.values(settings)) options.family = 'second'
  })
  for (const { id, player } of second.fighters) if (!player) second.play({ type: 'remove', who: id })
  for (const id of ['paymaster', 'final-notice', 'late-reflection']) second.add(id, second.starter(id))
  const later = await rulesOf(second)
  for (const rule of ['Zealous Hatred. ', 'Fate. ', 'drops by TB', 'Daemonic. Stops', 'A Stunned combatant'])
    expect(later).toContain(rule)
  expect(later).not.toMatch(/Righteous Fury|is halved|Spray/)
})
