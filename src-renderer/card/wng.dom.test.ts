import { WNG_BESTIARY } from '../testing/driver'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

const [ILSE, FLUE] = ['Sister Ilse', 'Flue Master']

/** Ilse has every attribute at 3, so Defence 2, Resilience 4 and 7 Wounds, and a lasgun of 7 + 1 ED. */
const party = () =>
  new Stage('wng', { options: { tier: '2' } }).character(ILSE, { weapons: [{ name: 'Lasgun' }] })

async function startFight(muster) {
  await muster.button('wng.start').click()
  await gm.apply(muster)
  await expect(muster.acting).toContainText(ILSE)
}

async function startDuel(muster) {
  await party().bestiary(WNG_BESTIARY).encounter('The furnace hall', [ILSE], ['flue']).open(muster)
  await startFight(muster)
}

/** Types a whole pool, the Wrath die first. `nth` counts the card's pools from 0. */
async function typePool(muster, faces, nth = 0) {
  await muster.input('wrath/1').nth(nth).focus()
  for (const face of faces) await muster.press(face)
}

async function chooseByKey(muster, key, item) {
  await muster.press(key)
  await muster.page.getByRole('menuitem', { name: muster.t(item), exact: true }).click()
}

async function startWithRealDice(muster, ilse = {}) {
  await new Stage('wng', { options: { tier: '2' }, typedDice: 'all' })
    .character(ILSE, { weapons: [{ name: 'Lasgun' }], ...ilse })
    .bestiary(WNG_BESTIARY)
    .encounter('The furnace hall', [ILSE], ['flue'])
    .open(muster)
  await startFight(muster)
}

test('a foe that flees is not the default target while another stands', async ({ muster }) => {
  const stage = party().bestiary(WNG_BESTIARY).encounter('The furnace hall', [ILSE], ['2 flue'])
  const [fled, stays] = stage.fighters.filter(({ side }) => side === 'foes')
  const scare = ({ combatant }) =>
    void combatant[fled.id].is.state.conditions.push({ id: 'fleeing', until: { ends: 'fight-end' } })
  await stage.edit(scare).open(muster)
  await startFight(muster)
  await muster.press('1')
  await expect(muster.card).toContainText(`→ ${stays.name}`)
})

test('wng.hold: a holder interrupts by the opposed test, and the other’s turn then goes on', async ({
  muster,
}) => {
  await startDuel(muster)
  await chooseByKey(muster, 'a', 'wng.manoeuvre.hold')
  await expect(muster.acting).toContainText(FLUE)

  await muster.region('tracker.coming-up').getByRole('button', { name: 'Interrupt' }).click()
  await typePool(muster, '4422')
  await typePool(muster, '422', 1)
  await expect(muster.card).toContainText(muster.t('wng.acts-after', { who: ILSE }))
  // A tie goes to whoever began the test.
  await typePool(muster, '452', 1)
  await gm.apply(muster)
  await expect(muster.acting).toContainText(ILSE)

  await gm.passTurnTo(muster, FLUE)
  await expect(muster.page.getByRole('heading', { name: 'Round 1' })).toBeVisible()
})

test.for(['Tab', 'Enter'])(
  'an empty pool’s Icons are one Tab away, and %s goes on to its sixes',
  async (next, { muster }) => {
    await startWithRealDice(muster)
    for (const key of ['1', '4', 'Tab']) await muster.press(key)
    await expect(muster.input('pool')).toBeFocused()
    for (const key of ['5', next]) await muster.press(key)
    await expect(muster.input('sixes')).toBeFocused()
  },
)

test('wng.engaged: leaving melee offers the Reflexive attack', async ({ muster }) => {
  await startDuel(muster)
  await chooseByKey(muster, 'm', 'wng.ruling.engage')
  await muster.card.getByRole('checkbox', { name: ILSE }).check()
  await gm.apply(muster)

  await muster.button('wng.manoeuvre.move').click()
  await expect(muster.card.getByRole('radio', { name: 'Furnace rake' })).toBeChecked()
  await typePool(muster, '4422222')
  await gm.answer(muster, { 'damage/1': 1, 'damage/2': 2 })
  await muster.card.getByRole('checkbox', { name: 'Determination' }).uncheck()
  await gm.apply(muster)
  // 9 against Resilience 4, less 1 for AP, is 6 Wounds.
  await expect(muster.row(ILSE)).toContainText('1 / 7')
  await expect(muster.row(ILSE)).not.toContainText('Engaged')
})

