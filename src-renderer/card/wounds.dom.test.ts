import * as gm from '../testing/gm'
import { expect, step, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('wounds.critical: the worked example, from the first hit to the Party screen', async ({ muster }) => {
  const [vesna, warden] = [muster.row('Vesna'), 'Valve Warden']
  const knife = { name: 'Knife', class: 'melee', damage: '1d5', addsStrength: true }
  const profile = { characteristics: { ws: 40, bs: 41, t: 58 }, wounds: 10, fate: 1, weapons: [knife] }
  await new Stage()
    .character('Vesna', profile)
    .bestiary()
    .encounter('Ambush', ['Vesna'], ['warden'])
    .start([1, 9])
    .open(muster)

  await step('10 damage takes every Wound, and has no further effect', async () => {
    await gm.dealDamage(muster, 'Vesna', 10)
    await expect(vesna).toContainText('0 / 10')
    await expect(vesna).not.toContainText('Critical')
  })

  await step('3 Rending to the head: an eye, Stunned and 3 Fatigue', async () => {
    await muster.press('d')
    await expect(muster.input('amount')).toBeFocused()
    await gm.answer(muster, { amount: 3, type: 'rending', location: 'head' })
    await expect(muster.card).toContainText('critical 3 (Rending, Head)')
    await muster.card.getByLabel('Fatigue d5').fill('3')
    await gm.apply(muster)
    for (const tag of ['Critical 3', 'eye lost', 'Stunned', 'Fatigue 3'])
      await expect(vesna).toContainText(tag)
    await expect(vesna).not.toContainText('Unconscious')
  })

  await step('Fate ends the Stun, and the attack is at −10', async () => {
    await gm.passTurnTo(muster, 'Vesna')
    await muster.button('manoeuvre.fate-recover').click()
    await expect(vesna).not.toContainText('Stunned')
    await expect(muster.page.getByText('Fate 0', { exact: true })).toBeVisible()

    await muster.press('1')
    await gm.answer(muster, { '1/test/1': 31 })
    await expect(muster.card).toContainText(/WS 40\s*Fatigue −10\s*Needs 30/)
    await expect(muster.card).toContainText(`Misses ${warden}`)
    await gm.apply(muster)
  })

  await step('5 Rending to the body: row 8, a Toughness test or death', async () => {
    await gm.passTurnTo(muster, warden)
    await gm.callDamage(muster, 'Vesna', { amount: 5, type: 'rending', location: 'body', 'test/1': 49 })
    await expect(muster.card).toContainText('critical 8 (Rending, Body)')
    await expect(muster.card).toContainText('Needs 48')
    await expect(muster.card).toContainText('Vesna dies')
    await expect(vesna).toContainText('→ Dead')

    await gm.answer(muster, { 'test/1': 48 })
    await muster.card.getByLabel(/^T.* d10,/).fill('6')
    await muster.card.getByLabel('Fatigue d10').fill('1')
    await gm.apply(muster)
    for (const tag of ['Critical 8', 'Fatigue 4', 'Blood Loss']) await expect(vesna).toContainText(tag)
  })

  await step('the eye and the Toughness are gone for good', async () => {
    await gm.chooseFromMenu(muster, 'menu.fight', 'fight.end')
    await expect(muster.card).toContainText('Vesna: Blood Loss')
    await gm.apply(muster)
    await muster.go('party')
    await muster.button('downtime.rest').click()
    await gm.apply(muster)
    await expect(vesna).toContainText('eye lost')
    await expect(muster.page.getByTitle('Ballistic Skill').first()).toHaveText('BS31')
    await expect(muster.page.getByTitle('Toughness', { exact: true }).first()).toHaveText('T52')
  })
})

test('hazard.vacuum-sudden: a hull breach counts down for three, each by its own TB', async ({ muster }) => {
  const [warden, soon] = ['Valve Warden', muster.region('tracker.coming-up')]
  await new Stage()
    .character('Tallow', { characteristics: { t: 35 }, wounds: 20 })
    .character('Orrin', { characteristics: { t: 52 }, wounds: 20 })
    .bestiary()
    .encounter('Breach', ['Tallow', 'Orrin'], ['warden'])
    .start([9, 5, 1])
    .open(muster)

  await gm.openRuling(muster, 'Tallow', 'hazard')
  await gm.answer(muster, { hazard: 'vacuum-sudden' })
  for (const name of ['Orrin', warden]) await muster.card.getByRole('checkbox', { name }).check()
  await gm.apply(muster)

  for (const left of [3, 2, 1]) {
    await expect(soon.getByRole('paragraph')).toContainText([
      `Tallow holds out for ${left} round`,
      `Orrin holds out for ${left + 2} rounds`,
      `${warden} holds out for ${left + 1} rounds`,
    ])
    await gm.passTurnTo(muster, 'Orrin', warden, 'Tallow')
  }
  await expect(soon).toContainText('Tallow is hurt at each round’s end')
  await expect(muster.row('Tallow')).toContainText('20 / 20')

  const endRound = async (faces) => {
    await gm.passTurnTo(muster, 'Orrin', warden)
    await muster.press('n')
    await expect(muster.input('damage/1')).toHaveCount(faces.length)
    for (const [index, face] of faces.entries()) await muster.input('damage/1').nth(index).fill(String(face))
    await gm.apply(muster)
  }

  // Round 4: 1 Wound for want of air, and 6 + 3 less TB 3.
  await endRound([6])
  await expect(muster.row('Tallow')).toContainText('13 / 20')
  await expect(muster.row('Tallow')).toContainText('Fatigue 1')
  await expect(muster.row(warden)).toContainText('16 / 16')

  // Round 5: the Warden too, whose armour is no help: 1, and 7 + 3 less TB 4.
  await endRound([2, 7])
  await expect(muster.row('Tallow')).toContainText('10 / 20')
  await expect(muster.row(warden)).toContainText('9 / 16')
  await expect(muster.row('Orrin')).toContainText('20 / 20')

  await muster.row('Orrin').click()
  await muster.button('tracker.end', { what: 'Sudden vacuum' }).click()
  await expect(soon).not.toContainText('Orrin')
})

test('wounds.sudden-death: a foe that is added as named takes Critical Damage, and lives', async ({
  muster,
}) => {
  await new Stage().character(gm.KAEL).bestiary().open(muster)
  await gm.createEncounter(muster, 'Ambush', [gm.KAEL], ['warden named'])
  await gm.startFight(muster, [9, 1])
  // 1 past its 16 Wounds.
  await gm.dealDamage(muster, 'Valve Warden', 17)
  await expect(muster.row('Valve Warden')).toContainText('Critical 1')
})
