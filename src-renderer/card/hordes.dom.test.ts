import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

const RABBLE = 'Sump Rabble'

test('horde.panic: from Magnitude 40, it holds at 30, flees at 19, and gets no test at 9', async ({
  muster,
}) => {
  const [rabble, soon] = [muster.row(RABBLE), muster.region('tracker.coming-up')]
  await Stage.duel('rabble horde 40').open(muster)

  // Needs 108: nine hits and one for Explosive, and no bolt can fail to beat armour 2 and TB 3.
  await muster.press('1')
  await gm.answer(muster, { mode: 'full', distance: 30, 'test/1': 27 })
  await gm.apply(muster)
  await expect(rabble).toContainText('30 / 40')
  await expect(soon).toContainText('tests for panic at +0')
  await muster.press('n')
  await gm.answer(muster, { 'panic/test/1': 25 })
  await expect(muster.card).toContainText('holds its nerve')
  await gm.apply(muster)

  await gm.passTurnTo(muster, gm.KAEL)
  await gm.dealDamage(muster, RABBLE, 9)
  await expect(rabble).toContainText('21 / 40')
  await expect(soon).toBeHidden()
  await gm.dealDamage(muster, RABBLE, 2)
  await expect(soon).toContainText('tests for panic at −10')
  await muster.press('n')
  await gm.answer(muster, { 'panic/test/1': 16 })
  await expect(muster.card).toContainText('Needs 15')
  await gm.apply(muster)
  await expect(rabble).toContainText('Panic')

  await gm.passTurnTo(muster, gm.KAEL)
  await muster.button('tracker.end', { what: 'Panic' }).click()
  await expect(rabble).not.toContainText('Panic')
  await gm.dealDamage(muster, RABBLE, 10)
  await expect(soon).toContainText('panics on its turn, with no test')
  await gm.passTurnTo(muster, RABBLE)
  await expect(rabble).toContainText('Panic')
})

test('horde.attack-action: twelve shots shared among four targets take one Enter', async ({ muster }) => {
  const party = ['Kael', 'Vesna', 'Tallow', 'Orrin']
  const stage = new Stage().bestiary()
  // Too many Wounds for any three shots to kill, which would end the shooting at that target.
  for (const name of party) stage.character(name, { wounds: 90 })
  await stage.encounter('Ambush', party, ['rabble horde 120']).start([7, 5, 3, 1, 10]).open(muster)

  await muster.press('1')
  for (const name of party) await muster.card.getByRole('spinbutton', { name: `Shots at ${name}` }).fill('3')
  await expect(muster.card).toContainText('12 of its 12 shots shared out')
  await expect(muster.input('test/1')).toHaveCount(12)

  // The first shot at each hits, for 1d10+2 and the horde's 2d10, less TB 3.
  for (const die of await muster.input('test/1').all()) await die.fill('60')
  for (const index of party.keys()) {
    await muster.input('shot/1/test/1').nth(index).fill('20')
    const faces = { 'damage/1': index + 1, 'bonus-damage/1': 4, 'bonus-damage/2': 5 }
    for (const [id, face] of Object.entries(faces)) await muster.input(id).nth(index).fill(String(face))
  }
  await gm.apply(muster)
  const rows = muster.page.getByRole('list', { name: 'Order' }).getByRole('listitem')
  await expect(rows).toContainText(['120 / 120', '81 / 90', '80 / 90', '79 / 90', '78 / 90'])

  await muster.press('ControlOrMeta+z')
  await expect(rows).toContainText(['120 / 120', ...party.map(() => '90 / 90')])
})

test('horde.create: a creature becomes a horde with traits, and a Swarm is told why not', async ({
  muster,
}) => {
  await new Stage().bestiary().encounter('Ambush', [], ['warden', 'gnat']).open(muster)

  await gm.openRuling(muster, 'Valve Warden', 'horde')
  await gm.answer(muster, { preset: '60' })
  await expect(muster.input('armour')).toHaveValue('5')
  for (const name of ['Fire Drill', 'Regenerating']) await muster.card.getByRole('checkbox', { name }).check()
  await gm.answer(muster, { regenerating: 2 })
  await gm.apply(muster)
  await expect(muster.row('Valve Warden')).toContainText('60 / 60')
  for (const fact of ['7 shots a turn', 'Fire Drill', 'Regenerating (2)']) {
    await expect(muster.region('tracker.target')).toContainText(fact)
  }

  await muster.row('Gnat Cloud').click()
  await gm.chooseFromMenu(muster, 'tracker.more', 'ruling.horde')
  await expect(muster.page.getByText(muster.t('horde.swarm', { who: 'Gnat Cloud' }))).toBeVisible()
  await muster.press('Enter')
  await expect(muster.card).toBeHidden()
  await expect(muster.row('Gnat Cloud')).toContainText('12 / 12')
})

test('horde.specialist: a weapon so marked fires once, with no horde damage', async ({ muster }) => {
  await new Stage().character(gm.KAEL, { wounds: 22 }).open(muster)
  await gm.fillCharacter(muster, 'Militia', {}, gm.BOLT_RIFLE)
  await muster.field('editor.specialist').check()
  await muster.field('party.player').uncheck()
  await muster.button('party.save').click()
  await gm.createEncounter(muster, 'Ambush', [gm.KAEL, 'Militia'])
  await gm.openRuling(muster, 'Militia', 'horde')
  await gm.apply(muster)
  await gm.startFight(muster, [1, 9])

  await muster.press('1')
  await gm.answer(muster, { 'shot/1/test/1': 5 })
  await expect(muster.card.getByRole('radio', { name: 'Dodge' })).toBeChecked()
  await muster.card.getByRole('radio', { name: 'No evasion' }).check()
  await expect(muster.input('test/1')).toHaveCount(1)
  await expect(muster.input('damage/1')).toHaveCount(1)
  await expect(muster.input('bonus-damage/1')).toHaveCount(0)
})

test('horde.join: a character enters an allied horde, is warned off its gun, and leaves', async ({
  muster,
}) => {
  await new Stage()
    .character(gm.KAEL, { weapons: [Stage.BOLT_RIFLE] })
    .bestiary()
    .encounter('Ambush', [gm.KAEL], ['rabble horde 30', 'warden'])
    .open(muster)
  await gm.openRuling(muster, RABBLE, 'adjust')
  await gm.answer(muster, { side: 'party' })
  await gm.apply(muster)
  await gm.startFight(muster, [10, 1, 1])

  await gm.chooseFromMenu(muster, 'tracker.actions', 'manoeuvre.join-horde')
  await muster.card.waitFor()
  await gm.apply(muster)
  await expect(muster.row(gm.KAEL)).toContainText(`In ${RABBLE}`)

  await muster.row('Valve Warden').click()
  await muster.press('1')
  await expect(muster.card).toContainText(muster.t('warn.in-horde', { who: gm.KAEL }))
  await muster.press('Escape')
  await muster.button('manoeuvre.leave-horde').click()
  await expect(muster.row(gm.KAEL)).not.toContainText(RABBLE)
})