test('table.printed-values: a threat written in the bestiary keeps its printed Defence', async ({
  muster,
}) => {
  await party().open(muster)
  await muster.go('bestiary')
  await muster.button('bestiary.new').click()
  await muster.field('common.name').fill('Ash Dancer')
  await muster.field('wng.derived.defence').fill('5')
  // By the formula, this would make it 2.
  await muster.field('wng.attribute.initiative').fill('3')
  await muster.button('party.save').click()
  await muster.page.getByRole('article', { name: 'Ash Dancer' }).waitFor()
  await gm.createEncounter(muster, 'The furnace hall', [ILSE], ['ash'])
  await startFight(muster)

  await muster.press('1')
  await gm.answer(muster, { distance: 20 })
  await typePool(muster, '456')
  await expect(muster.card).toContainText('Needs 5')
  await expect(muster.card.getByRole('status')).toHaveText('Misses Ash Dancer')
})

test('table.undo-pools: undoing an attack takes back the Glory and the Wrath that it moved', async ({
  muster,
}) => {
  const glory = muster.page.getByRole('group', { name: 'Glory', exact: true }).locator('b')
  const wrath = (n) => muster.page.getByText(`Wrath ${n}`, { exact: true })
  await startDuel(muster)

  // 2 Icons miss Defence 3, before the reroll and after it; the Wrath die's 6 is 1 Glory all the same.
  await muster.press('1')
  await gm.answer(muster, { distance: 20 })
  await typePool(muster, '622')
  await gm.answer(muster, { reroll: true, 'reroll/pool/1': 1, 'reroll/pool/2': 1 })
  await gm.apply(muster)
  await expect(glory).toHaveText('1')
  await expect(wrath(1)).toBeVisible()

  await muster.press('ControlOrMeta+z')
  await expect(glory).toHaveText('0')
  await expect(wrath(2)).toBeVisible()

  await muster.press('ControlOrMeta+Shift+z')
  await expect(glory).toHaveText('1')
  await expect(wrath(1)).toBeVisible()
})

test('wng.options: a pinning attack says what came of it, and Pinned ends with the pinner’s next turn', async ({
  muster,
}) => {
  const upshot = muster.card.getByRole('status')
  await startDuel(muster)

  await chooseByKey(muster, 'a', 'wng.manoeuvre.pin')
  await typePool(muster, '222')
  await expect(upshot).toHaveText(muster.t('wng.fails', { who: ILSE }))
  await typePool(muster, '466')
  await expect(upshot).toContainText(`${FLUE}: Pinned`)
  await gm.apply(muster)
  await expect(muster.button('wng.manoeuvre.reload')).toBeVisible()

  await gm.passTurnTo(muster, FLUE)
  await expect(muster.row(FLUE)).toContainText('Pinned')
  await gm.passTurnTo(muster, ILSE)
  await expect(muster.row(FLUE)).not.toContainText('Pinned')
})

test('wng.jump: a free hop changes nothing, and is still logged', async ({ muster }) => {
  await startDuel(muster)
  await chooseByKey(muster, 'a', 'wng.manoeuvre.jump')
  await muster.card.getByRole('radio', { name: /^Hop/ }).check()
  await gm.apply(muster)
  await expect(muster.page.getByText('Hop, 1 m')).toBeVisible()
})

test('a digit after the last die of the damage goes to the critical', async ({ muster }) => {
  await startWithRealDice(muster, { weapons: [{ name: 'Lasgun', ed: '1' }] })
  for (const key of ['1', '6', 'Tab', '4']) await muster.press(key)
  await muster.input('damage/1').click()
  for (const key of ['6', '4']) await muster.press(key)
  await expect(muster.input('damage/1')).toHaveValue('6')
  await expect(muster.input('critical/d66/1')).toHaveValue('4')
})

test('the focus stays in a roll whose complication brings up an ability', async ({ muster }) => {
  const abilities = [{ name: 'Fluster', kind: 'complication', text: 'She drops her hat.', ruin: null }]
  await startWithRealDice(muster, { abilities })
  for (const key of ['1', '1', 'Tab', '4']) await muster.press(key)
  await expect(muster.card).toContainText('She drops her hat.')
  await expect(muster.input('pool')).toBeFocused()
})

test('a digit replaces one that a die has refused', async ({ muster }) => {
  await startWithRealDice(muster)
  for (const key of ['1', '8', '4']) await muster.press(key)
  await expect(muster.input('wrath/1')).toHaveValue('4')
})
