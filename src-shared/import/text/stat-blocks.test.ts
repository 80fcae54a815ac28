import { expect, test } from 'vitest'
import { imported } from '../testing/actors'

const D100 =
  'Silt Stalker\nWS BS S T Ag Int Per WP Fel\n41 32 33 45 35 27 38 29 14\nWounds: 9\nWeapons: Gaff (1d10+3 R)'
const HEAD = 'Deck Hand (Elite)\nS T A I Wil Int Fel\n2 3 4 5 2 2 1'
const BODY = 'Defence: 4\nResilience: 6 (Flak 2)\nWounds: 7\nShock: 3\nSpeed: 6'
const HAND = {
  name: 'Deck Hand',
  attributes: { strength: 2, toughness: 3, agility: 4, initiative: 5, fellowship: 1 },
  defence: 4,
  resilience: 6,
  wounds: 7,
  shock: 3,
}
const HOOK = { name: 'Hook', kind: 'melee', damage: 5, ed: '2', ap: -1, traits: [{ id: 'brutal' }] }

test.each([
  [
    'Markdown',
    `### Deck Hand (Elite)
*A hired hand*
| S | T | A | I | Wil | Int | Fel |
|:-:|:-:|:-:|:-:|:-:|:-:|:-:|
| 2 | 3 | 4 | 5 | 2 | 2 | 1 |
**Defence:** 4 | **Resilience:** 6 | **Wounds:** 7 | **Shock:** 3 | **Speed:** 6
* **Hook.** 5 + 2 ED — AP -1 — Brutal`,
  ],
  [
    'a wiki',
    `== Deck Hand (Elite) ==
{| class="wikitable"
! S !! T !! A !! I !! Wil !! Int !! Fel
|-
| 2 || 3 || 4 || 5 || 2 || 2 || 1
|}
'''Defence''': 4<br>
'''Resilience''': 6<br>
'''Wounds''': 7, '''Shock''': 3, '''Speed''': 6<br>
'''Weapons''': [[Hook]] (Damage: 5+2ED; AP -1; Brutal)`,
  ],
  [
    'a forum',
    `[b]Deck Hand (Elite)[/b]
[table][tr][td]S[/td][td]T[/td][td]A[/td][td]I[/td][td]Wil[/td][td]Int[/td][td]Fel[/td][/tr]
[tr][td]2[/td][td]3[/td][td]4[/td][td]5[/td][td]2[/td][td]2[/td][td]1[/td][/tr][/table]
[color=red]Defence: 4[/color] [b]Resilience[/b]: 6
[b]Wounds:[/b] 7 [b]Shock:[/b] 3 [b]Speed:[/b] 6
[list][*]Hook: 5 +2 ED / AP -1 / Brutal[/list]`,
  ],
])('a threat is read from %s', (_, text) => {
  const { creature, errors, notes } = imported(text)
  expect(creature).toMatchObject({ ...HAND, weapons: [HOOK], classes: Array(5).fill('elite') })
  expect([...errors, ...notes]).toEqual([])
})

test.each(['Hook (5+2ED, AP -1, Brutal), Fist (3+1ED)', 'Hook: 5+2ED / AP -1 / Brutal, Fist: 3+1ED'])(
  'weapons share a line: %s',
  (line) => {
    const { creature } = imported(`${HEAD}\n${BODY}\nAttacks: ${line}`)
    expect(creature).toMatchObject({ armour: 2, weapons: [HOOK, { name: 'Fist', damage: 3 }] })
  },
)

test('a threat with no class is flagged', () => {
  expect(imported(`${HEAD.replace(' (Elite)', '')}\n${BODY}`).notes).toEqual([
    expect.stringContaining('Troop'),
  ])
})

test('a sheet of threats may have a column for each pool, and a span of Tiers', () => {
  const { creature } = imported(
    'Name,Tier,Threat,S,T,A,I,Wil,Int,Fel,Default,Weapon Skill,Weapon,Damage,ED,AP,Traits\nHand,2-3,Elite,2,3,4,5,2,2,1,4,7,Hook,5,2,-1,Brutal',
  )
  expect(creature).toMatchObject({
    classes: [null, 'elite', 'elite', null, null],
    defaultPool: 4,
    skills: { weapon: 2 },
    weapons: [HOOK],
  })
})

test('blocks of both games in one text keep to themselves', () => {
  const wng = `${HEAD}\n${BODY}\nSkills: Stealth 6\nHook: 5 +2 ED / AP -1 / Brutal`
  const { pack, notes } = imported([D100, wng, D100].join('\n\n'))
  const stalker = { name: 'Silt Stalker', skills: [], weapons: [{ name: 'Gaff' }], notes: '' }
  expect(pack.creatures).toMatchObject([stalker, { ...HAND, weapons: [HOOK], abilities: [] }, stalker])
  expect(notes).toEqual([])
})

test('a block above the first whose characteristics are not found is flagged', () => {
  expect(imported(`Dock Rat\nFight 25, Shoot 30\nWounds: 8\n\n${D100}`).notes).toEqual([
    expect.stringContaining('Line 3'),
  ])
})
