import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('table.typed-dice: dice start empty, take what is typed, and are rolled by Enter', async ({
  muster,
}) => {
  const { keyboard } = muster.page
  await Stage.duel('lurker').open(muster)
  await muster.go('rules')
  await muster.field('typed-dice.players').check()
  await muster.go('tracker')

  await muster.press('1')
  await expect(muster.input('shot/1/test/1')).toBeFocused()
  await expect(muster.input('shot/1/test/1')).toHaveValue('')
  await expect(muster.input('damage/1')).toBeHidden()
  await keyboard.type('27')
  await muster.card.getByRole('radio', { name: 'No evasion' }).check()
  for (const [id, face] of Object.entries({ 'damage/1': '7', 'damage/2': '3' })) {
    await muster.press('Enter')
    await expect(muster.input(id)).toBeFocused()
    await keyboard.type(face)
  }
  await gm.apply(muster)
  // 7 + 9, less TB 8; Pen 4 leaves none of armour 3.
  await expect(muster.row('Culvert Lurker')).toContainText('16 / 24')
  const newest = muster.region('log.title').getByRole('listitem').first()
  await expect(newest).toContainText('typed dice')

  await muster.row(gm.KAEL).click()
  await muster.press('t')
  await expect(muster.input('what')).toBeFocused()
  await muster.press('Enter')
  await expect(muster.input('test/1')).toBeFocused()
  await expect(muster.input('test/1')).toHaveValue('')
  await muster.press('Enter')
  await expect(muster.input('test/1')).toHaveValue(/^\d+$/)
  await gm.apply(muster)
  await expect(newest).toContainText(/Passed|Failed/)
  await expect(newest).not.toContainText('typed dice')
  await muster.press('ControlOrMeta+z')
  await expect(newest).toContainText('Bolt rifle')
})

test('a die that no d100 or d10 can show is never applied', async ({ muster }) => {
  const rabble = muster.row('Sump Rabble')
  await Stage.duel('rabble horde 40').open(muster)
  await muster.press('1')

  for (const [id, wrong, right] of [
    ['test/1', '101', '27'],
    ['hit/1/damage/1', '11', '7'],
    ['hit/1/damage/2', 'x', '0'],
  ]) {
    await muster.input(id).fill(wrong)
    await muster.press('Enter')
    await muster.button('card.apply').click()
    await expect(muster.card.locator('input:invalid')).toHaveValue(wrong)
    await muster.input(id).fill(right)
  }
  await expect(muster.region('log.title')).not.toContainText('Bolt rifle')
  await gm.apply(muster)
  await expect(rabble).toContainText('38 / 40')
})

test('an actor who is the target attacks an enemy instead, and is warned of one action too many', async ({
  muster,
}) => {
  await Stage.duel().open(muster)
  await muster.row(gm.KAEL).click()
  await muster.press('1')
  await expect(muster.card.getByRole('heading')).toContainText('Bolt rifle → Valve Warden')
  await gm.answer(muster, { 'shot/1/test/1': 80 })
  await gm.apply(muster)

  await gm.chooseFromMenu(muster, 'tracker.actions', 'manoeuvre.defend')
  await expect(muster.row(gm.KAEL)).toContainText('Defensive stance')
  await expect(muster.notice).toContainText('too few actions left')
})

test('what was typed on one card does not stay for the next', async ({ muster }) => {
  await Stage.duel().open(muster)
  await gm.callDamage(muster, 'Valve Warden', { amount: -3 })
  await gm.callDamage(muster, gm.KAEL, {})
  await expect(muster.input('amount')).toHaveValue('1')
  await gm.apply(muster)
  await expect(muster.row(gm.KAEL)).toContainText('21 / 22')
})

test('a long list of names starts folded to the one picked, and opens to the rest', async ({ muster }) => {
  await Stage.duel('8 warden').open(muster)
  await gm.callDamage(muster, 'Valve Warden 2', { amount: 4 })
  await expect(muster.input('who')).toHaveCount(1)
  await muster.button('choice.others', { n: 8 }).click()
  await muster.card.getByRole('checkbox', { name: 'Valve Warden 7' }).check()
  await gm.apply(muster)
  for (const n of [2, 7]) await expect(muster.row(`Valve Warden ${n}`)).toContainText('12 / 16')
})
