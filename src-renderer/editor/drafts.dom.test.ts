import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../testing/muster'
import { useCampaign } from '../core/campaign/campaign'
import * as gm from '../testing/gm'
import { editElsewhere } from '../testing/journals'
import { Stage } from '../testing/stage'

const formOf = (muster) => muster.page.getByRole('form', { name: muster.t('party.form') })

/** Opens each of the three forms on a stat block that is already saved. */
const FORMS = {
  async party(muster) {
    await Stage.duel().open(muster, 'party')
    await muster.button('party.edit').click()
  },
  async fight(muster) {
    await Stage.duel().open(muster)
    await muster.row(gm.KAEL).click()
    await muster.press('Shift+e')
  },
  async bestiary(muster) {
    await new Stage().bestiary().open(muster, 'bestiary')
    await muster.button('party.edit').click()
  },
}

for (const [screen, button] of [
  ['party', 'party.new'],
  ['bestiary', 'bestiary.new'],
]) {
  test.for(['party.save', 'card.cancel'])(
    `a draft in the ${screen} outlives closing, and ends on %s`,
    async (end, { muster }) => {
      await new Stage().open(muster, screen)
      await muster.button(button).click()
      await muster.field('common.name').fill('Wren')
      await muster.field('stat.wounds').fill('12 or so')
      await muster.restart()
      await expect(muster.field('common.name')).toHaveValue('Wren')
      await expect(muster.field('stat.wounds')).toHaveValue('12 or so')

      await muster.field('stat.wounds').fill('12')
      await muster.button(end).click()
      await expect(formOf(muster)).toBeHidden()
      await muster.restart()
      await expect(muster.button(button)).toBeEnabled()
      await expect(formOf(muster)).toBeHidden()
      await expect(muster.page.getByRole('heading', { name: 'Wren' }).first()).toHaveCount(
        end === 'party.save' ? 1 : 0,
      )
    },
  )
}

test('an edit of a pack’s creature still goes to that pack after a restart', async ({ muster }) => {
  await new Stage().bestiary().open(muster, 'bestiary')
  await muster.button('party.edit').click()
  await muster.field('common.name').fill('Wren')
  await muster.restart()
  await muster.button('party.save').click()
  await expect(muster.page.getByRole('article', { name: 'Wren' })).toContainText('sump-road')
})

test('a draft belongs to its campaign', async ({ muster }) => {
  await new Stage().open(muster)
  await gm.fillCharacter(muster, 'Wren')
  await muster.saved()
  await new Stage('wng', { name: 'The Wreck' }).open(muster)
  await expect(muster.button('party.new')).toBeEnabled()
  await muster.go('campaigns')
  await muster.page.getByRole('button', { name: /^The Sump Road/ }).click()
  await muster.go('party')
  await expect(muster.field('common.name')).toHaveValue('Wren')
})

test('a draft follows a campaign that is saved elsewhere', async ({ muster }) => {
  await new Stage().open(muster)
  await gm.fillCharacter(muster, 'Wren')
  const place = join(muster.scratch, 'elsewhere')
  mkdirSync(place)
  await muster.willPick(place)
  expect(await useCampaign().saveElsewhere()).not.toBeNull()
  await expect(muster.field('common.name')).toHaveValue('Wren')
})

test('a draft that cannot be understood is named, and outlives another', async ({ muster }) => {
  const folder = join(muster.home, 'drafts', 'bestiary')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'odd.json'), 'half a draft')
  await new Stage().open(muster, 'bestiary')
  await expect(muster.notice).toContainText('odd.json')
  await muster.button('bestiary.new').click()
  await muster.button('card.cancel').click()
  await muster.saved()
  expect(readFileSync(join(folder, 'odd.json'), 'utf8')).toBe('half a draft')
})

test('the top bar does not say Saved over a draft that could not be written', async ({ muster }) => {
  await new Stage().open(muster)
  const obstacle = join(muster.home, 'drafts')
  writeFileSync(obstacle, '')
  await gm.fillCharacter(muster, 'Wren')
  await expect(muster.notice).toContainText('would be lost on closing')
  await expect(muster.page.getByTestId('save-status')).not.toHaveText(muster.t('save.saved'))

  rmSync(obstacle)
  await muster.restart()
  await expect(muster.field('common.name')).toHaveValue('Wren')
})

test('a draft in a fight outlives another screen and closing, and ends on Save', async ({ muster }) => {
  await FORMS.fight(muster)
  await muster.field('stat.wounds').fill('30 or so')
  await muster.go('party')
  await expect(formOf(muster)).toBeHidden()
  await muster.go('tracker')
  await muster.restart()
  await expect(muster.field('stat.wounds')).toHaveValue('30 or so')

  await muster.field('stat.wounds').fill('30')
  await muster.button('party.save').click()
  await muster.restart()
  await expect(muster.row(gm.KAEL)).toContainText('30 / 30')
  await expect(formOf(muster)).toBeHidden()
})

test('opening another combatant’s form over a changed one can be undone', async ({ muster }) => {
  await FORMS.fight(muster)
  await muster.field('stat.wounds').fill('30')
  await muster.row('Valve Warden').click()
  await muster.press('Shift+e')
  await expect(muster.field('common.name')).toHaveValue('Valve Warden')
  await muster.notice.getByRole('button', { name: muster.t('draft.reopen') }).click()
  await expect(muster.field('common.name')).toHaveValue(gm.KAEL)
  await expect(muster.field('stat.wounds')).toHaveValue('30')
})

for (const [place, openForm] of Object.entries(FORMS)) {
  test(`Cancel in the ${place} can be undone`, async ({ muster }) => {
    await openForm(muster)
    await muster.field('stat.wounds').fill('12 or so')
    await muster.button('card.cancel').click()
    await expect(formOf(muster)).toBeHidden()
    await muster.notice.getByRole('button', { name: muster.t('draft.reopen') }).click()
    await expect(muster.field('stat.wounds')).toHaveValue('12 or so')
  })

  test(`a form in the ${place} takes in what a sync changes, and keeps what was typed`, async ({
    muster,
  }) => {
    await openForm(muster)
    await muster.field('characteristic.ws').fill('61')
    await syncChanges(muster, place)
    window.dispatchEvent(new Event('focus'))
    await expectMerged(muster)
  })

  test(`a draft in the ${place} takes in a sync that it first sees after a restart`, async ({ muster }) => {
    await openForm(muster)
    await muster.field('characteristic.ws').fill('61')
    await syncChanges(muster, place)
    await muster.restart()
    await expectMerged(muster)
  })
}

async function syncChanges(muster, place) {
  const change = (creature) => {
    creature.wounds = 33
    Object.assign(creature.characteristics, { ws: 11, bs: 12 })
  }
  if (place === 'bestiary') {
    const path = join(muster.home, 'packs', readdirSync(join(muster.home, 'packs'))[0])
    const pack = JSON.parse(readFileSync(path, 'utf8'))
    pack.creatures.forEach(change)
    writeFileSync(path, JSON.stringify(pack))
  } else await editElsewhere(muster, 'Edited', ({ statBlock }) => Object.values(statBlock).forEach(change))
}

async function expectMerged(muster) {
  await expect(muster.field('stat.wounds')).toHaveValue('33')
  await expect(muster.field('characteristic.bs')).toHaveValue('12')
  await expect(muster.field('characteristic.ws')).toHaveValue('61')
}
