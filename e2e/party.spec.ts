import { rmSync } from 'node:fs'
import * as gm from '../src-renderer/testing/gm'
import { expect, test } from './support/muster'

const [ILSA, ODO] = ['Ilsa Dray', 'Doctor Odo Finch']

test('table.paused-fights: two fights pause side by side, and share their characters’ injuries', async ({
  muster,
}) => {
  const [A, B] = ['Ambush at the tram depot', 'The wax chapel']
  const order = () => muster.page.getByRole('list', { name: muster.t('tracker.order') })
  const others = () => order().getByRole('listitem').filter({ hasNotText: ILSA }).allInnerTexts()
  const round = (round) => muster.page.getByRole('heading', { name: muster.t('stage.running', { round }) })

  await gm.openSample(muster, 'd100')
  await muster.row(ODO).click()
  await muster.button('tracker.end', { what: 'On fire' }).click()
  const bearers = [1, 2, 3].map((n) => `Wick-bearer ${n}`)
  await gm.passTurnTo(
    muster,
    ODO,
    'Wren',
    'Midnight Procession',
    'Flame-reader',
    'Brannock',
    ...bearers,
    ILSA,
  )
  await muster.row('Flame-reader').click()
  await muster.button('ruling.condition').click()
  await gm.answer(muster, { condition: 'stunned', length: 3 })
  await gm.apply(muster)
  await gm.passTurnTo(muster, ODO)
  await expect(round(3)).toBeVisible()
  await expect(muster.row('Flame-reader')).toContainText('Stunned · 3 rounds')
  const paused = await others()

  await gm.openEncounter(muster, B)
  await gm.startFight(muster, [9, 1, 1, 1, 1, 1, 1])
  await gm.openRuling(muster, ILSA, 'injury')
  await gm.answer(muster, { injury: 'eye' })
  await gm.apply(muster)
  await gm.dealDamage(muster, 'Mother Tallow', 7)
  await muster.saved()
  await muster.kill()
  await muster.launch()

  await muster.go('encounters')
  await expect(muster.row(A)).toContainText(`Round 3 · ${ODO} to act`)
  await gm.openEncounter(muster, A)
  await expect(round(3)).toBeVisible()
  await expect(muster.acting).toContainText(ODO)
  expect(await others()).toEqual(paused)
  await expect(muster.row(ILSA)).toContainText('Right eye lost')

  await muster.press('ControlOrMeta+z')
  await muster.press('ControlOrMeta+z')
  await expect(muster.acting).toContainText(ILSA)
  await expect(muster.row('Flame-reader')).not.toContainText('Stunned')
  await gm.openEncounter(muster, B)
  await expect(round(1)).toBeVisible()
  await expect(muster.acting).toContainText(ILSA)
  await expect(muster.row(ILSA)).toContainText('Right eye lost')
  await expect(muster.row('Mother Tallow')).toContainText('25 / 32')
})

test('a double click acts once, whatever is under its second click', async ({ muster }) => {
  await gm.createCampaign(muster, 'The Sump Road')
  for (const name of ['Ash', 'Bran', 'Cole']) await gm.createCharacter(muster, name)
  await muster.row('Ash').click()
  const rows = muster.page.getByRole('listitem', { name: /^(Ash|Bran|Cole)$/ })
  await muster.button('party.delete').dblclick()
  await muster.saved()
  await expect(rows).toHaveCount(2)

  await muster.button('party.edit').dblclick()
  await expect(muster.field('common.name')).toBeFocused()
  // Leaving the field adds a line of notes, which must not move the button from under the click.
  await muster.field('stat.traits').fill('Size (Roomy), Fear (a lot)')
  await muster.button('editor.add-weapon').dblclick()
  await expect(muster.page.getByRole('group', { name: muster.t('column.weapon') })).toHaveCount(1)
  await muster.button('card.cancel').dblclick()
  await expect(muster.button('party.edit')).toBeVisible()

  // The deletion, and then the last character's making.
  await muster.page.getByTitle(/^Undo/).dblclick()
  await expect(muster.row('Cole')).toBeHidden()
  await expect(rows).toHaveCount(2)
})

test('drafts outlive a kill and the loss of the profile, with text that has not been left', async ({
  muster,
}) => {
  await gm.createCampaign(muster, 'The Sump Road')
  await muster.go('bestiary')
  await muster.button('bestiary.new').click()
  await muster.field('common.name').fill('Sump hound')
  await muster.go('party')
  await gm.fillCharacter(muster, 'Wren', { 'stat.wounds': '1d5+', 'block.skills': 'Dodge +10' })
  await muster.saved()
  await muster.kill()
  rmSync(muster.profile, { recursive: true, maxRetries: 10 })
  await muster.launch()

  await expect(muster.field('stat.wounds')).toHaveValue('1d5+')
  await expect(muster.field('block.skills')).toHaveValue('Dodge +10')
  await muster.field('stat.wounds').fill('12')
  await muster.press('Enter')
  await expect(muster.row('Wren')).toContainText('12 / 12')
  await expect(muster.page.getByRole('main')).toContainText('Dodge +10')
  await muster.go('bestiary')
  await expect(muster.field('common.name')).toHaveValue('Sump hound')
})
